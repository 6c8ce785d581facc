"""Snake: it crawls, eats apples and turns on a timetable. In which second does it crash?"""

from collections.abc import Iterable
from itertools import compress, count, pairwise

from gridjudge.grid.case import Case
from gridjudge.grid.layout import CellList, Layout, Line, Number, Records, Role
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Condition, Frames, Technique, Tier
from gridjudge.problems.snake import rules
from gridjudge.text import Text

__all__ = ["frames", "solve"]

LETTERS = "LD"
MAX_APPLES = MAX_TURNS = 100
LAST_SECOND = 10_000


def game_of(case: Case) -> tuple[int, set[tuple[int, int]], dict[int, str]]:
    """The size, the apples and the turns, as the rules take them."""
    size = case.grid.rows
    apples = {divmod(index, size) for index in compress(count(), case.grid.cells)}
    return size, apples, {second: LETTERS[letter] for second, letter in case.records}


def _apple_under_snake(case: Case) -> Text | None:
    if not case.grid.cells[0]:
        return None
    return Text(
        "There is an apple at (1, 1), where the snake starts.",
        "뱀이 출발하는 (1, 1) 칸에 사과가 있습니다.",
    )


def _turns_out_of_order(case: Case) -> Text | None:
    for turn, ((earlier, _), (later, _)) in enumerate(pairwise(case.records), 2):
        if later <= earlier:
            return Text(
                f"X must increase, but turn {turn} has X = {later} after X = {earlier}.",
                f"X는 점점 커져야 하는데 {turn}번째 방향 전환에서 {earlier} 다음에 {later}입니다.",
            )
    return None


class _Snake(GridProblem):
    number = 3190
    title = Text("Snake", "뱀")
    namesakes = ((10875, "뱀"),)
    similar_titles = ("뱀과 사다리 게임", "뱀파이어")
    techniques = (Technique.SIMULATION, Technique.QUEUE, Technique.DIRECTIONS)
    difficulty = 4
    tier = Tier.GOLD_4
    in_workbook = True
    seconds = 1
    megabytes = 128
    layout = Layout(
        Line(Number("N", 2, 100, Role.SIDE, argument="size", reach=(1, 3000))),
        Line(Number("K", 0, MAX_APPLES, Role.LISTED_CELLS, reach=(0, 100_000))),
        CellList(),
        Line(Number("L", 1, MAX_TURNS, Role.RECORDS, reach=(0, 100_000))),
        Records(Number("X", 1, LAST_SECOND, reach=(1, 10**6)), Number("C", 0, 1, alphabet=LETTERS)),
        max_cells=3000**2,
    )
    conditions = (
        Condition(
            Text(
                "The apples lie on different cells, and none on (1, 1).",
                "사과는 모두 다른 칸에 있고, (1, 1)에는 없습니다.",
            ),
            _apple_under_snake,
        ),
        Condition(
            Text("X increases from each turn to the next.", "X는 증가하는 순서로 주어집니다."),
            _turns_out_of_order,
            essential=True,
        ),
    )

    def by_rules(self, case: Case) -> int:
        return rules.second_of_crash(*game_of(case))


PROBLEM = _Snake()


def solve(size: int, apples: Iterable[tuple[int, int]], turns: Iterable[tuple[int, str]]) -> int:
    """The second in which the snake crashes on a board of `size` by `size` cells.

    As in the input, an apple is `(row, column)` counted from 1, and a turn is `(second, "L")` for
    left or `(second, "D")` for right.
    """
    return PROBLEM.answer(_case(size, apples, turns))


def frames(
    size: int, apples: Iterable[tuple[int, int]], turns: Iterable[tuple[int, str]]
) -> Frames:
    """The start, then each second up to the crash. A cell is 0, 1 (apple) or 2 (snake)."""
    return PROBLEM.frames(_case(size, apples, turns))


def _case(size: int, apples: Iterable[tuple[int, int]], turns: Iterable[tuple[int, str]]) -> Case:
    from gridjudge.grid.arguments import as_listed_grid, as_records

    grid = as_listed_grid(size, apples, PROBLEM.layout)
    return Case(grid, {}, as_records(turns, PROBLEM.layout))
