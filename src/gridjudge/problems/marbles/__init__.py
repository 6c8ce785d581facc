"""Marble escape 2: tilt a board so that the red marble drops through the hole, and blue stays."""

from collections.abc import Sequence

from gridjudge.grid.case import Case
from gridjudge.grid.layout import Cells, Layout, Line, sizes
from gridjudge.model.conditions import grid_holds
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Condition, Frames, Technique, Tier
from gridjudge.problems.marbles import rules
from gridjudge.text import Noun, Text

__all__ = ["frames", "solve"]

ALPHABET = ".#ORB"
FLOOR, WALL, HOLE, RED, BLUE = range(len(ALPHABET))

PIECES = {
    HOLE: Text("hole", "구멍"),
    RED: Text("red marble", "빨간 구슬"),
    BLUE: Text("blue marble", "파란 구슬"),
}


def _exactly_one(piece: int) -> Condition:
    (en, ko), letter = PIECES[piece], ALPHABET[piece]
    noun = Noun(f"{en} ({letter})", f"{ko}({letter})", plural=f"{en}s ({letter})")
    return grid_holds(noun, [piece], 1, 1, essential=True)


class _Marbles(GridProblem):
    number = 13460
    title = Text("Marble escape 2", "구슬 탈출 2")
    short_titles = ("bead escape 2",)
    similar_titles = ("구슬 탈출", "구슬 탈출 3", "구슬 탈출 4")
    techniques = (Technique.SIMULATION, Technique.BFS)
    difficulty = 9
    tier = Tier.GOLD_1
    in_workbook = True
    seconds = 2
    megabytes = 512
    layout = Layout(
        Line(*sizes("N", "M", 3, 10, reach=(3, 1000))),
        Cells(FLOOR, BLUE, border=WALL, alphabet=ALPHABET),
        min_cells=15,  # Smaller boards have no room for the three pieces.
        max_cells=10**6,
    )
    conditions = tuple(map(_exactly_one, PIECES))

    def by_rules(self, case: Case) -> int:
        return rules.fewest_tilts(case.grid.strings(ALPHABET))


PROBLEM = _Marbles()


def solve(board: Sequence[str]) -> int:
    """The fewest tilts that sink red and not blue; -1 if ten are not enough.

    `board` is a list of rows, such as `["#####", "#ROB#", "#####"]`.
    """
    return PROBLEM.answer(PROBLEM.case_from(board))


def frames(board: Sequence[str]) -> Frames:
    """The start, then each winning tilt; without a win, each round of the search."""
    return PROBLEM.frames(PROBLEM.case_from(board))
