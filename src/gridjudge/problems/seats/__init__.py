"""Shark primary school: pupils pick seats beside those whom they like. How happy do they end?"""

from collections.abc import Iterable, Sequence

from gridjudge.grid.case import Case
from gridjudge.grid.layout import Layout, Line, Number, Records, Role, Unique
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.simulation import Condition, Frames, Technique, Tier
from gridjudge.problems.seats import rules
from gridjudge.text import Noun, Text

__all__ = ["frames", "solve"]

_MAX_SIDE = 50


def likes_in(case: Case) -> rules.Likes:
    return {pupil: liked for pupil, *liked in case.records}


def _number_repeated(case: Case) -> Text | None:
    for record in case.records:
        if len(set(record)) < len(record):
            return Text(
                "The line of pupil {pupil} names pupil {repeated} more than once.",
                "{pupil}번 학생의 줄에 {repeated}번 학생이 두 번 이상 나옵니다.",
            ).format(pupil=record[0], repeated=max(record, key=record.count))
    return None


class _Seats(GridProblem):
    number = 21608
    title = Text("Shark primary school", "상어 초등학교")
    short_titles = ("상어 초등", "shark elementary school", "shark elementary", "shark school")
    similar_titles = ("상어 중학교",)
    techniques = (Technique.SIMULATION,)
    difficulty = 3
    tier = Tier.GOLD_5
    in_workbook = True
    seconds = 1
    megabytes = 1024
    layout = Layout(
        Line(Number("N", 3, 20, Role.SIDE, argument="size", reach=(3, _MAX_SIDE))),
        Records(
            *(Number(name, 1, 400, Role.ID) for name in "PABCD"),
            noun=Noun("pupil", "학생", "명"),
            unique=(Unique("P", essential=True),),
        ),
        max_cells=_MAX_SIDE**2,
    )
    conditions = (
        Condition(
            Text("The five numbers of a line all differ.", "한 줄의 다섯 수는 모두 다릅니다."),
            _number_repeated,
            essential=True,
        ),
    )

    def by_rules(self, case: Case) -> int:
        return rules.final_score(case.grid.rows, likes_in(case))


PROBLEM = _Seats()


def solve(size: int, pupils: Iterable[Sequence[int]]) -> int:
    """The total score in a room of `size` by `size` seats.

    `pupils` are in the order of coming in. Each is its number, from 1, and the four that it likes.
    """
    return PROBLEM.answer(PROBLEM.case_from(None, pupils, N=size))


def frames(size: int, pupils: Iterable[Sequence[int]]) -> Frames:
    """The empty room, the room after each pupil, then the scores. A cell is a pupil's number."""
    return PROBLEM.frames(PROBLEM.case_from(None, pupils, N=size))
