"""Running a learner's program on an input, and finding where it leaves the right run."""

import time
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from gridjudge.engine.explain.crashes import Crash
from gridjudge.engine.explain.results import crash_of
from gridjudge.engine.explain.trace.following import Agreement, Course, Divergence
from gridjudge.engine.explain.trace.observing import Observer
from gridjudge.engine.explain.trace.printed import answer_of, has_right_numbers
from gridjudge.engine.explain.trace.samples import MAX_SAMPLE_CELLS
from gridjudge.engine.explain.trace.snapshots import differences, right_run
from gridjudge.engine.hunt.trials import Trials
from gridjudge.engine.judge.framing import UNLABELLED
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.grid.case import Case, Grid
from gridjudge.grid.geometry import Cell
from gridjudge.model.simulation import Simulation
from gridjudge.model.story import Story
from gridjudge.run import Outcome, Program, Status
from gridjudge.run.tracing import Snapshot
from gridjudge.text import Text

MAX_COMPARED_STEPS = 5_000
# Of a hunt's batches, those with grids large enough to expose most faults, yet quick to run.
_SEARCH_BATCHES = (3, 5, 1, 7, 4, 6)
_SEARCH_SECONDS = 10.0
_ONLY_LABEL = Text("Apart from the label, it is right.", "케이스 번호 말고는 맞습니다.")
_ONLY_ANSWERS = Text("Only the answers are compared.", "답만 비교합니다.")


class Comparison(NamedTuple):
    program: Program
    story: Story
    outcome: Outcome
    expected: bytes
    actual: bytes  # Without the grids that were printed for debugging.
    is_right: bool
    crash: Crash | None = None
    course: Course = Course()
    prints_grids: bool = False
    # The answer as a grid, where the problem asks for its last grid.
    answer_grid: Snapshot | None = None
    differing_cells: Sequence[Cell] = ()
    # How the case was given to the program, if not as its whole input.
    notes: tuple[Text, ...] = ()
    lacks_label: bool = False
    # What is said instead, where its grids were not looked at.
    unfollowed: Text | None = None

    @property
    def agreement(self) -> Agreement:
        return self.course.agreement

    @property
    def divergence(self) -> Divergence | None:
        return self.course.divergence

    @property
    def grids(self) -> Mapping[int, Snapshot]:
        """The program's grid after each step, where one was found."""
        return self.course.grids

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


def compare(
    submission: Submission, problem: Simulation, case: Case, result: Result | None = None
) -> Comparison:
    """`case` must keep to the judge's limits. A new process's `result` on it saves one run."""
    result, story = result or submission.run(problem.test(case), alone=True), problem.story
    test, outcome, crash = result.test, result.outcome, crash_of(submission, result)
    if lacks_label := bool(submission.framing) and outcome.stdout.startswith(UNLABELLED):
        outcome = outcome._replace(stdout=outcome.stdout.removeprefix(UNLABELLED))
    actual = answer_of(submission.problem, test, case.grid[:2], outcome)
    is_right = outcome.status is Status.OK and submission.problem.accepts(test, actual)
    plain = Comparison(submission.program, story, outcome, test.expected, actual, is_right, crash)
    if lacks_label:
        plain = plain._replace(is_right=False, lacks_label=True)
        if is_right:
            return plain._replace(unfollowed=_ONLY_LABEL)
    if not story.tracking:
        answer = problem.answer(case)
        if isinstance(answer, Grid) and (snapshot := _as_snapshot(actual, answer)):
            cells = differences(snapshot, tuple(map(tuple, answer.lists())))
            return plain._replace(answer_grid=snapshot, differing_cells=cells)
        return plain
    if submission.framing and submission.framing.earlier:
        # The earlier cases' grids cannot be told from this one's.
        return plain._replace(unfollowed=_ONLY_ANSWERS)

    right = right_run(story, case, MAX_COMPARED_STEPS)
    observer = Observer(submission, problem, story.tracking, right, result)
    printed = observer.printed_grids(outcome)
    course = Course()
    for found in chain(observer.by_tracing(), observer.by_printing(printed)):
        if found.agreement is not Agreement.UNKNOWN:
            course = found
            break
        course = max(course, found, key=lambda each: (len(each.grids), each.is_too_long))
    if course.divergence and not _may_be_blamed(submission, result, case, course):
        course = course.before(course.divergence.step)
    return plain._replace(course=course, prints_grids=bool(printed.sightings))


def _may_be_blamed(submission: Submission, result: Result, case: Case, course: Course) -> bool:
    """Unless the program is known to be wrong, other values may be its way of keeping the grid."""
    if result.outcome.status is Status.OK:
        if not has_right_numbers(result.test, result.outcome):
            return True
    elif len(case.grid.cells) <= MAX_SAMPLE_CELLS:  # Too small for a right program to meet a limit.
        return True
    assert course.witness and course.divergence
    is_sure = course.witness.follows_runs and not course.divergence.has_ended
    return is_sure and _fails_elsewhere(submission)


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
        return result.verdict is Verdict.WA and not has_right_numbers(result.test, result.outcome)

    tests = [test for batch in _SEARCH_BATCHES for test in submission.problem.draw(0, batch)]
    with Trials(submission) as trials:
        results = trials.run(tests, time.monotonic() + _SEARCH_SECONDS)
        return any(is_wrong(each) and is_wrong(submission.run(each.test)) for each in results)
