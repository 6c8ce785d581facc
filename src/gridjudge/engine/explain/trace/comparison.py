"""Running a learner's program on an input, and finding where it leaves the right run."""

import re
import time
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from gridjudge.engine.explain.crashes import Crash
from gridjudge.engine.explain.results import crash_of
from gridjudge.engine.explain.trace.alignment import Aligner, Alignment, Divergence
from gridjudge.engine.explain.trace.printed import answer_in, printed_series
from gridjudge.engine.explain.trace.snapshots import Snapshot, differences, fitted, right_snapshots
from gridjudge.engine.explain.trace.traced import can_trace, traced
from gridjudge.engine.hunt.trials import Trials
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.grid.case import Case, Grid
from gridjudge.grid.geometry import Cell
from gridjudge.model.problem import Problem
from gridjudge.model.simulation import Simulation
from gridjudge.model.testcase import Test
from gridjudge.run import Limits, Outcome, Program, Status

MAX_COMPARED_STEPS = 5_000
_TRACING_SLOWDOWN, _MAX_TRACING_SECONDS = 12, 10.0
_DEEPEST_LOOP = 2
# Of a hunt's batches, those with grids large enough to expose most faults, yet quick to run.
_SEARCH_BATCHES = (3, 5, 1, 7, 4, 6)
_SEARCH_SECONDS = 10.0


class Comparison(NamedTuple):
    program: Program
    outcome: Outcome
    expected: bytes
    actual: bytes  # Without the grids that were printed for debugging.
    is_right: bool
    crash: Crash | None = None
    # The program's grid after each step, where one was found.
    grids: Mapping[int, Snapshot] = {}
    variable: str = ""  # Which held them, if they were traced.
    divergence: Divergence | None = None
    # What the right run has in the divergence's first cell.
    right_value: float = 0
    # Whether the grids go as far as the right run's, and whether they go on changing after that.
    covers_run: bool = False
    overruns: bool = False
    is_too_long: bool = False  # Whether it was we who stopped comparing.
    # The answer as a grid, where the problem asks for its last grid.
    answer_grid: Snapshot | None = None
    differing_cells: Sequence[Cell] = ()

    @property
    def at_fault(self) -> bool:
        return not self.is_right or self.divergence is not None

    @property
    def has_debugging_output(self) -> bool:
        """Whether standard output has more than the answer, which a judge would reject."""
        return self.actual != self.outcome.stdout

    @property
    def verdict(self) -> Verdict:
        """On this input, debugging lines aside."""
        if self.outcome.status is not Status.OK:
            return Verdict(self.outcome.status.value)
        return Verdict.AC if self.is_right else Verdict.WA


def compare(submission: Submission, problem: Simulation, case: Case) -> Comparison:
    """`case` must keep to the judge's limits."""
    result = submission.run(problem.test(case), alone=True)
    test, outcome, crash = result.test, result.outcome, crash_of(submission, result)
    actual = _answer(submission.problem, case, test, outcome)
    is_right = outcome.status is Status.OK and submission.problem.accepts(test, actual)
    plain = Comparison(submission.program, outcome, test.expected, actual, is_right, crash)
    if not problem.story.comparable:
        answer = problem.answer(case)
        if isinstance(answer, Grid) and (snapshot := _as_snapshot(actual, answer)):
            cells = differences(snapshot, tuple(map(tuple, answer.lists())))
            return plain._replace(answer_grid=snapshot, differing_cells=cells)
        return plain

    right = list(islice(right_snapshots(problem.story, case), MAX_COMPARED_STEPS + 1))
    aligner = Aligner(right)
    alignments = list(_printed_alignments(aligner, plain))
    if can_trace(plain.program) and (
        trace := _traced_alignment(aligner, plain, test.input, submission.limits)
    ):
        alignments.append(trace)
    if not alignments:
        return plain
    best = max(alignments, key=Alignment.score)
    has_right_numbers = _has_right_numbers(outcome, test)
    divergence = aligner.divergence(best, answer_is_wrong=not has_right_numbers)
    # With the right answer, other values may be a mere way of storing the grid.
    if divergence and has_right_numbers and not _fails_elsewhere(submission):
        divergence = None
        best = best._replace(places=dict(islice(best.places.items(), best.agreed)))
    grids, last = {step: best.snapshot(step) for step in best.places}, len(right) - 1
    found = plain._replace(
        grids=grids,
        variable=best.series.variable,
        covers_run=last in best.places and last < MAX_COMPARED_STEPS,
        is_too_long=max(grids, default=0) == MAX_COMPARED_STEPS
        or (best.cut_short and outcome.status is Status.OK),
        overruns=bool(best.series.variable) and best.series.snapshots[-1] != grids.get(last),
    )
    if divergence is None:
        return found
    row, column = divergence.cells[0]
    return found._replace(divergence=divergence, right_value=right[divergence.step][row][column])


def _printed_alignments(aligner: Aligner, run: Comparison) -> Iterator[Alignment]:
    start, outcome = aligner.right[0], run.outcome
    debugging = outcome.stdout
    if outcome.status is Status.OK:
        debugging = debugging.rstrip().removesuffix(run.actual.rstrip())
    for stream in (outcome.stderr, debugging):
        for series in printed_series(stream, len(start), len(start[0])):
            for fit in fitted(series, start):
                alignment = aligner.align(fit, cut_short=outcome.status is not Status.OK)
                if alignment.places:
                    yield alignment


def _traced_alignment(
    aligner: Aligner, run: Comparison, data: bytes, limits: Limits
) -> Alignment | None:
    """A step is usually a turn of the outermost loop; deeper ones are tried while that fails."""
    start, outcome = aligner.right[0], run.outcome
    seconds = min(outcome.cpu_seconds * _TRACING_SLOWDOWN + 2, _MAX_TRACING_SECONDS)
    if outcome.status in (Status.TLE, Status.OLE):  # Its first steps are all that is needed.
        seconds = min(seconds, 0.7 + len(aligner.right) * len(start) * len(start[0]) / 100_000)
    deadline, best = time.monotonic() + _MAX_TRACING_SECONDS / 2, None
    for depth in range(_DEEPEST_LOOP + 1):
        trace = traced(run.program, data, start, limits._replace(seconds=seconds), depth)
        alignments = (
            aligner.align(fit, cut_short=trace.cut_short, whole_steps=depth == 0)
            for series in trace.variables
            for fit in fitted(series, start)
        )
        # Among a program's many arrays, only one that was right once is taken for the grid.
        found = max((a for a in alignments if a.agreed), key=Alignment.score, default=None)
        if found and (best is None or found.is_finer_than(best)):
            best = found
        if (best and best.agreed == len(aligner.right)) or time.monotonic() > deadline:
            break
    return best


def _answer(problem: Problem, case: Case, test: Test, outcome: Outcome) -> bytes:
    """The program's answer. If standard output has debugging lines too, they are set aside."""
    output = outcome.stdout
    if outcome.status is not Status.OK or problem.accepts(test, output):
        return output
    answer = answer_in(output, test.expected)
    rows, columns, _ = case.grid
    # Further lines like the answer's own, and nothing else, are part of a wrong answer.
    is_debugging = re.search(rb"[^\s\d-]", output) or any(printed_series(output, rows, columns))
    return answer if answer is not None and is_debugging else output


def _has_right_numbers(outcome: Outcome, test: Test) -> bool:
    """Whether the program worked out the right answer, however it printed it."""
    wanted = test.expected.split()
    numbers = re.findall(rb"-?\d+", outcome.stdout[-2 * len(test.expected) - 200 :])
    answer = answer_in(outcome.stdout, test.expected) or b""
    return outcome.status is Status.OK and wanted in (numbers[-len(wanted) :], answer.split())


def _as_snapshot(output: bytes, like: Grid) -> Snapshot | None:
    try:
        snapshot = tuple(tuple(map(int, line.split())) for line in output.strip().splitlines())
    except ValueError:
        return None
    fits = len(snapshot) == like.rows and all(len(row) == like.columns for row in snapshot)
    return snapshot if fits and all(abs(v) < 10**18 for row in snapshot for v in row) else None


def _fails_elsewhere(submission: Submission) -> bool:
    """Whether the program works out a wrong answer for any of some small inputs."""

    def is_wrong(result: Result) -> bool:
        return result.verdict is Verdict.WA and not _has_right_numbers(result.outcome, result.test)

    tests = [test for batch in _SEARCH_BATCHES for test in submission.problem.draw(0, batch)]
    with Trials(submission) as trials:
        results = trials.run(tests, time.monotonic() + _SEARCH_SECONDS)
        return any(is_wrong(each) and is_wrong(submission.run(each.test)) for each in results)
