"""Where a program leaves the right run, and that a correct one never seems to."""

import pytest

from gridjudge.engine.explain.trace.summary import summarise

# 7 3 7, then 4 1 4, then 1 0 1. Melting in place takes the last 1 too.
ICE = "3 5\n0 0 0 0 0\n0 7 3 7 0\n0 0 0 0 0\n"
# In place, the 1 melts first and costs the 4 its last unit. It never splits: 0 either way.
LUCKY = "3 4\n0 0 0 0\n0 1 4 0\n0 0 0 0\n"
# The 1 goes to -2 in year 1; if that is not sea, its neighbour outlives the split.
SINKING = "3 6\n0 0 0 0 0 0\n0 1 8 5 10 0\n0 0 0 0 0 0\n"
# 10 + 15 = 25, so the mean is 12, not 13 (or 12.5); only 12 is far enough from 17.
LAND = "2 5 5\n90 17\n10 15\n"
ODD_LAND = "2 5 5\n90 18\n11 16\n"

IN_PLACE = ("old = [row[:] for row in grid]", "old = grid")
UNCLAMPED = ("grid[r][c] = max(grid[r][c], 0)", "pass")
HARMLESS = ("== 0 for", "<= 0 for")
MELTING_LINE = 27


def place(comparison):
    return comparison.divergence and comparison.divergence[:2]


def headline(comparison):
    return summarise(comparison, comparable=True).headline.en


@pytest.mark.parametrize(("tool", "program"), [("g++", "melting.cpp"), ("javac", "Melting.java")])
def test_faults_in_melting_are_located_from_printed_grids(against, need, tool, program):
    need(tool)
    # The fault follows the grid's width, so that one build serves all three cases.
    fault = "FAULT", "(m == 5 ? 1 : m == 6 ? 2 : 0)"
    assert place(against("iceberg", ICE, program, fault)) == (2, [(1, 3)])
    assert place(against("iceberg", SINKING, program, fault)) == (1, [(1, 1)])
    correct = against("iceberg", LUCKY, program, fault)
    assert correct.covers_run
    assert not correct.at_fault


@pytest.mark.parametrize(("tool", "program"), [("g++", "rounding.cpp"), ("javac", "Rounding.java")])
def test_a_rounded_mean_is_located_from_printed_grids(against, need, tool, program):
    need(tool)
    assert place(against("population", LAND, program)) == (1, [(1, 0), (1, 1)])


@pytest.mark.parametrize("language", ["python", "pypy"])
def test_melting_in_place_is_traced_to_its_line(against, need, language):
    need(*["pypy3"] * (language == "pypy"))
    found = against("iceberg", ICE, "melting.py", IN_PLACE, language=language)
    assert found.divergence[:3] == (2, [(1, 3)], MELTING_LINE)
    assert found.variable == "grid"


def test_a_lucky_answer_does_not_excuse_a_program_that_fails_elsewhere(against):
    found = against("iceberg", LUCKY, "melting.py", IN_PLACE)
    assert found.is_right
    assert place(found) == (1, [(1, 2)])


def test_heights_below_zero_are_traced_to_their_line(against):
    found = against("iceberg", SINKING, "melting.py", UNCLAMPED)
    assert found.divergence == (1, [(1, 1)], MELTING_LINE, True)


@pytest.mark.parametrize("mean", ["round({} / len(cells))", "{} / len(cells)"])
def test_a_wrong_mean_is_traced_through_a_copy_to_its_line(against, mean):
    total = "sum(land[y][x] for y, x in cells)"
    edit = f"{total} // len(cells)", mean.format(total)
    found = against("population", ODD_LAND, "moving.py", edit)
    assert found.divergence[:3] == (1, [(1, 0), (1, 1)], 23)
    assert found.right_value == 13


def test_melting_too_slowly_is_found_although_the_right_grid_comes_later(against):
    slow = "-= sum(", "-= any("
    found = against("iceberg", "3 5\n0 0 0 0 0\n0 9 2 9 0\n0 0 0 0 0\n", "melting.py", slow)
    assert found.divergence[::2] == (1, MELTING_LINE)


def test_the_steps_are_found_inside_a_loop_over_test_cases(against):
    wrapped = "print(main())", "for _ in range(1):\n    print(main())"
    assert len(against("population", LAND, "moving.py", wrapped).grids) == 3


PRINTS_SEEN = "    return sum(", "    print(*seen, sep='\\n')\n    return sum("
KEEPS_MARKERS = "max(grid[r][c], 0)", "grid[r][c] if grid[r][c] > 0 else -1"
CHATTERS = "    year += 1", "    year += 1\n    print('year', year)"


@pytest.mark.parametrize(
    "edits",
    [
        [],
        [UNCLAMPED, HARMLESS],
        [KEEPS_MARKERS, HARMLESS],
        [PRINTS_SEEN],
        [UNCLAMPED, HARMLESS, CHATTERS],
    ],
    ids=["plain", "unclamped", "markers", "visited arrays", "chatter"],
)
def test_a_correct_program_shows_no_divergence(against, edits):
    found = against("iceberg", SINKING, "melting.py", *edits)
    assert found.covers_run
    assert not found.at_fault


def test_a_correct_program_that_prints_wrong_grids_shows_no_divergence(against, monkeypatch):
    monkeypatch.setattr("gridjudge.engine.explain.trace.comparison._SEARCH_BATCHES", [1])
    monkeypatch.setattr(
        "gridjudge.engine.explain.trace.comparison.can_trace", lambda program: False
    )
    misprint = "    year += 1", "    year += 1\n    print([[v + (v > 0) for v in r] for r in grid])"
    assert not against("iceberg", ICE, "melting.py", misprint).at_fault


def test_right_grids_with_a_wrong_answer_blame_the_counting(against):
    found = against("iceberg", ICE, "melting.py", ("print(year if", "print(year + 1 if"))
    assert found.at_fault
    assert found.divergence is None
    assert "counting or the stopping" in headline(found)


def test_a_run_too_long_to_compare_does_not_blame_the_stopping(against, monkeypatch):
    monkeypatch.setattr("gridjudge.engine.explain.trace.comparison.MAX_COMPARED_STEPS", 1)
    found = summarise(against("iceberg", ICE, "melting.py", IN_PLACE), comparable=True)
    assert "as far as they could be compared" in found.details[0].en


def test_an_answer_printed_twice_is_wrong(against):
    assert against("iceberg", ICE, "print(0)\nprint(2)\n", name="twice.py").verdict == "WA"


def test_a_crash_within_a_step_is_not_taken_for_a_wrong_grid(against):
    crash = "if grid[r][c] > 0:", "if grid[r][c] > 0 and 1 / (year * c - 3):"
    found = against("iceberg", ICE, "melting.py", crash)
    assert (found.verdict, found.divergence, list(found.grids)) == ("RE", None, [0, 1])
    assert "ZeroDivisionError" in str(summarise(found, comparable=True).details)


def test_a_program_that_never_ends_is_still_compared(against):
    endless = "pieces() == 1 and year < 50", "True"
    found = against("iceberg", ICE, "melting.py", IN_PLACE, endless, seconds=0.3)
    assert (found.verdict, place(found)) == ("TLE", (2, [(1, 3)]))


def test_without_grids_it_offers_a_line_to_paste(against, need):
    need("node")
    found = against("iceberg", ICE, "console.log(7);\n", name="main.js")
    assert summarise(found, comparable=True).line_to_paste.startswith("console.error(")


def test_an_answer_that_is_a_grid_is_compared_cell_by_cell(against):
    found = against("balls", "2 2\n1 2\n3 4\n", "print('3 0\\n0 1')\n", name="main.py")
    assert (found.divergence, found.differing_cells) == (None, [(0, 0), (1, 1)])
