"""Running a learner's program on an input, and finding where it leaves the right run."""

import time
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from gridjudge.grid.case import Case, Grid
from gridjudge.grid.geometry import Cell
from gridjudge.problem.base import Test
from gridjudge.problem.grid_problem import GridProblem
from gridjudge.replay.alignment import Aligner, Alignment, Divergence
from gridjudge.replay.printed import answer_in, printed_series
from gridjudge.replay.sheets import Series, Sheet, differences, fitted, right_sheets
from gridjudge.replay.traced import can_trace, traced_series
from gridjudge.run import (
    Crash,
    Job,
    Limits,
    Outcome,
    Program,
    Runner,
    Status,
    execute,
    explain_crash,
)

MOST_COMPARED_STEPS = 5_000
_SEARCH_SECONDS, _SEARCH_BATCHES = 3.0, 12


class Comparison(NamedTuple):
    program: Program
    outcome: Outcome
    expected: bytes
    actual: bytes  # Without the grids that were printed for debugging.
    is_right: bool
    crash: Crash | None = None
    # The program's grid after each step, where one was found.
    grids: Mapping[int, Sheet] = {}
    variable: str = ""  # Which held them, if they were traced.
    divergence: Divergence | None = None
    # What the right run has in the divergence's first cell.
    right_value: float = 0
    # Whether the grids go as far as the right run's.
    covers_run: bool = False
    # The answer as a grid, where the problem asks for its last grid.
    answer_grid: Sheet | None = None
    differing_cells: Sequence[Cell] = ()

    @property
    def at_fault(self) -> bool:
        return not self.is_right or self.divergence is not None

    @property
    def verdict(self) -> str:
        if self.outcome.status is not Status.OK:
            return self.outcome.status.name
        return "AC" if self.is_right else "WA"


def compare(problem: GridProblem, case: Case, program: Program, limits: Limits) -> Comparison:
    """`case` must keep to the judge's limits."""
    test = problem.test(case)
    outcome = execute(program, Job(test.input), limits)
    actual = _answer(problem, test, outcome)
    is_right = outcome.status is Status.OK and problem.accepts(test, actual)
    plain = Comparison(program, outcome, test.expected, actual, is_right)
    if outcome.status is Status.RE:
        plain = plain._replace(crash=explain_crash(program, Job(test.input), outcome, limits))
    if not problem.story.comparable:
        answer = problem.answer(case)
        if isinstance(answer, Grid) and (sheet := _as_sheet(actual, answer)):
            cells = differences(sheet, tuple(map(tuple, answer.lists())))
            return plain._replace(answer_grid=sheet, differing_cells=cells)
        return plain

    right = list(islice(right_sheets(problem.story, case), MOST_COMPARED_STEPS + 1))
    aligner = Aligner(right)
    best = _best_alignment(aligner, plain, test.input, limits)
    if best is None:
        return plain
    divergence = aligner.divergence(best, answer_is_wrong=not is_right)
    # With the right answer, other values may be a mere way of storing the grid.
    if divergence and is_right and not _fails_elsewhere(problem, program, limits):
        divergence = None
        best = best._replace(places=dict(islice(best.places.items(), best.agreed)))
    found = plain._replace(
        grids={step: best.sheet(step) for step in best.places},
        variable=best.series.variable,
        covers_run=len(right) - 1 in best.places and len(right) <= MOST_COMPARED_STEPS,
    )
    if divergence is None:
        return found
    row, column = divergence.cells[0]
    return found._replace(divergence=divergence, right_value=right[divergence.step][row][column])


def _best_alignment(
    aligner: Aligner, run: Comparison, data: bytes, limits: Limits
) -> Alignment | None:
    start, outcome = aligner.right[0], run.outcome

    def aligned(found: Iterable[Series]) -> list[Alignment]:
        alignments = [
            # A trace may be cut short where the ordinary run was not.
            aligner.align(fit, cut_short=outcome.status is not Status.OK or _is_slow(fit, outcome))
            for series in found
            for fit in fitted(series, start)
        ]
        # Among a program's many arrays, only one that was right once is taken for the grid.
        return [a for a in alignments if a.agreed or (a.places and not a.series.variable)]

    debugging = outcome.stdout if run.actual != outcome.stdout or not run.is_right else b""
    if outcome.status is Status.OK:
        debugging = debugging.rstrip().removesuffix(run.actual.rstrip())
    streams = (outcome.stderr, debugging)
    found = aligned(chain(*(printed_series(s, len(start), len(start[0])) for s in streams)))
    if can_trace(run.program):
        # The steps are usually the outermost loop, but it may be a loop over test cases.
        for depth in (0, 1):
            traces = aligned(
                traced_series(run.program, data, start, limits, outcome.cpu_seconds, depth)
            )
            found += traces
            if len(aligner.right) <= 2 or not all(map(_leaps, traces)):
                break
    return max(found, key=Alignment.merit, default=None)


def _is_slow(series: Series, outcome: Outcome) -> bool:
    return bool(series.variable) and outcome.cpu_seconds > 0.5


def _leaps(trace: Alignment) -> bool:
    """Whether the variable changed at most once after the start, as in one turn of a loop."""
    return len(trace.series.sheets) - trace.places.get(0, 0) <= 2


def _answer(problem: GridProblem, test: Test, outcome: Outcome) -> bytes:
    """The program's answer. If it printed grids on standard output too, they are set aside."""
    output = outcome.stdout
    if outcome.status is not Status.OK or problem.accepts(test, output):
        return output
    rows, columns, _ = problem.read(test.input).grid
    answer = answer_in(output, test.expected)
    has_more = answer is not None and len(output.split()) >= len(answer.split()) + rows * columns
    has_grids = has_more or next(printed_series(output, rows, columns), None) is not None
    return answer if answer is not None and has_grids else output


def _as_sheet(output: bytes, like: Grid) -> Sheet | None:
    try:
        sheet = tuple(tuple(map(int, line.split())) for line in output.strip().splitlines())
    except ValueError:
        return None
    fits = len(sheet) == like.rows and all(len(row) == like.columns for row in sheet)
    return sheet if fits and all(abs(v) < 10**18 for row in sheet for v in row) else None


def _fails_elsewhere(problem: GridProblem, program: Program, limits: Limits) -> bool:
    """Whether a short search finds an input that the program answers wrongly."""

    def is_wrong(test: Test, outcome: Outcome) -> bool:
        answer = answer_in(outcome.stdout, test.expected)
        return outcome.status is Status.OK and not problem.accepts(test, answer or b"")

    deadline = time.monotonic() + _SEARCH_SECONDS
    with Runner(program) as runner:
        for batch in range(_SEARCH_BATCHES):
            for test in problem.answered(problem.draw(0, batch)):
                job = Job(test.input)
                if is_wrong(test, runner.run([job], limits)[0]):
                    return is_wrong(test, execute(program, job, limits))
                if time.monotonic() > deadline:
                    return False
    return False
