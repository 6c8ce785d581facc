"""What can happen on a ladder. Many sets of rungs may tie for the best, so these speak of all."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.model.situation import Situations
from gridjudge.problems.ladder import ladder_of
from gridjudge.problems.ladder.mistakes import odd_gaps
from gridjudge.problems.ladder.rules import NO_WAY, Ladder, Plan, fewest_rungs, plans


class Run(NamedTuple):
    ladder: Ladder
    fewest: int

    def needs(self, feature: Callable[[Plan], bool]) -> bool:
        return self.fewest != NO_WAY and all(map(feature, plans(self.ladder, self.fewest)))


def run_of(case: Case) -> Run:
    ladder = ladder_of(case)
    return Run(ladder, fewest_rungs(ladder))


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("no new rung is needed", "가로선을 추가할 필요가 없는")
def already_home(run: Run) -> bool:
    return run.fewest == 0


@when("one to three new rungs are needed", "가로선을 1~3개 추가해야 하는")
def needs_rungs(run: Run) -> bool:
    return run.fewest > 0


@when("the answer is -1", "답이 -1인")
def no_way(run: Run) -> bool:
    return run.fewest == NO_WAY


@when("exactly three new rungs are needed", "가로선을 정확히 3개 추가해야 하는")
def needs_three(run: Run) -> bool:
    return run.fewest == 3


@when("no rung is given", "주어진 가로선이 없는")
def no_rungs(run: Run) -> bool:
    return not run.ladder.rungs


@when("the answer is 1, but three new rungs work too", "답은 1이지만 가로선 3개로도 되는")
def one_or_three(run: Run) -> bool:
    return run.fewest == 1 and any(plans(run.ladder, 3))


@when("the best result needs a new rung in the first row", "첫 행에 가로선을 놓아야 최선이 되는")
def rung_in_first_row(run: Run) -> bool:
    return run.needs(lambda plan: any(row == 0 for row, _ in plan))


@when("the best result needs a new rung in the last row", "마지막 행에 가로선을 놓아야 최선이 되는")
def rung_in_last_row(run: Run) -> bool:
    return run.needs(lambda plan: any(row == run.ladder.rows - 1 for row, _ in plan))


@when("the best result needs a new rung at line N", "N번 세로선에 가로선을 이어야 최선이 되는")
def rung_at_last_line(run: Run) -> bool:
    return run.needs(lambda plan: any(line == run.ladder.lines - 2 for _, line in plan))


@when(
    "the best result needs two new rungs in one row", "한 행에 가로선을 둘 이상 놓아야 최선이 되는"
)
def rungs_share_row(run: Run) -> bool:
    return run.needs(lambda plan: any(first[0] == then[0] for first, then in pairwise(plan)))


@when(
    "the best result needs one new rung below and to the left of another",
    "새 가로선 하나를 다른 새 가로선의 왼쪽 아래에 놓아야 최선이 되는",
)
def rung_below_left(run: Run) -> bool:
    return run.needs(lambda plan: any(then[1] < first[1] for first, then in pairwise(plan)))


@when(
    "every best result has an odd number of rungs between some two neighbouring lines",
    "어느 최선의 결과에도 가로선이 홀수 개인 세로선 사이가 있는",
)
def gap_stays_odd(run: Run) -> bool:
    return run.needs(lambda plan: odd_gaps((*run.ladder.rungs, *plan)) > 0)
