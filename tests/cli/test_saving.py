"""No output replaces what the command reads or has written, and none is left half made."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from gridjudge.folders import data_folder
from gridjudge.settings import settings_path

pytestmark = pytest.mark.usefixtures("workplace")
SHRINK = "shrink iceberg wrong.py in.txt --no-hint"


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def refused(cli):
    def check(line, why):
        before = contents()
        code, out, err = cli(*line.split())
        assert (code, out) == (2, "")
        assert why in err
        assert contents() == before

    return check


@pytest.mark.parametrize("name", ["correct.py", "sample_1.out", "description.md", "metadata.yaml"])
def test_a_problems_files_are_kept(cli, refused, name):
    cli("new", "p")
    os.link(f"p/{name}", "link")
    for output in (f"p/{name}", f"missing/../p/{name}", "link"):
        refused(f"hunt p wrong.py --save {output}", "choose another name")
    refused(f"hunt p wrong.py --reference p/rejected.py --save p/{name}", "choose another name")


def test_a_copy_saved_in_a_problems_folder_may_be_saved_again(cli, small_budgets):
    cli("new", "p")
    for _ in range(2):
        assert cli("hunt", "p", "wrong.py", "--no-hint", "--save", "p/found.txt").code == 1


@pytest.mark.unix
def test_tests_behind_a_linked_folder_are_kept(refused, save):
    save("tests/9.in", "1\n"), save("tests/9.out", "1\n")
    Path("p").mkdir()
    Path("p/test").symlink_to("../tests")
    refused("hunt p wrong.py --save tests/9.out", "one of the problem's files")


def test_a_header_at_any_depth_is_kept(refused, save):
    save("main.cpp", '#include "lib/a.h"\nint main() {}')
    save("lib/a.h", '#include "b.h"'), save("lib/b.h", "// precious")
    refused("hunt iceberg main.cpp --save lib/b.h", "reads")
    refused("replay iceberg in.txt --against main.cpp --gif lib/b.h", "reads")


def test_the_testlib_of_a_generator_is_kept(refused, save):
    save("gen.cpp", '#include "testlib.h"\nint main() {}')
    save("third_party/testlib/testlib.h", "// precious")
    options = "--reference wrong.py --generator gen.cpp"
    refused(f"hunt wrong.py {options} --save third_party/testlib/testlib.h", "reads")


def test_settings_and_history_are_kept(cli, refused):
    cli(*SHRINK.split())
    stored = [path for path in data_folder().rglob("*") if path.is_file()]
    assert len(stored) == 2
    settings_path().parent.mkdir()
    for path in (settings_path(), *stored):
        refused(f"replay iceberg in.txt --html {path}", "settings or history")


@pytest.mark.unix
def test_two_outputs_are_not_one_file(refused):
    Path("link").symlink_to("new")
    for other in ("new", "./new", "link"):
        refused(f"{SHRINK} --save new --html {other}", "the same file")


@pytest.mark.parametrize(
    "line",
    [
        "replay iceberg --html in.txt < in.txt",
        "replay iceberg --html /dev/stdin < in.txt",
        "replay iceberg /dev/fd/3 --gif in.txt 3< in.txt",
        "shrink iceberg wrong.py --save in.txt < in.txt",
        f"{SHRINK} --save log >> log",
        f"{SHRINK} --save /dev/fd/3 --html log 3>> log",
        f"{SHRINK} --save /dev/fd/3 3< log",
        f"{SHRINK} --save /dev/fd/7",
    ],
)
def test_redirected_files_are_kept(shell, save, line):
    save("log", "earlier\n")
    before = contents()
    assert shell(line).code == 2
    assert contents() == before


@pytest.mark.parametrize(
    "output", ["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/3 3>>", "link >>"]
)
def test_a_descriptor_is_written_where_it_stands(shell, save, output):
    log = save("log", "earlier\n")
    Path("link").symlink_to("/dev/fd/1")
    assert shell(f"{SHRINK} --json --save {output} log").code == 1
    assert log.read_text().startswith("earlier\n")
    assert Path("in.txt").read_text() in log.read_text()


def test_an_ordinary_file_is_replaced(cli, save):
    # A launcher's scratch folder has a `work` too, and removing that opens it by this bare name.
    old = save("work", "old")
    assert cli(*SHRINK.split(), "--save", "work").code == 1
    assert old.read_text() == Path("in.txt").read_text()


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize(
    "line", [f"{SHRINK} --save /dev/full --html", "replay iceberg in.txt --html /dev/full --gif"]
)
def test_one_file_that_fails_does_not_keep_the_other_back(cli, line):
    code, _, err = cli(*line.split(), "other")
    assert (code, err.count("/dev/full")) == (2, 1)
    assert Path("other").stat().st_size > 0


# Runs a command that signals itself just before it moves its draft into place.
SIGNALLED = """import os, signal, sys
from gridjudge.cli import main
number = int(sys.argv[1])
if number != signal.SIGKILL:
    signal.signal(number, signal.SIG_IGN if sys.argv[2] == "ignored" else signal.SIG_DFL)
sys.addaudithook(lambda event, _: event == "os.rename" and os.kill(os.getpid(), number))
sys.exit(main(sys.argv[3:]))
"""


def signalled(name, line, how="heeded", cwd="."):
    number = signal.Signals[name]
    command = [sys.executable, "-c", SIGNALLED, str(number.value), how, *line.split()]
    return subprocess.run(command, cwd=cwd).returncode


@pytest.mark.unix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
@pytest.mark.parametrize(
    "line",
    ["export ramps a/b --format oj", "new empty", "replay iceberg in.txt --html wrong.py"],
)
def test_a_terminated_command_leaves_nothing(name, line):
    Path("empty").mkdir()
    before = sorted(Path().rglob("*")), contents()
    assert signalled(name, line) == -signal.Signals[name]
    assert (sorted(Path().rglob("*")), contents()) == before


@pytest.mark.unix
def test_after_a_kill_the_current_folder_is_still_empty_and_can_be_filled():
    (folder := Path("empty")).mkdir()
    inode = folder.stat().st_ino
    assert signalled("SIGKILL", "new .", cwd=folder) == -signal.SIGKILL
    assert list(folder.iterdir()) == []
    assert signalled("SIGHUP", "new .", "ignored", cwd=folder) == 0
    assert (folder.stat().st_ino, (folder / "correct.py").exists()) == (inode, True)
