"""What can happen in a lab. Many choices may tie for the best, so these speak of all of them."""

from collections.abc import Callable, Iterable
from itertools import combinations
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, sides
from gridjudge.model.situation import Situations
from gridjudge.problems.lab.kernel import Trials, all_trials, best_of
from gridjudge.problems.lab.rules import NEW_WALLS, Lab, lab_in, safe_cells


class Run(NamedTuple):
    lab: Lab
    trials: Trials
    safe: int


def run_of(case: Case) -> Run:
    lab = lab_in(case.grid.lists())
    trials = all_trials(lab.free, NEW_WALLS)
    return Run(lab, trials, best_of(lab, trials).safe)


def _needs_one_of(run: Run, sets_of_trials: Iterable[int]) -> bool:
    """Whether all the other trials keep fewer cells safe than the best."""
    others = run.trials.every
    for trials in sets_of_trials:
        others &= ~trials
    return best_of(run.lab, run.trials._replace(every=others)).safe < run.safe


def _needs_two_walls(run: Run, related: Callable[[Cell, Cell], bool]) -> bool:
    walling, pairs = run.trials.walling, combinations(run.lab.free, 2)
    return _needs_one_of(run, (walling[a] & walling[b] for a, b in pairs if related(a, b)))


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("no cell can be kept safe", "안전한 칸을 하나도 남길 수 없는")
def nothing_safe(run: Run) -> bool:
    return run.safe == 0


@when("some cell can be kept safe", "안전한 칸을 남길 수 있는")
def something_safe(run: Run) -> bool:
    return run.safe > 0


@when("exactly three cells are free", "빈칸이 정확히 3개인")
def three_free(run: Run) -> bool:
    return len(run.lab.free) == NEW_WALLS


@when("a cell is safe without any new wall", "벽을 세우지 않아도 안전한 칸이 있는")
def already_safe(run: Run) -> bool:
    return bool(safe_cells(run.lab, ()))


@when("two new walls would keep more cells safe than three", "벽을 2개만 세우는 편이 더 나은")
def two_walls_better(run: Run) -> bool:
    return best_of(run.lab, all_trials(run.lab.free, NEW_WALLS - 1)).safe > run.safe


@when(
    "the answer would be greater if only the first virus spread",
    "첫 번째 바이러스만 퍼진다면 답이 더 커지는",
)
def later_virus_matters(run: Run) -> bool:
    return best_of(run.lab._replace(viruses=run.lab.viruses[:1]), run.trials).safe > run.safe


@when(
    "the best result needs a wall on the first free cell", "첫 번째 빈칸에 벽을 세워야 최선이 되는"
)
def wall_on_first(run: Run) -> bool:
    return _needs_one_of(run, [run.trials.walling[run.lab.free[0]]])


@when("the best result needs a wall on the last free cell", "마지막 빈칸에 벽을 세워야 최선이 되는")
def wall_on_last(run: Run) -> bool:
    return _needs_one_of(run, [run.trials.walling[run.lab.free[-1]]])


@when(
    "the best result needs a wall that touches no virus",
    "바이러스와 맞닿지 않은 칸에 벽을 세워야 최선이 되는",
)
def wall_away_from_virus(run: Run) -> bool:
    beside = {side for virus in run.lab.viruses for side in sides(virus)}
    return _needs_one_of(run, (run.trials.walling[c] for c in run.lab.free if c not in beside))


@when("the best result needs two new walls in one row", "한 행에 벽을 2개 이상 세워야 최선이 되는")
def walls_share_row(run: Run) -> bool:
    return _needs_two_walls(run, lambda first, second: first[0] == second[0])


@when(
    "the best result needs one new wall below and to the left of another",
    "새 벽 하나를 다른 새 벽의 왼쪽 아래에 세워야 최선이 되는",
)
def wall_below_left(run: Run) -> bool:
    return _needs_two_walls(run, lambda first, second: second[1] < first[1])
