"""Where a program leaves the right run, and that a correct one never seems to."""

from pathlib import Path

import pytest

from gridjudge import problems
from gridjudge.engine.explain.trace.findings import first_wrong_step
from gridjudge.engine.explain.trace.summary import summarise
from gridjudge.run import Source, build
from gridjudge.run.languages.c import CPP
from tests.problems.folders import correct_programs, solution, wrong_program

PROBLEMS = Path(__file__).parents[2] / "problems"
TRACKED = [name for name in problems.names() if problems.load(name).story.tracking]
TOOLS = {".py": [], ".cpp": ["g++"], ".java": ["javac"], ".js": ["node"], ".go": ["go"]}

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
COUNTS_ONE_MORE = "print(year if", "print(year + 1 if"
MELTING_LINE = 27


DUST = "6 6 3\n" + "0 0 0 0 0 0\n" * 2 + "-1 0 0 0 0 0\n" * 2 + "0 0 0 0 0 0\n0 30 0 0 0 0\n"
# The third move blows nothing onto the corner, and the fourth blows its 1 away.
SAND = "3\n0 0 0\n0 0 0\n0 0 1\n"
# It grows to four cells in a square, and bites its tail in second 4.
TIGHT_TURN = "3\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n"


def place(comparison):
    found = comparison.divergence
    return found and (found.step, list(found.cells), found.line)


def said(comparison):
    summary = summarise(comparison)
    return " ".join(text.en for text in [summary.headline, *summary.details])


def kept(name, file):
    return (PROBLEMS / name / "programs" / file).read_text(encoding="utf-8")


@pytest.mark.parametrize("language", ["python", pytest.param("pypy", marks=pytest.mark.slow)])
def test_melting_in_place_is_traced_to_its_line(against, need, language):
    need(*["pypy3"] * (language == "pypy"))
    found = against("iceberg", ICE, "melting.py", IN_PLACE, language=language)
    assert found.divergence.to_json() == {"step": 2, "cells": [[1, 3]], "line": MELTING_LINE}
    assert first_wrong_step(found) == (
        "After year 2, row 2, column 4 should be 1, but `grid` holds 0; line 27 wrote it last.",
        "2년 뒤 2행 4열의 올바른 값은 1인데 `grid`의 값은 0입니다. "
        "마지막으로 쓴 곳은 27번째 줄입니다.",
    )


def test_vectors_are_followed_through_a_swap_among_macros_and_the_librarys_names(against, need):
    need("g++")
    found = against("iceberg", ICE, "swapping.cpp", ("!map[r + index", "!next[r + index"))
    assert place(found) == (2, [(1, 3)], 30)
    assert "line 31 wrote it last, from what line 30" in first_wrong_step(found).en


def test_a_negative_value_is_no_zero_where_it_has_a_meaning(against, need):
    need("gcc")
    found = against("dust", DUST, "blowing.c", ("room[home][2] = 0;", ""))
    assert place(found) == (1, [(2, 1), (3, 1)], 23)


@pytest.mark.slow
def test_java_is_traced_in_a_package_with_hangul_names_and_a_board_of_characters(against, need):
    need("javac")
    never_grows = "map.cells[r][c] != '2'", "map.cells[r][c] != '2' || n == 3 && time == 1"
    found = against("snake", TIGHT_TURN, "Slithering.java", never_grows)
    assert place(found) == (1, [(0, 0)], 34)
    assert 'should be "snake", but `cells` holds 0' in first_wrong_step(found).en


def test_a_round_that_changes_nothing_is_the_wrong_step(against, need):
    need("g++")
    program = wrong_program("population", "marks-unlinked-cell.cpp").text
    found = against("population", "2 1 1\n0 0\n0 1\n", program, name="main.cpp")
    assert place(found) == (1, [(1, 1)], None)
    assert not summarise(found).line_to_paste


def test_a_cell_that_comes_right_a_step_early_is_wrong(against):
    found = against("tornado", SAND, "whirling.py", ("+= rest", "= rest"))
    assert place(found) == (3, [(2, 2)], 18)


def test_cells_that_no_longer_matter_may_keep_their_sand(against):
    unswept = ("sand[r][c] = 0", "pass"), ("print(", "print(1 + ")
    found = against("tornado", SAND, "whirling.py", *unswept)
    assert found.agreement == "match"
    assert "passed are not compared" in first_wrong_step(found).en


def test_distances_that_happen_to_look_like_the_grid_are_not_taken_for_it(against):
    program = "input()\nwhile True:\n    far = {(1, 1): 0}\n"
    found = against("shark", "2\n0 0\n1 9\n", program, name="main.py", seconds=0.3)
    assert (found.agreement, found.grids, first_wrong_step(found)) == ("unknown", {}, None)


def test_a_program_that_lags_by_a_step_does_not_match(against, need):
    need("g++")
    block = "4 5\n0 0 0 0 0\n0 1 1 1 0\n0 1 1 1 0\n0 0 0 0 0\n"
    found = against("cheese", block, kept("cheese", "needs-two-sides.cpp"), name="main.cpp")
    assert found.agreement != "match"


def test_a_robot_is_compared_by_the_cells_that_it_cleans(against):
    room = "5 4\n2 2 1\n1 1 1 1\n1 0 1 1\n1 0 0 1\n1 0 0 1\n1 1 1 1\n"
    program = wrong_program("vacuum", "headings-misnumbered.py").text
    found = against("vacuum", room, program, name="main.py")
    assert (found.divergence.step, sorted(found.divergence.cells)) == (1, [(2, 1), (3, 2)])


RIPENS_DIAGONALLY = """m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
queue = [(r, c) for r in range(n) for c in range(m) if box[r][c] == 1]
for r, c in queue:
    for y, x in [(r + down, c + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]:
        if 0 <= y < n and 0 <= x < m and not box[y][x]:
            box[y][x] = box[r][c] + 1
            queue.append((y, x))
print(max(map(max, box)) - 1 if all(map(all, box)) else -1)
"""


def test_an_array_of_dates_stands_for_every_day(against):
    found = against("tomatoes", "2 2\n1 0\n0 0\n", RIPENS_DIAGONALLY, name="main.py")
    assert place(found) == (1, [(1, 1)], 7)
    assert "read as dates" in first_wrong_step(found).en


def test_a_snake_that_sets_off_downwards_is_not_taken_for_a_transposed_one(against):
    downwards = "(0, 1), (1, 0), (0, -1), (-1, 0)", "(1, 0), (0, 1), (-1, 0), (0, -1)"
    found = against(
        "snake", "2\n0\n1\n1 D\n", solution("snake", "py").text, downwards, name="main.py"
    )
    assert found.agreement == "unknown"


def test_a_language_without_a_tracer_is_compared_by_what_it_prints(against, need):
    need("node")
    found = against("iceberg", ICE, "melting.js")
    assert place(found) == (2, [(1, 3)], None)
    assert "the printed grid holds 0" in first_wrong_step(found).en


def test_a_lucky_answer_does_not_excuse_a_program_that_fails_elsewhere(against):
    found = against("iceberg", LUCKY, "melting.py", IN_PLACE)
    assert found.is_right
    assert place(found)[:2] == (1, [(1, 2)])


def test_heights_below_zero_are_traced_to_their_line(against):
    found = against("iceberg", SINKING, "melting.py", UNCLAMPED)
    assert place(found) == (1, [(1, 1)], MELTING_LINE)


def test_heights_below_zero_that_do_no_harm_are_not_blamed_for_another_fault(against):
    found = against("iceberg", SINKING, "melting.py", UNCLAMPED, HARMLESS, COUNTS_ONE_MORE)
    assert found.agreement == "match"


@pytest.mark.parametrize("mean", ["round({} / len(cells))", "{} / len(cells)"])
def test_a_wrong_mean_is_traced_through_a_copy_to_its_line(against, mean):
    total = "sum(land[y][x] for y, x in cells)"
    edit = f"{total} // len(cells)", mean.format(total)
    found = against("population", ODD_LAND, "moving.py", edit)
    assert place(found) == (1, [(1, 0), (1, 1)], 23)
    assert found.divergence.right_value == 13


def test_melting_too_slowly_is_found_although_the_right_grid_comes_later(against):
    slow = "-= sum(", "-= any("
    found = against("iceberg", "3 5\n0 0 0 0 0\n0 9 2 9 0\n0 0 0 0 0\n", "melting.py", slow)
    assert place(found)[::2] == (1, MELTING_LINE)


def test_a_program_that_stops_early_misses_a_step(against):
    long_lived = "3 3\n0 0 0\n0 10 0\n0 0 0\n"
    found = against("iceberg", long_lived, "melting.py", ("year < 50", "(year < 2 or n * m > 9)"))
    assert (place(found), found.divergence.has_ended) == ((3, [(1, 1)], None), True)


def test_a_large_grid_is_traced_to_its_line(against):
    wide = "3 60\n" + "0 " * 60 + "\n" + "0 " * 56 + "7 3 7 0\n" + "0 " * 60 + "\n"
    assert place(against("iceberg", wide, "melting.py", IN_PLACE)) == (2, [(1, 58)], MELTING_LINE)


def test_the_steps_are_found_inside_a_loop_over_test_cases(against):
    wrapped = "print(main())", "for _ in range(1):\n    print(main())"
    assert len(against("population", LAND, "moving.py", wrapped).grids) == 3


PRINTS_SEEN = "    return sum(", "    print(*seen, sep='\\n')\n    return sum("
KEEPS_MARKERS = "max(grid[r][c], 0)", "grid[r][c] if grid[r][c] > 0 else -1"
CHATTERS = "    year += 1", "    year += 1\n    print('year', year)"


@pytest.mark.parametrize(
    "edits",
    [[], [UNCLAMPED, HARMLESS], [KEEPS_MARKERS, HARMLESS], [PRINTS_SEEN]],
    ids=["plain", "unclamped", "markers", "visited arrays"],
)
def test_a_correct_program_matches(against, edits):
    found = against("iceberg", SINKING, "melting.py", *edits)
    assert (found.agreement, found.at_fault) == ("match", False)


def test_debugging_text_is_not_called_right(against):
    found = against("iceberg", SINKING, "melting.py", CHATTERS)
    assert summarise(found).headline.en.startswith("A judge would reject this output")
    assert "every grid" not in said(found)


def test_a_correct_program_that_scribbles_on_its_grid_is_not_blamed(against, monkeypatch):
    monkeypatch.setattr("gridjudge.engine.explain.trace.comparison._SEARCH_BATCHES", [1])
    scribbles = (
        "    year += 1",
        "    year += 1\n    grid[0][0] = -year * (old[1][1:4] == [7, 3, 7])",
    )
    found = against("iceberg", ICE, "melting.py", scribbles)
    assert (found.agreement, found.at_fault) == ("unknown", False)


def test_a_trace_whose_answer_differs_is_not_believed(against):
    notices = "print(year if", "print(7 if '__gridjudge__' in dir() else year if"
    found = against("iceberg", ICE, "melting.py", IN_PLACE, notices)
    assert (found.verdict, found.agreement) == ("WA", "unknown")


def test_a_source_that_takes_no_tracer_is_compared_by_what_it_prints(against, need):
    need("g++")
    collides = "int main() {", "int gj_watch;\nint main() {"
    assert place(against("population", LAND, "rounding.cpp", collides)) == (
        1,
        [(1, 0), (1, 1)],
        None,
    )


def test_right_grids_with_a_wrong_answer_point_to_the_counting(against):
    found = against("iceberg", ICE, "melting.py", COUNTS_ONE_MORE)
    assert (found.at_fault, found.agreement, found.divergence) == (True, "match", None)
    assert "`grid` is right after every step; look at the counting" in said(found)


def test_a_run_too_long_to_compare_is_unknown(against, monkeypatch):
    monkeypatch.setattr("gridjudge.engine.explain.trace.comparison.MAX_COMPARED_STEPS", 1)
    found = against("iceberg", ICE, "melting.py", IN_PLACE)
    assert found.agreement == "unknown"
    assert "too long to follow" in said(found)


def test_an_answer_printed_twice_is_wrong(against):
    assert against("iceberg", ICE, "print(0)\nprint(2)\n", name="twice.py").verdict == "WA"


def test_a_crash_within_a_step_is_not_taken_for_a_wrong_grid(against):
    crash = "if grid[r][c] > 0:", "if grid[r][c] > 0 and 1 / (old[1] != [0, 4, 1, 4, 0] or c - 3):"
    found = against("iceberg", ICE, "melting.py", crash)
    assert (found.verdict, found.divergence, list(found.grids)) == ("RE", None, [0, 1])
    assert "ZeroDivisionError" in said(found)


def test_a_program_that_never_ends_is_still_compared(against):
    endless = "pieces() == 1 and year < 50", "pieces() == 1 or m == 5"
    found = against("iceberg", ICE, "melting.py", IN_PLACE, endless, seconds=0.3)
    assert (found.verdict, place(found)) == ("TLE", (2, [(1, 3)], MELTING_LINE))


def test_without_grids_it_offers_a_line_to_paste(against, need):
    need("node")
    found = against("iceberg", ICE, "console.log(7);\n", name="main.js")
    assert summarise(found).line_to_paste.startswith("console.error(")


def test_the_line_to_paste_needs_only_cstdio(need):
    need("g++")
    text = "#include <cstdio>\nlong long grid[2][2], n, m;\nint main() {" + CPP.print_grid + "}"
    assert build(Source(text, "main.cpp")).command


def test_an_answer_that_is_a_grid_is_compared_cell_by_cell(against):
    found = against("balls", "2 2\n1 2\n3 4\n", "print('3 0\\n0 1')\n", name="main.py")
    assert (found.divergence, found.differing_cells) == (None, [(0, 0), (1, 1)])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "source"),
    [
        pytest.param(name, source, id=f"{name}/{source.name}")
        for name in TRACKED
        for source in correct_programs(name)
    ],
)
def test_no_correct_program_gets_a_divergence(against, need, monkeypatch, name, source):
    """The evidence alone must see to that, without the excuse of a right answer."""
    monkeypatch.setattr("gridjudge.engine.explain.trace.comparison._may_be_blamed", lambda *_: True)
    suffix = Path(source.name).suffix
    need(*TOOLS[suffix])
    text = problems.load(name).draw(7, 3)[30].input.decode()
    found = against(name, text, source.text, name=source.name)
    assert found.agreement == ("unknown" if suffix in (".js", ".go") else "match")


def test_only_an_array_that_the_last_line_names_is_taken_for_a_values_source(against):
    text = """n, low, high = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(n)]
days = 0
while True:
    seen, spare, moved = set(), [row[:] for row in land], False
    for start in ((r, c) for r in range(n) for c in range(n)):
        if start in seen:
            continue
        union = [start]
        seen.add(start)
        for r, c in union:
            for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                is_new = 0 <= a < n and 0 <= b < n and (a, b) not in seen
                if is_new and low <= abs(land[r][c] - land[a][b]) <= high:
                    seen.add((a, b))
                    union.append((a, b))
        moved |= len(union) > 1
        mean = -(-sum(land[r][c] for r, c in union) // len(union))
        for r, c in union:
            spare[r][c] = mean
    if not moved:
        break
    for r, c in seen:
        value = spare[r][c]
        land[r][c] = value
    days += 1
print(days)
"""
    through_a_number = against("population", LAND, text, name="a.py").divergence
    directly = against(
        "population", LAND, text, ("= value", "= spare[r][c]"), name="b.py"
    ).divergence
    assert (through_a_number.line, through_a_number.last_line) == (25, 25)
    assert (directly.line, directly.last_line) == (20, 25)
