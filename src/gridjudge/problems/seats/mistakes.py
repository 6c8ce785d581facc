"""How solutions of Shark primary school go wrong."""

from collections.abc import Callable
from functools import partial

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, by_cell, sides
from gridjudge.model.mistake import Mistake
from gridjudge.problems.seats import likes_in
from gridjudge.problems.seats.rules import Merit, score, turns

# From the merits of the free seats, the seat taken last and the room's size, to a seat or none.
Choose = Callable[[dict[Cell, Merit], Cell, int], Cell | None]


def seats_by(choose: Choose, case: Case) -> int:
    """The room is a grid here, as in a program: whoever takes a taken seat replaces its pupil."""
    room, likes, last = by_cell(case.grid.lists()), likes_in(case), (0, 0)
    for pupil, liked in likes.items():
        free = {seat: [room.get(s) for s in sides(seat)] for seat in room if not room[seat]}
        merits = {s: (sum(p in liked for p in near), near.count(0)) for s, near in free.items()}
        if seat := choose(merits, last, case.grid.rows):
            room[seat], last = pupil, seat
    return score({pupil: seat for seat, pupil in room.items() if pupil}, likes)


def starts_at_zero(fallback: Callable[[Cell, int], Cell | None]) -> Choose:
    def choose(merits: dict[Cell, Merit], last: Cell, size: int) -> Cell | None:
        best = max(merits, key=merits.__getitem__)
        return best if any(merits[best]) else fallback(last, size)

    return choose


def keeps_old_free_count(highest: bool, merits: dict[Cell, Merit], best: Cell, _: int) -> Cell:
    """A win on liked neighbours leaves the count of free ones alone, or at most raises it."""
    most_liked = most_free = -1
    for seat, (liked, free) in merits.items():
        if liked > most_liked:
            best, most_liked, most_free = seat, liked, max(most_free, free if highest else -1)
        elif liked == most_liked and free > most_free:
            best, most_free = seat, free
    return best


def scores_by_line(case: Case) -> int:
    likes = likes_in(case)
    seating = {turn.pupil: turn.seat for turn in turns(case.grid.rows, likes)}
    return score(seating, dict(enumerate(likes.values(), 1)))


_FALLBACKS: tuple[Callable[[Cell, int], Cell | None], ...] = (
    lambda last, size: (0, 0),
    lambda last, size: None,  # Row 0 of a room that counts from 1.
    lambda last, size: (size - 1, size - 1),  # Python's index -1.
    lambda last, size: last,
)

MISTAKES = (
    Mistake(
        "no-seat-chosen",
        "When no free seat has a liked or a free neighbour, your search picks none of them. Look "
        "at the values that your best counts start from.",
        "어느 빈자리에도 이웃에 좋아하는 학생이나 빈자리가 없으면 그중 아무 자리도 고르지 "
        "못합니다. 최댓값을 담는 변수의 초깃값을 살펴보세요.",
        tuple(partial(seats_by, starts_at_zero(fallback)) for fallback in _FALLBACKS),
    ),
    Mistake(
        "stale-free-count",
        "After a seat wins on liked neighbours, later seats are compared with a count of free "
        "neighbours that is not that seat's. Look at what you update when you find a better seat.",
        "좋아하는 학생이 더 많은 자리를 찾은 뒤에도, 빈자리 수는 그 자리의 것이 아닌 값과 "
        "비교합니다. 더 좋은 자리를 찾았을 때 무엇을 갱신하는지 살펴보세요.",
        tuple(partial(seats_by, partial(keeps_old_free_count, high)) for high in (False, True)),
    ),
    Mistake(
        "likes-by-line",
        "Pupil k is scored by the likes of the k-th pupil to come in. The pupils come in any "
        "order; look at how you find a pupil's likes when you score.",
        "k번 학생의 점수를 k번째로 들어온 학생의 목록으로 계산합니다. 학생은 번호순으로 들어오지 "
        "않을 수 있습니다. 점수를 계산할 때 좋아하는 학생 목록을 어떻게 찾는지 살펴보세요.",
        (scores_by_line,),
    ),
)
