"""What can be shown of macOS and Windows from Linux. `tests/smoke` runs on the real thing."""

import os
import shutil
from pathlib import Path

import pytest

import gridjudge
from gridjudge.engine.explain.crashes import explain_crash
from gridjudge.run import (
    Limits,
    Outcome,
    Request,
    Runner,
    Source,
    Status,
    all_languages,
    build,
    cache,
    execute,
    system,
    tool_search,
    tools,
)
from gridjudge.run.languages import c, python, rust
from gridjudge.run.program import BrokenToolchain, NotInstalled
from gridjudge.run.server import PYTHON_LAUNCHER

pytestmark = pytest.mark.linux

LIMITS = Limits(20, 512)
JAVA = "class A { public static void main(String[] a) { System.out.print(7); } }"


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def output(program, data=b""):
    return execute(program, Request(data), LIMITS).stdout


@pytest.fixture
def pretend(monkeypatch):
    def be(name):
        for module in (system, tool_search, c, python, rust):
            monkeypatch.setattr(module, "SYSTEM", name)

    return be


@pytest.fixture
def new_mac(tmp_path, monkeypatch, pretend):
    """The folder of its stubs, which is all that its PATH has. A stub that is run leaves a mark."""
    stubs = tmp_path / "usr" / "bin"
    for name in ("cc", "c++", "gcc", "g++", "clang", "clang++", "java", "javac"):
        script(stubs / name, f": > {stubs}/dialog; exit 1")
    script(stubs / "xcode-select", "exit 2")
    pretend("macos")
    monkeypatch.setattr(tool_search, "MAC_STUBS", str(stubs))
    monkeypatch.setattr(tool_search, "MAC_JAVA_HOME", str(script(stubs / "java_home", "exit 1")))
    monkeypatch.setenv("PATH", str(stubs))
    monkeypatch.delenv("JAVA_HOME", raising=False)
    yield stubs
    assert not (stubs / "dialog").exists()


@pytest.mark.parametrize("name", ["a.c", "a.cpp", "A.java"])
def test_a_new_macs_stub_is_a_missing_tool(new_mac, monkeypatch, name):
    monkeypatch.setenv("JAVA_HOME", str(new_mac.parent))  # With this a real stub would hang.
    with pytest.raises(NotInstalled, match="To install it"):
        build(Source("", name))


def test_python_runs_on_a_new_mac(new_mac):
    assert tools.launcher_command() == PYTHON_LAUNCHER
    assert output(build(Source("print(7)", "a.py"))) == b"7\n"


def test_a_stub_serves_once_the_developer_tools_are_there(new_mac):
    script(new_mac / "xcode-select", "echo /no/longer/there")
    assert tool_search.find_tool("g++") is None
    script(new_mac / "xcode-select", f"echo {new_mac}")
    assert tool_search.find_tool("g++") == str(new_mac / "g++")


def test_java_on_a_mac_is_that_of_its_java_home(need, request):
    need("javac")
    home = Path(shutil.which("javac")).resolve().parents[1]
    script(request.getfixturevalue("new_mac") / "java_home", f"echo {home}")
    assert output(build(Source(JAVA, "A.java"))) == b"7"


def test_a_real_tool_behind_a_stub_is_found(new_mac, tmp_path, monkeypatch):
    real = script(tmp_path / "brew" / "javac", "")
    monkeypatch.setenv("PATH", f"{new_mac}:{real.parent}")
    assert tool_search.find_tool("javac") == str(real)


@pytest.fixture
def with_libcpp(need, tmp_path, monkeypatch):
    """`g++` is Clang with libc++, as on a Mac."""
    need("clang++")
    clang = script(tmp_path / "clang++", f'exec {shutil.which("clang++")} -stdlib=libc++ "$@"')
    (tmp_path / "g++").symlink_to(clang)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")


@pytest.mark.parametrize("header", ["<bits/stdc++.h>", "<numeric>\n#include <iostream>"])
def test_libcpp_takes_what_gcc_takes(with_libcpp, header):
    text = f"""#include {header}
    #include <algorithm>
    #ifndef _LIBCPP_VERSION
    #error
    #endif
    using namespace std;
    int main() {{
        register int n = 12;
        int sizes[] = {{string("abc").size()}};
        random_shuffle(sizes, sizes + 1);
        cout << __gcd(n, 18) << __gcd(4LL, 6LL) << __lg(n) << sizes[0] << gcd(8u, 12u);
    }}"""
    assert output(build(Source(text, "a.cpp"))) == b"62334"


def test_an_array_may_be_named_visit_with_libcpp(with_libcpp):
    text = "#include <iostream>\n#include <queue>\nusing namespace std;\nint visit[1] = {7};\n"
    assert output(build(Source(text + "int main() { cout << visit[0]; }", "a.cpp"))) == b"7"


@pytest.mark.slow
def test_a_repair_is_found_with_libcpp(with_libcpp, small_budgets, short_suites):
    text = (Path(__file__).parents[1] / "problems/ramps/programs/correct.cpp").read_text()
    wrong = Source(text.replace("rise > 1 ||", "rise > 2 ||"), "a.cpp")
    assert gridjudge.hunt("ramps", wrong, seed=1, explain_seconds=600).fix.lines == (10,)


@pytest.mark.parametrize(
    ("code", "stderr", "summary"),
    [
        (3, "Assertion failed: n == 5, file main.c, line 2\n", "Error at line 2: an assertion"),
        (
            3,
            "Assertion failed!\n\nProgram: a.exe\nFile: main.c, Line 2\n",
            "Error at line 2: an as",
        ),
        (
            -6,
            "Assertion failed: (n == 5), function main, file main.c, line 2.\n",
            "SIGABRT at line 2: an assertion failed",
        ),
        (
            -6,
            "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector\n",
            "std::out_of_range: an index is outside",
        ),
        (0xC0000005, "", "access violation (0xC0000005): memory that is not the program's"),
        (0xC0000094, "", "division by zero (0xC0000094): a number is divided by zero"),
        (0xC0000095, "", "overflow in a division (0xC0000095): a quotient"),
        (0xC00000FD, "", "stack overflow (0xC00000FD): the recursion"),
        (0xC0000409, "", "fail-fast exit (0xC0000409): the program aborted, or"),
        (0xC000001D, "", "illegal instruction (0xC000001D): the processor refused"),
        (0xC0000374, "", "heap corruption (0xC0000374): allocated memory was damaged"),
        (0xC0000135, "", "DLL not found (0xC0000135): Windows could not load"),
        (3, "", "exit code 3"),
    ],
)
def test_each_systems_crashes_are_put_into_words(make, code, stderr, summary):
    program = make("a.c", "int main(void) { return 0; }")
    outcome = Outcome(Status.RE, b"", stderr.encode(), code, 0, 0, 0)
    assert explain_crash(program, Request(b""), outcome, LIMITS).summary.en.startswith(summary)


def test_python_gets_a_thread_with_a_large_stack_and_as_many_frames(make, pretend):
    text = """import sys, threading
sys.setrecursionlimit(int(input()))
def depth(n):
    try: return depth(n + 1)
    except RecursionError: return n
print(depth(0), threading.current_thread() is threading.main_thread())
threading.Thread(target=lambda: print("later")).start()
sys.exit(4)"""
    program = make("a.py", text)
    depth = output(program, b"500").split()[0]
    pretend("macos")
    cold = execute(program, Request(b"500"), LIMITS)
    assert (cold.exit_code, cold.stdout) == (4, depth + b" False\nlater\n")
    with Runner(program) as runner:
        [warm] = runner.run([Request(b"500")], LIMITS)
        assert (runner.warm, warm.exit_code, warm.stdout.split()[1:]) == (
            True,
            4,
            [b"False", b"later"],
        )


def test_windows_builds_where_no_path_has_hangul(need, pretend, tmp_path, monkeypatch):
    need("sh")
    (shared := tmp_path / "ProgramData").mkdir()
    (own := tmp_path / "홍길동").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(own))
    monkeypatch.setenv("PROGRAMDATA", str(shared))
    pretend("windows")
    command = ["sh", "-c", 'echo "$PWD $TMP" > places']
    entry = cache.make(own / "builds" / "entry", {"source": b""}, command)
    assert [Path(each).parents[1] for each in (entry / "places").read_text().split()] == [
        shared
    ] * 2
    assert cache.made_at(entry)
    assert list(shared.iterdir()) == []


def test_a_broken_mingw_under_a_hangul_name_is_told_to_move(pretend, tmp_path, monkeypatch):
    compiler = script(tmp_path / "홍길동" / "gcc.exe", "echo cannot find crt2.o; exit 1")
    monkeypatch.setenv("PATH", str(compiler.parent))
    pretend("windows")
    with pytest.raises(BrokenToolchain, match=r"(?s)crt2\.o.*space or Hangul.*--location"):
        build(Source("int main(void) {}", "a.c"))


@pytest.mark.parametrize(("toolchain", "flag"), [("msvc", "/STACK:"), ("gnu", "-Wl,--stack,")])
def test_rusts_stack_is_asked_for_in_its_linkers_words(pretend, tmp_path, toolchain, flag):
    rustc = script(tmp_path / "rustc", f"echo 'target_env=\"{toolchain}\"'")
    pretend("windows")
    flags = all_languages()["rust"].family.extra_flags("main.rs", {}, str(rustc))
    assert flags == (f"-Clink-arg={flag}536870912",)


def test_a_header_that_cannot_be_loaded_is_done_without(make, monkeypatch):
    monkeypatch.setattr(c, "speed_ups", lambda *_: ("-include", "lost.h"))
    assert (
        output(make("a.cpp", '#include <cstdio>\nint main() { puts("no header"); }'))
        == b"no header\n"
    )
