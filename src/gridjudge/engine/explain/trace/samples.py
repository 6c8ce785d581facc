"""Small inputs on which to learn how a program keeps its grid."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from gridjudge.engine.explain.trace.snapshots import RightRun, right_run
from gridjudge.model.generation import hunting_cases
from gridjudge.model.simulation import Simulation
from gridjudge.model.testcase import Test
from gridjudge.run import Limits, Outcome, Request, Runner, Status

_BATCHES = 5
MAX_SAMPLE_CELLS, _MAX_STEPS = 64, 25
# By how many steps change the grid: one, two, more. A faulty program gets the short runs right,
# and the long ones tell a step from a part of it.
_COUNTS = (6, 8, 10)
_SECONDS_EACH, _MAX_OUTPUT_BYTES, _MAX_OVERRUNS = 1.0, 1 << 21, 3


class Sample(NamedTuple):
    test: Test
    right: RightRun


@cache
def samples_of(problem: Simulation) -> list[Sample]:
    """Always the same ones, so that a report does not depend on chance."""
    cases = (case for batch in range(_BATCHES) for case in hunting_cases(problem, 0, batch))
    different = {
        problem.write(case): case for case in cases if len(case.grid.cells) <= MAX_SAMPLE_CELLS
    }
    groups: list[list[RightRun]] = [[] for _ in _COUNTS]
    for case in different.values():
        run = right_run(problem.story, case, _MAX_STEPS)
        if run.is_whole and (changes := len(run.changing())):
            groups[min(changes, len(groups)) - 1].append(run)
    runs: list[RightRun] = []
    for index, group in enumerate(groups):
        wanted = sum(_COUNTS[: index + 1]) - len(runs)
        group.sort(key=lambda run: len(run.case.grid.cells) * run.last)
        runs += (
            group[at] for at in sorted({n * len(group) // wanted for n in range(wanted)}) if group
        )
    return [Sample(problem.test(run.case), run) for run in runs]


def run_on(
    samples: Sequence[Sample], runner: Runner, limits: Limits, request: Callable[[Sample], Request]
) -> Iterator[tuple[Sample, Outcome]]:
    """Each sample with its outcome, until too many have met a limit."""
    limits = limits._replace(
        seconds=min(limits.seconds, _SECONDS_EACH),
        output_bytes=min(limits.output_bytes, _MAX_OUTPUT_BYTES),
    )
    overruns = 0
    for sample in samples:
        [outcome] = runner.run([request(sample)], limits)
        yield sample, outcome
        overruns += outcome.status not in (Status.OK, Status.RE)
        if overruns == _MAX_OVERRUNS:
            return
