import os
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from gridjudge.errors import InputError, ToolError
from gridjudge.run import CompileError, Limits, Request, build, cache, execute, precompiled


def output(program):
    return execute(program, Request(b""), Limits(10, 512)).stdout.decode()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.c", "int main(void) {\nreturn x; }"),
        ("a.py", "x = 1\nreturn x"),
        ("a.js", "let x;\nlet x;"),
        ("b.java", "public class A {\nint x = ; }"),
    ],
)
def test_a_compile_error_names_the_users_file_and_line(make, tmp_path, name, text):
    with pytest.raises(CompileError) as caught:
        make(name, text)
    path = tmp_path / "내 코드" / name
    assert f"{path}:2" in caught.value.output or f'{path}", line 2' in caught.value.output


@pytest.mark.parametrize("encoding", ["cp949", "utf-8-sig", "utf-16"])
def test_a_source_may_be_saved_in_any_usual_encoding(make, encoding):
    text = "# coding: cp949\r\nprint('똠방각하')\r\n".encode(encoding)
    program = make(unicodedata.normalize("NFD", "빙 산.py"), text)
    assert output(program) == "똠방각하\n"
    assert program.command[-1] == str(program.copy)
    assert len(os.listdir(program.source.folder)) == 1


def test_java_may_have_a_package_and_any_class_name(make):
    text = """package 백준.gold; // public class Decoy
    public class 빙산_2573 { public static void main(String[] a) { System.out.print("얼음"); } }"""
    assert output(make("2573.java", text.encode("cp949"))) == "얼음"


def test_a_build_is_reused_until_source_flags_or_header_change(make, tmp_path):
    (tmp_path / "inner.h").write_text("#define N 1")
    (tmp_path / "outer.h").write_text('#include "inner.h"')
    text = '#include <stdio.h>\n#include <outer.h>\nint main(void) { printf("%d", N); }'
    first = make("a.c", text, includes=[tmp_path])
    assert make("b.c", text, includes=[tmp_path]).command == first.command
    assert make("a.c", text, includes=[tmp_path], standard="gnu11").command != first.command
    (tmp_path / "inner.h").write_text("#define N 2")
    assert (output(first), output(make("a.c", text, includes=[tmp_path]))) == ("1", "2")


def test_threads_may_build_the_same_source_at_once(make):
    with ThreadPoolExecutor(4) as pool:
        source = Path(make("a.py", "").source.name)
        source.write_text("print('raced')")
        assert set(pool.map(lambda _: output(build(source)), range(4))) == {"raced\n"}


def test_the_loser_of_a_race_between_processes_uses_the_winners_build(tmp_path):
    entry = tmp_path / "entry"
    cache.make(entry, {"file": b"loser"}, ["sh", "-c", f"mkdir {entry} && echo won >{entry}/file"])
    assert (entry / "file").read_text() == "won\n"


def test_pruning_drops_the_oldest_but_spares_what_is_in_use(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 250)
    for name in ("oldest", "old", "fresh"):
        cache.make(tmp_path / "builds" / name, {"file": bytes(100)}, [])
    os.utime(tmp_path / "builds/oldest", (1, 1))
    os.utime(tmp_path / "builds/old", (2, 2))
    for most, left in ((250, {"old", "fresh"}), (0, {"fresh"})):
        monkeypatch.setattr(cache, "MAX_BYTES", most)
        cache.prune(tmp_path / "builds")
        assert {path.name for path in (tmp_path / "builds").iterdir() if path.is_dir()} == left


def test_a_later_standard_is_tried_when_the_code_needs_it(make):
    text = "#include <bit>\nint main() { return std::popcount(0u); }"
    assert make("a.cpp", text).standard == "gnu++2b"


def test_the_second_source_gets_a_precompiled_header(make, tmp_path):
    (tmp_path / "testlib.h").write_text("#ifndef T\n#define T f\nauto f = __FILE__;\n#endif\n")
    text = '#include "testlib.h"\n#include <cstdio>\nint main() { std::puts(T); }'
    first = output(make("a.cpp", text, includes=[tmp_path]))
    for thread in precompiled._started.values():
        thread.join()
    second = output(make("a.cpp", text + "\n", includes=[tmp_path]))
    # Only the compiled header remembers the bare name that it was compiled under.
    assert (first, second) == (f"{tmp_path}/testlib.h\n", "precompiled.h\n")


@pytest.mark.parametrize(
    ("before", "usable"),
    [
        ("/* 빙산 */ // a\n#define _CRT_SECURE_NO_WARNINGS\n#include <iostream>\n", True),
        ("#define _GLIBCXX_DEBUG\n", False),
        ('#pragma GCC optimize("O3")\n', False),
        ("// ", False),
    ],
)
def test_a_header_is_precompiled_only_when_nothing_before_it_matters(before, usable):
    assert bool(precompiled._STDCPP_FIRST.match(f"{before}#include<bits/stdc++.h>\n")) is usable


def test_a_ready_executable_runs_as_it_is(tmp_path):
    script = tmp_path / "a.out"
    script.write_text("#!/bin/sh\necho ready")
    script.chmod(0o755)
    assert output(build(script)) == "ready\n"


def test_a_missing_compiler_says_how_to_install_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    (tmp_path / "a.cpp").touch()
    with pytest.raises(ToolError, match=r"needs g\+\+.*install"):
        build(tmp_path / "a.cpp")


def test_what_is_not_a_readable_file_is_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe.py")
    for name, cause in (("absent.py", "no such file"), ("pipe.py", "not a file")):
        with pytest.raises(InputError, match=cause):
            build(tmp_path / name)


def test_an_unusable_cache_is_a_clear_error(make, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("GRIDJUDGE_CACHE_DIR", str(tmp_path / "file"))
    with pytest.raises(ToolError, match="GRIDJUDGE_CACHE_DIR"):
        make("a.py", "")
