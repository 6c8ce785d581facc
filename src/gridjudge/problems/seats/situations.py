"""What can happen while a class sits down."""

from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.model.situation import Situations
from gridjudge.problems.seats import likes_in
from gridjudge.problems.seats.rules import Merit, liked_neighbours, turns


class Run(NamedTuple):
    pupils: list[int]
    choices: list[tuple[Merit, list[Merit]]]  # the seat taken, and all that were free
    liked_at_end: list[int]


def run_of(case: Case) -> Run:
    likes = likes_in(case)
    taken = list(turns(case.grid.rows, likes))
    at_end = liked_neighbours({turn.pupil: turn.seat for turn in taken}, likes)
    choices = [(turn.merits[turn.seat], list(turn.merits.values())) for turn in taken]
    return Run(list(likes), choices, list(at_end.values()))


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("the pupils do not come in the order of their numbers", "학생이 번호순으로 들어오지 않는")
def out_of_order(run: Run) -> bool:
    return run.pupils != sorted(run.pupils)


@when("a pupil ends with no liked neighbour", "끝내 이웃에 좋아하는 학생이 없는 학생이 있는")
def scores_nothing(run: Run) -> bool:
    return 0 in run.liked_at_end


@when(
    "a pupil must take a seat with no liked and no free neighbour",
    "학생이 이웃에 좋아하는 학생도 빈자리도 없는 자리에 앉아야 하는",
)
def hemmed_in(run: Run) -> bool:
    return any(best == (0, 0) for best, _ in run.choices)


@when(
    "a pupil passes over a seat with more free neighbours to sit by liked ones",
    "학생이 이웃한 빈자리가 더 많은 자리를 두고 좋아하는 학생 옆에 앉는",
)
def liked_outrank_free(run: Run) -> bool:
    return any(free > best[1] for best, merits in run.choices for _, free in merits)


@when(
    "free neighbours break a pupil's tie between seats beside liked ones",
    "좋아하는 학생 옆의 자리끼리 비겨서 이웃한 빈자리 수로 가려지는",
)
def free_break_tie(run: Run) -> bool:
    return any(0 < best[0] == m[0] and m < best for best, merits in run.choices for m in merits)


@when("a pupil ends with exactly three liked neighbours", "100점을 얻는 학생이 있는")
def scores_hundred(run: Run) -> bool:
    return 3 in run.liked_at_end


@when("a pupil ends with four liked neighbours", "1,000점을 얻는 학생이 있는")
def scores_thousand(run: Run) -> bool:
    return 4 in run.liked_at_end
