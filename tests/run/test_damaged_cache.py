"""Whatever happens to the cache, and wherever it is, a right program gives the right answer."""

import os
import shutil
import sys

import pytest

from gridjudge.run import Limits, Request, Runner, Source, Status, all_languages, build, execute
from gridjudge.run import seal as seals
from gridjudge.run.languages.c import precompiled
from gridjudge.run.server import PYTHON_LAUNCHER
from gridjudge.run.tools import launcher_command

REQUEST, LIMITS = Request(b"19 23\n"), Limits(10, 1024)


def alter(file):
    """Only the content changes."""
    before = file.stat()
    file.write_bytes(bytes(before.st_size))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


DAMAGES = {
    "deleted": os.unlink,
    "truncated": lambda file: os.truncate(file, 0),
    "altered": alter,
    "locked": lambda file: file.chmod(0),
}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDJUDGE_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def adder(need_language):
    def built(name):
        need_language(name)
        language = all_languages()[name]
        return build(Source(language.self_test, "adder"), language)

    return built


def assert_adds(program):
    assert execute(program, REQUEST, LIMITS).stdout == b"42\n"
    with Runner(program) as runner:
        assert [outcome.stdout for outcome in runner.run([REQUEST] * 3, LIMITS)] == [b"42\n"] * 3
        assert runner.warm or (program.language.host == "fork" and sys.platform != "linux")


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        *(("python", each) for each in DAMAGES),
        ("c", "altered"),
        pytest.param("java", "truncated", marks=pytest.mark.slow),
    ],
)
@pytest.mark.linux
def test_damaged_programs_launchers_and_hosts_are_built_again(cache, adder, need, name, damage):
    need("gcc")
    assert_adds(adder(name))
    for file in list(cache.glob("builds/*/*")):
        if file.name != seals.SEAL:
            DAMAGES[damage](file)
    assert_adds(adder(name))
    assert launcher_command() != PYTHON_LAUNCHER


@pytest.mark.parametrize("content", [None, b"", b"{}", b"[1]", b"7", b"\xff"])
def test_a_build_with_a_damaged_seal_is_not_trusted(cache, adder, content):
    copy = adder("python").copy
    copy.write_text("print(0)")
    seal = copy.with_name(seals.SEAL)
    seal.unlink() if content is None else seal.write_bytes(content)
    assert execute(adder("python"), REQUEST, LIMITS).stdout == b"42\n"


def test_damage_in_the_middle_of_a_job_changes_no_result(cache, adder):
    program = adder("python")
    with Runner(program, cold=True) as runner:
        runner.run([REQUEST], LIMITS)
        program.copy.write_text("")
        assert runner.run([REQUEST], LIMITS)[0].stdout == b"42\n"
    shutil.rmtree(cache)
    assert_adds(program)


def test_a_run_during_which_the_build_was_damaged_is_repeated(cache, make, tmp_path):
    text = f"""import os
if not os.path.exists({str(tmp_path / "once")!r}):
    os.rename(__file__, {str(tmp_path / "once")!r})
    exit(1)"""
    assert execute(make("a.py", text), REQUEST, LIMITS).status is Status.OK


@pytest.mark.linux
def test_a_damaged_precompiled_header_is_made_again(cache, make, tmp_path, monkeypatch):
    monkeypatch.setattr(seals, "MAX_READ_BYTES", 1 << 10)
    (tmp_path / "testlib.h").write_text("#ifndef T\n#define T f\nauto f = __FILE__;\n#endif\n")

    def header_used(number):
        monkeypatch.setattr(precompiled, "_started", {})
        text = f'#include "testlib.h"\n#include <cstdio>\nint main() {{ puts(T); }} // {number}'
        program = make("a.cpp", text, includes=[tmp_path])
        for thread in precompiled._started.values():
            thread.join()
        return execute(program, REQUEST, LIMITS).stdout == b"precompiled.h\n"

    assert [header_used(1), header_used(2)] == [False, True]
    alter(next(cache.glob("builds/*/*.gch")))
    assert [header_used(3), header_used(4)] == [False, True]


@pytest.mark.parametrize(
    "name", ["c", "python", pytest.param("java", marks=pytest.mark.slow), "javascript", "rust"]
)
def test_the_caches_path_may_hold_any_character(adder, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    odd = "a; 캐시 100%s {folder}{source} #'!"
    monkeypatch.setenv("GRIDJUDGE_CACHE_DIR", odd if os.name == "nt" else f'{odd}:"')
    assert_adds(adder(name))


def test_a_package_above_the_cache_does_not_change_javascript(cache, adder, tmp_path):
    (tmp_path / "package.json").write_text('{"type": "module"}')
    assert_adds(adder("javascript"))
