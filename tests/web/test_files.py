"""Solutions are plain files, and no typing is lost to an IDE, a reload or a dead server."""

import os
import re
import signal

import psutil
import pytest
from playwright.sync_api import expect

from gridjudge.api.selection import select
from gridjudge.api.shared_file import MAX_BYTES

PAGE = "problems/iceberg"
# What a browser says while it cannot reach the server, or is turned away by its successor.
UNREACHABLE = re.compile("WebSocket|ERR_|403|reloading because")


@pytest.fixture
def file(server):
    (server.folder / "2573_iceberg").mkdir()
    return server.folder / "2573_iceberg" / "main.py"


def excuse(complaints):
    complaints[:] = [each for each in complaints if not UNREACHABLE.search(each)]


def test_an_ide_a_second_tab_and_a_reload_all_see_one_file(new_tab, server, file):
    file.write_bytes("# 빙산 풀이\r\nprint(1)\r\n".encode("cp949"))
    tab, other = new_tab(PAGE), new_tab(PAGE)
    expect(tab(".editing .cm-line")).to_have_text(["# 빙산 풀이", "print(1)", ""])
    tab.append("print(2)\n")
    expect(other.code).to_contain_text("print(2)")
    assert file.read_bytes() == "# 빙산 풀이\r\nprint(1)\r\nprint(2)\r\n".encode()

    file.write_bytes(file.read_bytes() + b"print('</script>')\r\n")
    expect(tab.code).to_contain_text("print('</script>')")
    tab.append("# at once")
    tab.page.reload()
    expect(tab.code).to_contain_text("# at once")
    expect(other.code).to_contain_text("# at once")
    assert [path.name for path in file.parent.iterdir()] == ["main.py"]
    [solution], skipped = select([str(server.folder)], None)
    assert (solution.problem.name, solution.is_sure, skipped) == ("iceberg", True, [])


def test_when_both_sides_changed_neither_is_lost(new_tab, server, file):
    file.write_text("first\n")
    tab = new_tab(PAGE)
    expect(tab.code).to_have_text("first")
    process = psutil.Process(server.process.pid)
    process.suspend()
    tab.append("from the page\n")
    file.write_text("first\nfrom the IDE\n")
    process.resume()
    expect(tab(".notices")).to_contain_text("main.py.kept-1.txt")
    expect(tab.code).to_contain_text("from the IDE")
    assert file.with_name("main.py.kept-1.txt").read_text() == "first\nfrom the page\n"

    tab.press("Compare")
    expect(tab(".dialog .added")).to_have_text("+from the page")
    tab.press("Close")
    tab.press("Use that one")
    expect(tab.code).to_contain_text("from the page")
    assert {path.name: path.read_text() for path in file.parent.iterdir()} == {
        "main.py": "first\nfrom the page\n",
        "main.py.kept-2.txt": "first\nfrom the IDE\n",
    }


@pytest.mark.slow
def test_typing_while_the_server_is_down_appears_after_a_restart(
    new_tab, serve, server, file, complaints
):
    tab = new_tab(PAGE)
    tab.write("saved\n")
    tab.until_saved()
    server.process.kill()
    expect(tab(".offline")).to_contain_text("run gridjudge serve again")
    tab.append("typed in the dark\n")
    server.process.join()
    assert file.read_text() == "saved\n"

    again = new_tab(PAGE, serve("--port", str(server.port)))
    expect(again.code).to_contain_text("typed in the dark")
    again.until_saved()
    assert [path.read_text() for path in file.parent.iterdir()] == ["saved\ntyped in the dark\n"]
    expect(tab("body")).to_contain_text("Open the address that it printed")
    tab.page.close()
    excuse(complaints)


def test_a_broken_connection_mends_itself(new_tab, file):
    tab = new_tab(PAGE)
    tab.write("one\n")
    tab.until_saved()
    tab.page.evaluate("socket.io.engine.close()")
    tab.append("two\n")
    tab.until_saved()
    expect(tab(".offline")).to_be_hidden()
    assert [path.read_text() for path in file.parent.iterdir()] == ["one\ntwo\n"]


@pytest.mark.unix
@pytest.mark.parametrize(
    "name",
    ["SIGINT", *(pytest.param(each, marks=pytest.mark.slow) for each in ("SIGTERM", "SIGKILL"))],
)
def test_ending_the_server_during_a_run_leaves_no_process(
    new_tab, server, file, tmp_path, complaints, until, name
):
    ending, started = signal.Signals[name], tmp_path / "started"
    source = f"import os\nos.close(os.open({str(started)!r}, os.O_CREAT))\nwhile True: pass\n"
    tab = new_tab(PAGE)
    tab.submit(source)
    until(started.exists)
    family = psutil.Process(server.process.pid).children(recursive=True)
    assert any("main.py" in " ".join(each.cmdline()) for each in family)
    os.kill(server.process.pid, ending)
    server.process.join()
    assert server.process.exitcode == (130 if ending == signal.SIGINT else -ending)
    _, left = psutil.wait_procs(family, timeout=3)
    assert [each for each in left if each.status() != psutil.STATUS_ZOMBIE] == []
    assert file.read_text() == source
    tab.page.close()
    excuse(complaints)


@pytest.mark.slow
def test_typing_that_cannot_be_saved_is_said_to_be_so_and_is_kept(new_tab, file):
    tab = new_tab(PAGE)
    file.parent.rmdir()
    file.parent.write_text("a file where the folder should be")
    tab.run("print(2)")
    expect(tab(".notices")).to_contain_text("Your typing is not saved")
    expect(tab(".case").first).to_have_attribute("data-result", "right")
    tab.page.reload()
    expect(tab(".editing [data-state]")).to_have_text("Not saved")
    file.parent.unlink()
    tab.page.keyboard.press("Control+s")
    tab.until_saved()
    assert file.read_text() == "print(2)"


@pytest.mark.unix
@pytest.mark.slow
def test_what_is_too_large_or_outside_the_folder_is_refused(new_tab, file, tmp_path):
    tab = new_tab(PAGE)
    tab.write("print(0)")
    tab.append("가" * (MAX_BYTES // 3))
    expect(tab(".editing .notice")).to_contain_text("at most 100 KB")
    tab.until_saved()
    assert file.read_text() == "print(0)"

    private = tmp_path / "private.py"
    private.write_text("print('private')")
    file.unlink()
    file.symlink_to(private)
    tab.open(PAGE)
    expect(tab(".notices")).to_contain_text("leads outside the solutions folder")
    tab.submit("print('typed')")
    expect(tab.code).to_have_text("")
    assert private.read_text() == "print('private')"
    assert "'private'" not in tab.page.content()
