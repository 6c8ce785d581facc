import threading

import pytest

from gridjudge.engine.explain import timeouts
from gridjudge.engine.explain.hot_lines import hot_lines
from gridjudge.engine.explain.results import remark_on
from gridjudge.engine.explain.timeouts import explain_timeout
from gridjudge.engine.judge.submission import Result, Verdict
from gridjudge.model import testcase
from gridjudge.run import Limits, Outcome, Status
from gridjudge.run.cancellation import Cancelled, cancel_on
from gridjudge.run.profile import Loop, Profile, Span, last_profile

TINY = testcase.Test(b"3 3\n0 0 0\n0 6 0\n0 0 0\n", b"0\n")

# In each, the loop that never ends is marked, and lies between an outer one and a busier inner one.
PYTHON = """\
def melt(total):
    for _ in range(3): total += 1
    return total
for case in range(2):
    total = 0
    while total != 1:  # here
        for row in range(20):
            total = melt(total)
"""
C = """\
#include <stdio.h>
int time, clock, signal_, y1;
int main(void) {
    for (int test = 0; test < 2; test++)
        do  // here
            for (int row = 0; row < 20; row++) if (row) time ^= 2; else continue;
        while (time != 1);
    printf("%d", time);
}
"""
CPP = """\
#include <vector>
#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)
constexpr int twice(int n) { return 2 * n; }
int map[twice(10)], kill;
struct Ice { void melt() { for (auto &cell : map) cell ^= 2; } };
signed main() {
    rep(test, 2) {
        rep(year, twice(1)) {  // here
            switch (kill) { case 0: Ice().melt(); break; default: return 0; }
            rep(row, 20) kill += map[row] & 1;
            year--;
        }
    }
}
"""
JAVA = """\
package 연습;
public class 빙산 {
    static class System { }
    빙산() { super(); }
    static int melt(int total) { for (int i : new int[] {1, 1}) total ^= 2 * i; return total; }
    public static void main(String[] args) {
        int total = 0;
        for (int test = 0; test < 2; test++)
            years: while (true) {  // here
                for (int row = 0; row < 20; row++) {
                    if ((total = melt(total)) == 1) break years;
                    else if (row == 18) continue years;
                }
            }
    }
}
"""


@pytest.fixture(autouse=True)
def shorter_runs(monkeypatch):
    monkeypatch.setattr(timeouts, "RUN_SECONDS", 1.0)


def failed(verdict=Verdict.TLE, cpu_seconds=99, stderr=b""):
    return Result(TINY, Outcome(Status(verdict), b"", stderr, -9, cpu_seconds, 99, 0), verdict)


def marked(text):
    return tuple(n for n, line in enumerate(text.splitlines(), 1) if line.endswith(" here"))


@pytest.mark.parametrize(
    ("name", "text", "language"),
    [
        ("a.py", PYTHON, "python"),
        ("a.py", PYTHON, "pypy"),
        ("a.c", C, "c"),
        ("a.cpp", CPP, "cpp"),
        pytest.param("a.java", JAVA, "java", marks=pytest.mark.slow),
    ],
    ids=["python", "pypy", "c", "cpp", "java"],
)
def test_the_loop_that_it_stays_in_is_named(submit, name, text, language):
    lines, words = explain_timeout(submit(name, text, language), failed(), 600)
    assert lines == marked(text)
    assert words.en.startswith(f"It was still in the loop at line {lines[0]} after ")
    assert words.en.endswith(" turns on this input (3×3).")


RECURSIONS = {
    "a.py": "import sys; sys.setrecursionlimit(10**8)\ndef go(n):  # here\n    go(n)\ngo(0)",
    "a.c": "int n;\nvoid go(void) {  // here\n if (n != 1) go(); }\nint main(void) { go(); }",
}


@pytest.mark.parametrize("name", RECURSIONS)
def test_a_runaway_recursion_is_named(submit, name, monkeypatch):
    monkeypatch.setattr(timeouts, "RUN_SECONDS", 10)  # Its depth ends the run.
    submission = submit(name, RECURSIONS[name], megabytes=100)
    lines, words = explain_timeout(submission, failed(Verdict.MLE), 600)
    assert lines == (2,)
    assert "calls deep" in words.en


def test_a_recursion_with_no_loop_does_not_report_every_call(submit):
    text = "int go(int n) { return n ? go(n - 1) : 0; }\nint main(void) { return go(20000); }"
    outcome = timeouts._run_profiled(submit("a.c", text), failed(), 600)
    assert 1 < outcome.stderr.count(b"gridjudge-profile") < 100


def test_a_timeout_off_the_processor_gives_both_times():
    remark = remark_on(failed(cpu_seconds=2.4), Limits(5, 512))
    assert "after 99.0 s, with only 2.4 s on the processor" in remark.en


def test_a_loop_that_floods_the_output_is_named(submit):
    submission = submit("a.py", "for i in range(9): pass\nwhile True:\n    print('x' * 999)")
    submission = submission._replace(limits=Limits(10, 512, output_bytes=1 << 20))
    assert explain_timeout(submission, failed(Verdict.OLE), 600).lines == (2,)


SLOW = {
    "a.py": """\
import copy
grid = [[0] * 99 for _ in range(99)]
for year in range(10**4):
    for row in range(9):
        grid[row][0] += 1
    before = copy.deepcopy(grid)  # here
""",
    "a.cpp": """\
#include <cstring>
char from[1 << 24], to[1 << 24];
int one(int year) { return from[year]++; }
int main() {
    for (int year = 0; year < 99999; year++) {
        for (int row = 0; row < 99; row++) from[row] += to[row];
        memcpy(to + one(year) % 2, from, sizeof to - 2);  // here
    }
}
""",
}


@pytest.mark.parametrize("name", SLOW)
def test_time_in_a_library_goes_to_the_line_that_calls_it(submit, name):
    lines, words = explain_timeout(submit(name, SLOW[name]), failed(), 600)
    assert lines == marked(SLOW[name])
    assert words.en.endswith(f"of the time went in line {lines[0]}.")


def test_time_in_python_itself_goes_to_a_whole_loop(submit):
    text = """\
seen = list(range(9999))
for year in range(99):
    for cell in range(9999):  # here
        known = -1 in seen  # here
        if known: break  # here
    for row in range(9):
        pass
"""
    assert explain_timeout(submit("a.py", text), failed(), 600).lines == marked(text)


def test_printing_on_standard_error_is_recognised(submit):
    text = """\
#include <stdio.h>
int main(void) {
    for (int year = 0; year < 9999; year++)
        for (int cell = 0; cell < 9999; cell++)
            fprintf(stderr, "%d", 0);  // here
}
"""
    lines, words = explain_timeout(submit("a.c", text), failed(), 600)
    assert lines == marked(text)
    assert "prints on standard error" in words.en


@pytest.mark.parametrize(("printed", "said"), [(3 << 20, True), (999, False)])
def test_a_timeout_says_how_much_went_to_standard_error(printed, said):
    remark = remark_on(failed(stderr=bytes(printed)), Limits(1, 256)).en
    assert remark.startswith("It was still running after 1 s.")
    assert ("3.0 MB on standard error" in remark, "standard error" in remark) == (said, said)


def test_a_flood_on_standard_error_is_told_from_one_on_standard_output():
    flood = failed(Verdict.OLE, stderr=bytes(999))
    assert "32 MB on standard error" in remark_on(flood, Limits(1, 256)).en
    assert "endless loop" in remark_on(failed(Verdict.OLE), Limits(1, 256)).en


@pytest.mark.parametrize(
    ("name", "text", "failure"),
    [
        ("a.py", "n = 0\nwhile n < 9999: n += 1", failed()),
        ("a.py", PYTHON, failed(cpu_seconds=0)),
        ("a.py", SLOW["a.py"], failed(Verdict.MLE)),
        ("a.c", "int gridjudge_turn; int main(void) { for (;;); }", failed()),
    ],
    ids=["it ends after all", "it was asleep", "no runaway", "the probes do not compile"],
)
def test_nothing_is_said_without_evidence(submit, name, text, failure):
    assert explain_timeout(submit(name, text), failure, 600) is None


def test_running_out_of_time_is_quiet_but_cancelling_is_not(submit):
    submission, cancel = submit("a.py", PYTHON), threading.Event()
    assert explain_timeout(submission, failed(), 0) is None
    cancel.set()
    with cancel_on(cancel), pytest.raises(Cancelled):
        explain_timeout(submission, failed(), 600)


@pytest.mark.parametrize(
    ("samples", "spans"),
    [
        ({4: 30, 12: 45, 20: 25}, [(12, 12), (4, 4), (20, 20)]),
        ({3: 15, 4: 15, 5: 15, 6: 15, 12: 40}, [(3, 6), (12, 12)]),
        ({3: 25, 4: 19, 5: 19, 6: 19, 12: 18}, [(3, 6)]),
    ],
)
def test_the_narrowest_lines_that_hold_most_samples_are_chosen(samples, spans):
    loops = [Loop(span, False, 1, 0, 1) for span in (Span(1, 30), Span(3, 6))]
    profile = Profile(1, False, loops, [], {Span(n, n): count for n, count in samples.items()})
    assert hot_lines(profile) == spans


def test_a_garbled_report_gives_way_to_the_one_before():
    report = b'\ngridjudge-profile {"clock":%s,"out_of_turns":0,"loops":[],"functions":[],'
    report += b'"samples":[]}\n'
    assert last_profile(report % b"1" + report % b"2" + report % b"3 oops").clock == 2
