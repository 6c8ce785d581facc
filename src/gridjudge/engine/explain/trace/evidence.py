"""Deciding, from runs on the samples, which snapshots are the simulation's steps.

A program holds many arrays and passes many points, and on one input some of them resemble the right
run by chance. So a place counts for one of two reasons only:

- It is passed once a step, and follows the right run from end to end on most samples.
- The program is wrong too often for that. But the place is the end of a loop's turn, the array
  starts as the input, and the first turn changes much the same cells as the first step.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from gridjudge.engine.explain.trace.snapshots import Observation, Place, differences
from gridjudge.engine.explain.trace.witness import VIEWS, View, Witness
from gridjudge.grid.geometry import sides
from gridjudge.model.story import EXACT, Convention, Tracking
from gridjudge.run.cancellation import raise_if_cancelled
from gridjudge.run.tracing import ends_a_turn

# A loop may need a last turn or two to see that the run is over.
SPARE_TURNS = 2
_MIN_RUNS, _MIN_LONG_RUNS = 4, 2
_MOST, _NEARLY_ALL = 0.6, 0.85
_DIGIT_ZERO, _MAX_CHARACTER = ord("0"), 128

Runs = Sequence[Observation]


class _Record(NamedTuple):
    """How a witness did on the samples."""

    witness: Witness
    followed: list[Observation]
    right_changes: int


class _Likeness(NamedTuple):
    """How a witness's first changes on the samples compare with the right ones."""

    same_cells: float  # Of the cells that change in either, the share that change in both.
    due_cells: float  # Of those that should change, the share that do.
    is_nearer: bool  # Whether its values have come most of the way to the right ones.
    errors: int


def witnesses(runs: Runs, tracking: Tracking) -> list[Witness]:
    """Those that the evidence supports best, and equally well. The likeliest is first."""
    places = dict.fromkeys(place for run in runs for place in run.sightings)
    skips = range(3 if tracking.by_changes else 2)
    starts = list(
        product((place for place in places if place.is_final or _changes(place, runs)), skips)
    )
    paced = [start for start in starts if _keeps_pace(*start, runs)]
    records = (_record(witness, runs) for witness in _readings(paced, runs, tracking))
    if proven := [record for record in records if _follows_runs(record, runs)]:
        found = _best(proven)
    else:
        turns = [start for start in starts if _may_end_steps(*start)]
        found = _resembling(_readings(turns, runs, tracking), runs)
    return [witness._replace(is_doubted=_is_doubted(witness, runs)) for witness in found]


def _readings(starts: list[tuple[Place, int]], runs: Runs, tracking: Tracking) -> Iterator[Witness]:
    for place, skipped in starts:
        raise_if_cancelled()
        values = _values_at(place, runs)
        for view, convention in product(_views(values), _conventions(values, tracking)):
            witness = Witness(place, skipped, view, convention)
            if (
                place.is_final == bool(convention.at_step)
                and (not convention.spent or _leaves_spent_cells(witness, runs))
                and (not view.is_transposed or _is_transposed(witness, runs))
            ):
                yield witness


def _is_transposed(witness: Witness, runs: Runs) -> bool:
    """Only the input can show that: mixing up rows and columns later on is a common fault."""
    upright = witness._replace(view=witness.view._replace(is_transposed=False))
    return sum(witness.agrees(run, 0) > upright.agrees(run, 0) for run in runs) >= len(runs) / 3


def _leaves_spent_cells(witness: Witness, runs: Runs) -> bool:
    """In a program that usually keeps them up to date, a stale one is worth pointing out."""
    strict = witness._replace(convention=EXACT)
    return sum(strict.agrees(run, run.right.changing()[0]) for run in runs) < len(runs) / 2


def _is_in_step(place: Place, skipped: int, run: Observation) -> bool:
    turns = len(run.sightings.get(place, ())) - skipped - 1
    return 0 <= turns - run.right.last <= SPARE_TURNS


def _keeps_pace(place: Place, skipped: int, runs: Runs) -> bool:
    """Whether it is passed once a step on several samples, and on most with the right answer."""
    in_step = [run for run in runs if _is_in_step(place, skipped, run)]
    return len(in_step) >= _MIN_RUNS and _answered(in_step) >= _MOST * _answered(runs)


def _answered(runs: Runs) -> int:
    return sum(run.has_right_answer for run in runs)


def _changes(place: Place, runs: Runs) -> bool:
    return any(len({seen.snapshot for seen in run.sightings.get(place, ())}) > 1 for run in runs)


def _values_at(place: Place, runs: Runs) -> set[float]:
    sightings = (seen for run in runs for seen in run.sightings.get(place, ()))
    return set[float]().union(*{row for seen in sightings for row in seen.snapshot or ()})


def _views(values: set[float]) -> Sequence[View]:
    if {_DIGIT_ZERO, _DIGIT_ZERO + 1} <= values and max(values) < _MAX_CHARACTER:
        return [*VIEWS, *(view._replace(zero=_DIGIT_ZERO) for view in VIEWS)]
    return VIEWS


def _conventions(values: set[float], tracking: Tracking) -> Iterable[Convention]:
    """Of those that read these values alike, only the strictest."""
    values = values | {value - _DIGIT_ZERO for value in values if value >= _DIGIT_ZERO}
    different: dict[object, Convention] = {}
    for each in tracking.conventions:
        different.setdefault((each.spent, each.at_step, *map(each.read, values)), each)
    return different.values()


def _record(witness: Witness, runs: Runs) -> _Record:
    followed, right_changes = [], 0
    for run in runs:
        # What is passed over must be the start, or a program that lags would seem to be right.
        if witness.skipped and not witness.agrees(run, 0):
            continue
        if agreed := witness.agreed(run):
            right_changes += sum(index <= agreed for index in run.right.changing())
        if agreed == run.right.last and _is_in_step(witness.place, witness.skipped, run):
            followed.append(run)
    return _Record(witness, followed, right_changes)


def _follows_runs(record: _Record, runs: Runs) -> bool:
    """A wrong grid may end in the right answer, so not all of those runs need be followed. Short
    runs prove little: a point in the middle of a step can follow them.
    """
    followed, long_runs = _long(record.followed), _long(runs)
    return _are_several(record.followed) and _answered(followed) >= _MOST * _answered(long_runs)


def _long(runs: Runs) -> Runs:
    return [run for run in runs if len(run.right.changing()) > 1]


def _are_several(runs: Runs) -> bool:
    return len(runs) >= _MIN_RUNS and len(_long(runs)) >= _MIN_LONG_RUNS


def _is_loop_or_print(place: Place) -> bool:
    return not place.variable or ends_a_turn(place.point)


def _best(records: list[_Record]) -> list[Witness]:
    """An array that starts as the input comes before any buffer that it is copied to."""

    def holds_start(record: _Record) -> bool:
        return all(record.witness.agrees(run, 0) for run in record.followed)

    def score(record: _Record) -> tuple[int, int]:
        return len(record.followed), record.right_changes

    top = max(map(score, records))
    best = [
        record.witness._replace(holds_start=holds_start(record), follows_runs=True)
        for record in records
        if score(record) == top
    ]
    return sorted(best, key=lambda each: (not each.holds_start, not _is_loop_or_print(each.place)))


def _may_end_steps(place: Place, skipped: int) -> bool:
    return not place.variable or ((ends_a_turn(place.point) or place.is_final) and not skipped)


def _resembling(candidates: Iterator[Witness], runs: Runs) -> list[Witness]:
    """The one grid, if there is just one, that is a faulty attempt at the right run."""
    errors: dict[Witness, int] = {}
    for witness in candidates:
        place, skipped = witness.place, witness.skipped
        holds_start = _holds_input(witness, runs)
        if not holds_start and (place.variable or skipped):
            continue
        likeness = _likeness(witness, runs)
        # A fault often changes the number of steps. Then the cells alone must tell a whole step.
        is_alike = likeness.same_cells >= _NEARLY_ALL
        if _keeps_pace(place, skipped, runs):
            is_alike = likeness.same_cells >= _MOST or likeness.due_cells >= _NEARLY_ALL
        if not is_alike or not (holds_start or likeness.is_nearer):
            continue
        followed = _record(witness, runs).followed
        if _goes_on(place, skipped, runs) and not _looks_harmless(followed, runs):
            witness = witness._replace(holds_start=holds_start, follows_runs=_are_several(followed))
            errors[witness] = likeness.errors
    ranked = sorted(errors, key=errors.__getitem__)
    best = [witness for witness in ranked if errors[witness] == errors[ranked[0]]]
    variables = {witness.place.variable for witness in best}
    return best if all(witness.place.variable in variables for witness in ranked) else []


def _holds_input(witness: Witness, runs: Runs) -> bool:
    """A start that is the same for all inputs of a size could be any array's."""
    seen = [run for run in runs if witness.place in run.sightings]
    if not all(witness.agrees(run, 0) for run in seen):
        return False
    return len({witness.grid(run, 0) for run in seen}) > len({r.right.case.grid[:2] for r in seen})


def _goes_on(place: Place, skipped: int, runs: Runs) -> bool:
    """Whether it has further turns in long runs, unlike a loop around the whole simulation."""
    long_runs = _long(runs)
    going_on = sum(len(run.sightings.get(place, ())) > skipped + 2 for run in long_runs)
    return going_on >= max(_MIN_LONG_RUNS, len(long_runs) / 3)


def _looks_harmless(followed: Runs, runs: Runs) -> bool:
    """Whether the grid is hardly ever right, and yet most answers are. Then the differences may
    be a mere way of writing it.
    """
    differing = [run for run in runs if not any(run is each for each in followed)]
    failures = len(differing) - _answered(differing)
    return not _are_several(followed) and failures < len(differing) / 3


def _likeness(witness: Witness, runs: Runs) -> _Likeness:
    both = either = all_due = errors = 0
    gap_before = gap_after = 0.0
    for run in runs:
        index = run.right.changing()[0]
        before, after = run.right.grids[index - 1 : index + 1]
        due = set(differences(before, after))
        all_due += len(due)
        if not (grid := witness.grid(run, index)):
            either += len(due)
            continue
        made = set(differences(before, witness.in_story_values(grid, run.right, index)))
        wrong = list(witness.wrong_cells(grid, run.right, index))
        both, either, errors = both + len(due & made), either + len(due | made), errors + len(wrong)
        gap_before += sum(abs(before[r][c] - after[r][c]) for r, c in due)
        gap_after += sum(abs(grid[r][c] - after[r][c]) for r, c in wrong)
    return _Likeness(both / either, both / all_due, gap_after < gap_before / 2, errors)


def _is_doubted(witness: Witness, runs: Runs) -> bool:
    return witness.convention.needs_proof and not any(_copes(witness, run) for run in runs)


def _copes(witness: Witness, run: Observation) -> bool:
    """Whether a cell beside a marker came out right, at a value that is no marker's."""
    grids = run.right.grids
    for index in range(2, witness.agreed(run) + 1):
        held = witness.grid(run, index - 1)
        assert held
        markers = set(differences(held, grids[index - 1]))
        for row, column in differences(grids[index - 1], grids[index]):
            if grids[index][row][column] and markers.intersection(sides((row, column))):
                return True
    return False
