import pytest

from gridjudge.engine.explain.crashes import explain_crash
from gridjudge.run import Limits, Request, Status, execute

CRASHES = [
    ("a.py", "def f(a):\n    return a[3]\nf([])", "IndexError at line 2: an index is past"),
    ("a.py", "def f():\n    f()\nf()", "RecursionError at line 2: the recursion went past"),
    ("a.js", "const g = [];\ng[2][0];", "TypeError at line 2: a value is undefined"),
    (
        "x.java",
        "public class A {\nstatic int z = 1 / Math.abs(0);\n"
        "public static void main(String[] a) {} }",
        "ArithmeticException at line 2: a number is divided by zero",
    ),
    (
        "a.c",
        "int a[5]; int main(int n, char **v) { int big = 2147483647 + n;\n"
        "a[n * 100000000] = big; return a[1]; }",
        "Undefined behaviour at line 2: an index is outside its array",
    ),
    (
        "a.cpp",
        "#include <vector>\nint main() { std::vector<int> v; return v.back(); }",
        "at line 2: an item is taken from an empty container",
    ),
    (
        "a.go",
        "package main\nfunc main() { a := []int{}; println(a[1]) }",
        "panic at line 2: an ind",
    ),
    ("a.rs", 'fn main() {\nprint!("{}", vec![1][2]); }', "panic at line 2: an index"),
]


def explained(program):
    job, limits = Request(b""), Limits(10, 512)
    outcome = execute(program, job, limits)
    assert outcome.status is Status.RE
    return explain_crash(program, job, outcome, limits)


@pytest.mark.parametrize(("name", "text", "summary"), CRASHES, ids=[case[0] for case in CRASHES])
def test_a_crash_is_explained_with_its_line_in_the_users_file(make, name, text, summary):
    program = make(name, text)
    crash = explained(program)
    assert summary in crash.summary.en
    assert crash.line == 2
    assert program.source.name in crash.detail
    assert "builds" not in crash.detail


def test_a_chosen_exit_code_is_not_mistaken_for_a_crash_report(make):
    crash = explained(make("a.py", "import sys\nsys.stderr.write('KeyError\\n' * 99)\nexit(4)"))
    assert crash.summary.en.startswith("exit code 4")
    assert crash.line is None
    assert len(crash.detail.splitlines()) <= 16


def test_a_signal_is_named_when_the_sanitizers_cannot_be_had(make):
    refusal = "#ifdef __SANITIZE_ADDRESS__\n#error no sanitizers here\n#endif\n"
    program = make("a.c", refusal + "int main(void) { return *(volatile int *)0; }")
    assert explained(program).summary.en.startswith("SIGSEGV: memory")
