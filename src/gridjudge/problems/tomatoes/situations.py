"""What can happen as the tomatoes ripen."""

from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, cells_with, sides
from gridjudge.model.situation import Situations
from gridjudge.problems.tomatoes.rules import RIPE, UNRIPE, VACANT, ripening


class Run(NamedTuple):
    ripe: set[Cell]  # at the start, like the next two
    unripe: set[Cell]
    vacant: set[Cell]
    days: list[list[Cell]]  # the tomatoes that ripen on day 1, on day 2, and so on
    left: set[Cell]  # those that never do


def run_of(case: Case) -> Run:
    ripe, unripe, vacant = (cells_with(kind, case.grid.lists()) for kind in (RIPE, UNRIPE, VACANT))
    days = list(ripening(ripe, unripe))[1:]
    return Run(ripe, unripe, vacant, days, unripe.difference(*days))


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("no tomato is unripe at the start", "처음부터 덜 익은 토마토가 없는")
def all_ripe(run: Run) -> bool:
    return not run.unripe


@when("no tomato is ripe at the start", "처음에 익은 토마토가 없는")
def none_ripe(run: Run) -> bool:
    return not run.ripe


@when("several tomatoes are ripe at the start", "처음에 익은 토마토가 여럿인")
def several_ripe(run: Run) -> bool:
    return len(run.ripe) > 1


@when("a cell is vacant", "빈칸이 있는")
def vacant_cell(run: Run) -> bool:
    return bool(run.vacant)


@when("every tomato ends up ripe", "결국 모든 토마토가 익는")
def ends_ripe(run: Run) -> bool:
    return not run.left


@when("some tomato never ripens", "끝내 익지 않는 토마토가 있는")
def never_ripens(run: Run) -> bool:
    return bool(run.left)


@when("some tomatoes ripen while others never do", "일부는 새로 익고 일부는 끝내 익지 않는")
def partly_ripens(run: Run) -> bool:
    return bool(run.days and run.left)


@when("every unripe tomato ripens, in a day or more", "하루 이상 걸려 모든 토마토가 익는")
def ripens(run: Run) -> bool:
    return bool(run.days) and not run.left


@when("the ripening takes exactly one day", "정확히 하루 만에 모든 토마토가 익는")
def one_day(run: Run) -> bool:
    return ripens(run) and len(run.days) == 1


@when(
    "two tomatoes ripen the same neighbour in one night", "두 토마토가 같은 날 같은 토마토를 익히는"
)
def reached_twice(run: Run) -> bool:
    nights = zip([run.ripe, *map(set, run.days)], run.days, strict=False)
    return any(len(ripe.intersection(sides(cell))) > 1 for ripe, day in nights for cell in day)


@when("vacant cells delay the last day", "빈칸을 돌아가느라 다 익는 날이 늦어지는")
def detour(run: Run) -> bool:
    unhindered = list(ripening(run.ripe, run.unripe | run.vacant))
    return ripens(run) and not run.unripe.difference(*unhindered[: len(run.days)])


@when(
    "the last day comes sooner than the first ripe tomato alone would bring it",
    "첫 번째 익은 토마토 혼자 퍼질 때보다 빨리 다 익는",
)
def later_source_matters(run: Run) -> bool:
    alone = list(ripening(set(sorted(run.ripe)[:1]), run.unripe))
    return ripens(run) and bool(run.unripe.difference(*alone[: len(run.days) + 1]))
