"""Start taxi: it serves the nearest passenger first, and earns fuel. How much is left?"""

from collections.abc import Iterable, Sequence

from gridjudge.grid.case import Case, GridLike
from gridjudge.grid.geometry import cells_with
from gridjudge.grid.layout import Cells, Layout, Line, Number, Records, Role, Unique
from gridjudge.model.conditions import positions_hold
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Condition, Frames, Technique, Tier
from gridjudge.problems.taxi import rules
from gridjudge.problems.taxi.rules import STREET, WALL, Day
from gridjudge.text import Noun, Text

__all__ = ["frames", "solve"]

MAX_FUEL = 500_000
_PASSENGER = Noun("passenger", "승객", "명")
_MAX_SIDE = 40


def day_of(case: Case) -> Day:
    """As the rules take it, with rows and columns counted from 0."""
    streets = rules.linked(cells_with(STREET, case.grid.lists()))
    passengers = {(r1 - 1, c1 - 1): (r2 - 1, c2 - 1) for r1, c1, r2, c2 in case.records}
    return Day(
        streets, (case.numbers["r"] - 1, case.numbers["c"] - 1), passengers, case.numbers["F"]
    )


def _position(row: str, column: str) -> tuple[Number, Number]:
    return Number(row, 1, 20, Role.ROW), Number(column, 1, 20, Role.COLUMN)


def _goes_nowhere(case: Case) -> Text | None:
    for count, record in enumerate(case.records, 1):
        if record[:2] == record[2:]:
            return Text(
                "The pickup and the destination of {who} are both {cell}.",
                "{who}의 출발지와 목적지가 모두 {cell}입니다.",
            ).format(who=_PASSENGER.numbered(count), cell=record[:2])
    return None


class _Taxi(GridProblem):
    number = 19238
    title = Text("Start taxi", "스타트 택시")
    techniques = (Technique.SIMULATION, Technique.BFS)
    difficulty = 8
    tier = Tier.GOLD_2
    in_workbook = True
    seconds = 1
    megabytes = 512
    layout = Layout(
        Line(
            Number("N", 2, 20, Role.SIDE, reach=(2, _MAX_SIDE)),
            Number("M", 1, 400, Role.RECORDS, reach=(1, _MAX_SIDE**2)),
            Number("F", 1, MAX_FUEL, argument="fuel", reach=(0, 10**9)),
        ),
        Cells(STREET, WALL),
        Line(*_position("r", "c")),
        Records(
            *_position("r1", "c1"),
            *_position("r2", "c2"),
            noun=_PASSENGER,
            unique=(Unique("r1", "c1", essential=True),),
        ),
        max_cells=_MAX_SIDE**2,
    )
    conditions = (
        positions_hold(
            STREET,
            layout,
            Text(
                "The taxi, the pickups and the destinations are all on streets.",
                "택시와 출발지, 목적지는 모두 길 위에 있습니다.",
            ),
            essential=True,
        ),
        Condition(
            Text(
                "Nobody's destination is their own pickup.",
                "목적지가 자기 출발지와 같은 승객은 없습니다.",
            ),
            _goes_nowhere,
            essential=True,
        ),
    )

    def by_rules(self, case: Case) -> int:
        return rules.fuel_left(day_of(case))


PROBLEM = _Taxi()


def solve(grid: GridLike, r: int, c: int, fuel: int, passengers: Iterable[Sequence[int]]) -> int:
    """The fuel that is left in the end, or -1. The grid is square: 0 a street, 1 a wall.

    As in the input, rows and columns count from 1. The taxi starts on row `r` and column `c`, and
    a passenger is `(r1, c1, r2, c2)`: the pickup, then the destination.
    """
    return PROBLEM.answer(PROBLEM.case_from(grid, passengers, r=r, c=c, F=fuel))


def frames(
    grid: GridLike, r: int, c: int, fuel: int, passengers: Iterable[Sequence[int]]
) -> Frames:
    """The start, then each drive to a pickup or a destination. A waiting passenger's cell is 2."""
    return PROBLEM.frames(PROBLEM.case_from(grid, passengers, r=r, c=c, F=fuel))
