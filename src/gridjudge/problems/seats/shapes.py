"""Classes, named by who likes whom. A shape speaks of pupils by their turns, counted from 0."""

from collections.abc import Callable, Iterable
from itertools import chain

from gridjudge.grid.case import Case, Record
from gridjudge.grid.geometry import sides
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.seats.rules import Likes, turns

LIKED = 4


def strangers(rng: Rng, size: int, _: int) -> Case:
    """Anyone likes anyone."""
    return _class(rng, size, lambda turn: ())


def queue(rng: Rng, size: int, _: int) -> Case:
    """They like those who come just before and after them, and so sit in clusters."""
    span = rng.between(2, 5)
    return _class(rng, size, lambda turn: rng.shuffled(range(turn - span, turn + span + 1)))


def early_birds(rng: Rng, size: int, _: int) -> Case:
    """They like those who are still to come, so free seats and ties decide."""
    return _class(rng, size, lambda turn: rng.shuffled(range(turn, turn + 2 * size)))


def idols(rng: Rng, size: int, _: int) -> Case:
    """All like the same few, beside whom there is soon no seat left."""
    few = rng.shuffled(range(size * size))[: rng.between(LIKED, 7)]
    return _class(rng, size, lambda turn: rng.shuffled(few))


def lucky(rng: Rng, size: int, _: int) -> Case:
    """They like whoever will sit down beside them later, which moves nobody and scores high."""
    likes: Likes = {
        turn: rng.shuffled(range(max(0, turn - size), turn))[: rng.between(0, 2)]
        for turn in range(size * size)
    }
    seats = [turn.seat for turn in turns(size, likes)]
    turn_at = {seat: turn for turn, seat in enumerate(seats)}

    def wishes(turn: int) -> Iterable[int]:
        later = [turn_at[side] for side in sides(seats[turn]) if turn_at.get(side, 0) > turn]
        return *likes[turn], *later, *range(turn + 1, turn + 1 + LIKED)

    return _class(rng, size, wishes)


def _class(rng: Rng, size: int, wishes: Callable[[int], Iterable[int]]) -> Case:
    """Each likes the first four of its `wishes` that it can, and failing those anyone."""
    count = size * size
    numbers = range(1, count + 1) if rng.chance(0.2) else rng.shuffled(range(1, count + 1))
    anyone = iter(lambda: rng.between(0, count - 1), None)
    lines = (_line(chain([turn], wishes(turn), anyone), range(count)) for turn in range(count))
    return Case.on_board(size, size, (tuple(numbers[turn] for turn in line) for line in lines))


def _line(wanted: Iterable[int], pupils: range) -> Record:
    """The first five different `pupils` among those `wanted`."""
    line: list[int] = []
    for pupil in wanted:
        if pupil in pupils and pupil not in line:
            line.append(pupil)
        if len(line) > LIKED:
            break
    return tuple(line)


def make_valid(case: Case) -> Case:
    """Renumber those who find a seat, and fill their lines up with the lowest numbers."""
    pupils = range(1, len(case.grid.cells) + 1)
    seated = case.records[: len(pupils)]
    new = {old: number for number, (old, *_) in enumerate(sorted(seated), 1)}
    lines = ([new[old] for old in record if old in new] for record in seated)
    return case.with_records(_line(chain(line, pupils), pupils) for line in lines)


SHAPES = (strangers, queue, early_birds, idols, lucky)

INPUTS = Inputs(
    SHAPES,
    suite=(
        *entries(SHAPES, (3, 3), (4, 4), tests=5),
        *entries(SHAPES, (19, 19), (20, 20)),
        SuiteEntry(strangers, 20, 20, seed=1),
    ),
    fingerprint="fd91d530e97d4744",
    make_valid=make_valid,
)
