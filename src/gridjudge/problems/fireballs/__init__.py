"""Fireballs: they fly over a grid that wraps, and split where they meet. What mass is left?"""

from collections.abc import Iterable, Sequence

from gridjudge.grid.case import Case
from gridjudge.grid.layout import Layout, Line, Number, Records, Role, Unique
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Frames, Technique, Tier
from gridjudge.problems.fireballs import rules
from gridjudge.text import Noun, Text

__all__ = ["frames", "solve"]

MAX_MASS = MAX_SPEED = MAX_ROUNDS = 1000
FIREBALL = Noun("fireball", "파이어볼")
_MAX_SIDE = 100


def flight_of(case: Case) -> tuple[int, rules.Sky, int]:
    """The size, the fireballs and the number of rounds, as the rules take them."""
    sky: rules.Sky = {}
    for row, column, *ball in case.records:
        sky.setdefault((row - 1, column - 1), []).append(rules.Fireball(*ball))
    return case.grid.rows, sky, case.numbers["K"]


class _Fireballs(GridProblem):
    number = 20056
    title = Text("Fireballs", "마법사 상어와 파이어볼")
    aliases = ("파이어볼",)
    short_titles = (
        "상어와 파이어볼",
        "상어 파이어볼",
        "마법사 상어 파이어볼",
        "fireball",
        "wizard shark and fireball",
    )
    similar_titles = ("마법사 상어와 파이어스톰",)
    techniques = (Technique.SIMULATION, Technique.DIRECTIONS)
    difficulty = 5
    tier = Tier.GOLD_4
    in_workbook = True
    seconds = 1
    megabytes = 512
    layout = Layout(
        Line(
            Number("N", 4, 50, Role.SIDE, argument="size", reach=(1, _MAX_SIDE)),
            Number("M", 0, 2500, Role.RECORDS, reach=(0, _MAX_SIDE**2)),
            Number("K", 1, MAX_ROUNDS, argument="rounds", reach=(0, 10**9)),
        ),
        Records(
            Number("r", 1, 50, Role.ROW),
            Number("c", 1, 50, Role.COLUMN),
            Number("m", 1, MAX_MASS, reach=(1, 10**6)),
            Number("s", 1, MAX_SPEED, reach=(0, 10**9)),
            Number("d", 0, 7),
            noun=FIREBALL,
            unique=(Unique("r", "c"),),
        ),
        max_cells=_MAX_SIDE**2,
    )

    def by_rules(self, case: Case) -> int:
        return rules.mass_left(*flight_of(case))


PROBLEM = _Fireballs()


def solve(size: int, fireballs: Iterable[Sequence[int]], rounds: int) -> int:
    """The mass left after `rounds` on a grid of `size` by `size` cells.

    As in the input, a fireball is `(row, column, mass, speed, direction)`, with cells from 1.
    """
    return PROBLEM.answer(PROBLEM.case_from(None, fireballs, N=size, K=rounds))


def frames(size: int, fireballs: Iterable[Sequence[int]], rounds: int) -> Frames:
    """Each cell's mass: at the start, and after each move and split while the total can change."""
    return PROBLEM.frames(PROBLEM.case_from(None, fireballs, N=size, K=rounds))
