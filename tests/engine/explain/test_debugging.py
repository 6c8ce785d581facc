"""Debugging prints are named, and the hunt goes on behind them."""

from pathlib import Path

import pytest

import gridjudge
from gridjudge import Source
from gridjudge.api.catalogue import find_problem
from gridjudge.api.clues import closing_remark, clues
from gridjudge.engine.explain.debugging import find_debugging_prints
from gridjudge.engine.judge.submission import Submission
from gridjudge.run import Limits, build

PROGRAMS = Path(__file__).parents[2] / "problems"
JAVA_RAMPS = """import java.util.*;
public class Main {
    static int n, length;
    static boolean passable(int[] road) {
        System.out.println(Arrays.toString(road));
        boolean[] used = new boolean[n];
        for (int i = 1; i < n; i++) {
            int rise = road[i] - road[i - 1], start = rise > 0 ? i - length : i;
            if (rise == 0) continue;
            if (Math.abs(rise) > 1 || start < 0 || start + length > n) return false;
            for (int j = start; j < start + length; j++) {
                if (used[j] || road[j] != road[start]) return false;
                used[j] = true;
            }
        }
        return true;
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        length = in.nextInt();
        int[][] roads = new int[2 * n][n];
        for (int i = 0; i < n * n; i++) roads[i/n][i%n] = roads[n + i%n][i/n] = in.nextInt();
        int count = 0;
        for (int[] road : roads)
            if (passable(road)) System.out
                .printf("%d so far%n", ++count);
            else System.out.println();
        System.out.println(count);
    }
}
"""


pytestmark = pytest.mark.usefixtures("without_repairs", "small_budgets")


def edited(path, *edits):
    text = (PROGRAMS / path).read_text(encoding="utf-8")
    for old, new in edits:
        assert text.count(old) == 1
        text = text.replace(old, new)
    return Source(text, Path(path).name)


def ramps(extension, *edits):
    return edited(f"ramps/programs/correct.{extension}", *edits)


def prints_of(name, source, multi_case=False):
    """The lines that are named, and whether the program then passes the first fixed tests."""
    submission = Submission(find_problem(name, multi_case), build(source), Limits(20, 512))
    tests = [test for test, _ in zip(submission.problem.suite(), range(30), strict=False)]
    failure = next(result for result in map(submission.run, tests) if result.failed)
    if not (found := find_debugging_prints(submission, failure)):
        return None
    quiet = submission._replace(program=found.silenced)
    return found.lines, not any(quiet.run(test).failed for test in tests[:4])


SHOWS_ROAD = "    used = [False] * n\n", "    used = [False] * n\n    print(*road)\n"
IGNORES_USED = " or used[j]", ""


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        # It is called from within the arguments of the print that gives the answer.
        (ramps("py", SHOWS_ROAD), (7,)),
        (
            ramps("py", ("\n\n\ndef", "\n[print(row) for row in board]\nif n: print(n)\ndef")),
            (3, 4),
        ),
        (ramps("py", ("strict=True))))\n", "strict=True))))\nprint(length)\n")), (21,)),
        (
            ramps(
                "cpp",
                (
                    "if (passable(rows[i])) count++;",
                    'if (passable(rows[i])) printf("%d\\n", ++count);',
                ),
            ),
            (30,),
        ),
        (
            ramps(
                "cpp",
                ("#include <cstdio>\n", "#include <cstdio>\n#include <iostream>"),
                (
                    "        if (rise == 0)",
                    "        std::cout << i << ' '\n<< rise << std::endl;\nif (rise == 0)",
                ),
                ('printf("%d\\n", count);', "std::cout << count;\nstd::cout << std::endl;"),
            ),
            (9,),
        ),
        pytest.param(Source(JAVA_RAMPS, "Main.java"), (5, 26, 28), marks=pytest.mark.slow),
    ],
    ids=["nested", "two", "after the answer", "with an effect", "cout", "java"],
)
def test_the_lines_are_named_and_silencing_them_changes_nothing_else(need, source, lines):
    need("g++", "javac")
    assert prints_of("ramps", source) == (lines, True)


def test_the_answer_is_told_from_them_even_if_it_is_always_wrong():
    source = ramps("py", ("\n\n\ndef", "\nprint(n)\n\ndef"), ("print(sum(", "print(999 + sum("))
    assert prints_of("ramps", source) == ((3,), False)


@pytest.mark.parametrize(
    "ending",
    [
        'print("answer:", answer)',
        'for _ in "ab": print(answer)',
        "if answer == '0': print(0)\nprint(int(answer) or 7)",
    ],
    ids=["a label", "twice", "does not stop"],
)
def test_a_print_that_gives_the_answer_is_not_for_debugging(solved, ending):
    assert prints_of("ramps", solved("ramps", ending)) is None


def test_an_answer_of_many_lines_keeps_its_line_ends(solved):
    ending = """for row in answer.splitlines():
    print("row", len(row))
    for word in row.split(): print(word, end=" ")
    print()"""
    assert prints_of("balls", solved("balls", ending)) == ((8,), True)


def test_the_fault_behind_them_is_found_and_named():
    report = gridjudge.hunt(
        "ramps", ramps("py", SHOWS_ROAD, IGNORES_USED), seed=1, seconds=300, explain_seconds=300
    )
    clean = gridjudge.hunt("ramps", ramps("py", IGNORES_USED), seed=1, seconds=300, no_hint=True)
    assert report.to_json()["debugging_lines"] == [7]
    assert report.mistake.id == "ramps-overlap"
    assert report.counterexample.input == clean.counterexample.input
    # What is shown is the program's own output, prints and all.
    assert report.counterexample.actual.count("\n") > 1
    first = next(clues(report))
    assert first.text.en.endswith(f"it prints {clean.counterexample.actual.strip()}.")
    assert first.source == ((7, "print(*road)"),)


def test_prints_alone_are_the_whole_explanation():
    report = gridjudge.hunt("ramps", ramps("py", SHOWS_ROAD), seed=1, seconds=0.5)
    [clue] = clues(report)
    assert report.verdict == "WA"
    assert report.counterexample.input == "2 1\n1 1\n1 1\n"
    assert clue.text.en.startswith("Text that is no part of the answer is printed at line 7. With")
    assert report.silenced.failure is closing_remark(report) is None


def test_no_hint_leaves_them_alone():
    report = gridjudge.hunt("ramps", ramps("py", SHOWS_ROAD, IGNORES_USED), seed=1, no_hint=True)
    assert (report.debugging_lines, report.counterexample.input) == ((), "2 1\n1 1\n1 1\n")


@pytest.mark.parametrize(
    ("faults", "found"),
    [
        (("blank line", "no reset"), None),
        (("blank line", "debugs"), ((33,), True)),
        (("blank line", "line break", "debugs"), ((33,), True)),
    ],
)
def test_a_layout_that_several_cases_allow_is_no_debugging_text(looping, faults, found):
    assert prints_of("iceberg", looping(*faults), multi_case=True) == found
