"""Lines that the compiler or a sanitizer objects to, where that bears on the result."""

import re
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest
from itertools import chain, islice
from typing import NamedTuple

from gridjudge.engine.explain.backstop import best_effort
from gridjudge.engine.explain.sanitizers import run_sanitized, sanitized_build, sanitizer_reports
from gridjudge.engine.explain.warning_causes import COMPILER_CAUSES, SANITIZER_CAUSES, Cause
from gridjudge.engine.hunt.trials import SMALL_BYTES
from gridjudge.engine.judge.submission import Result, Submission
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.quoting import clip
from gridjudge.run import Outcome, Program, Status
from gridjudge.run.cancellation import raise_if_cancelled
from gridjudge.text import Text, joined

MAX_WARNINGS = 3
MAX_QUOTED = 60
# How many inputs of each kind are run. An array that is one too short shows only on the largest.
EXAMPLES, SMALL_TESTS, DRAWN_TESTS, LARGEST_TESTS = 4, 16, 12, 3
# The backstop, in CPU time, for one run and for all the runs of one kind.
RUN_SECONDS = 0.5
MAX_TIMEOUTS = 2

_SEEN_ON = Text("(Seen on an input of size {size}.)", "(크기가 {size}인 입력에서 확인)")
_SEEN_ON_OTHER = Text(
    "(Seen on another input, of size {size}.)", "(크기가 {size}인 다른 입력에서 확인)"
)
_PLAIN_QUOTES = str.maketrans("‘’", "''")


class LineWarning(NamedTuple):
    line: int
    message: Text


def compiler_warnings(submission: Submission, failure: Result | None) -> tuple[LineWarning, ...]:
    """The surest first. Nothing is run. Without a failure, only what is wrong in any program."""
    program = submission.program
    warning = rf"(?m)^{re.escape(program.copy.name)}:(\d+):(?:\d+:)? (?:w|SyntaxW)arning: (.*)"
    said = re.findall(warning, program.compiler_output().translate(_PLAIN_QUOTES))
    return _first_few(
        LineWarning(int(line), text)
        for cause in COMPILER_CAUSES
        if cause.bears_on(failure)
        for line, message in said
        if (text := _worded(cause, message))
    )


def sanitizer_warnings(
    submission: Submission, failure: Result | None, seconds: float
) -> tuple[LineWarning, ...]:
    """Faults that were seen to happen: first those on the failing input, then those on others."""
    found: list[LineWarning] = []
    with best_effort(seconds):
        if sanitized := sanitized_build(submission.program):
            for test, outcome in _runs(submission, sanitized, failure):
                for warning in _faults(sanitized, outcome):
                    found.append(_with_input(warning, submission.problem, test, failure))
                if len(_first_few(found)) == MAX_WARNINGS:
                    break
    return _first_few(found)


def _inputs(problem: Problem) -> Iterator[Sequence[Test]]:
    """Each kind is made only when its turn comes."""
    yield problem.examples()[:EXAMPLES]
    if problem.can_hunt:
        drawn = chain.from_iterable(problem.draw(0, batch) for batch in range(4))
        yield list(islice(drawn, DRAWN_TESTS))
    small: list[Test] = []
    largest: list[Test] = []
    for test in problem.suite():
        raise_if_cancelled()
        if len(test.input) <= SMALL_BYTES:
            small.append(test)
        largest = nlargest(LARGEST_TESTS, [*largest, test], key=lambda each: len(each.input))
    yield small[:: len(small) // SMALL_TESTS + 1]
    yield largest


def _runs(
    submission: Submission, sanitized: Program, failure: Result | None
) -> Iterator[tuple[Test, Outcome]]:
    limits = submission.limits._replace(seconds=min(submission.limits.seconds, RUN_SECONDS))
    timeouts = 0
    for tests in chain([[failure.test]] if failure else [], _inputs(submission.problem)):
        spent = 0.0
        for test in tests:
            outcome = run_sanitized(sanitized, submission.request_for(test), limits)
            yield test, outcome
            spent += outcome.cpu_seconds
            timeouts += outcome.status is Status.TLE
            if timeouts == MAX_TIMEOUTS:
                return
            if spent > RUN_SECONDS:
                break


def _faults(sanitized: Program, outcome: Outcome) -> Iterator[LineWarning]:
    for line, message in sanitizer_reports(sanitized, outcome):
        wordings = (_worded(cause, message) for cause in SANITIZER_CAUSES)
        if text := next(filter(None, wordings), None):
            yield LineWarning(line, text)


def _with_input(
    warning: LineWarning, problem: Problem, test: Test, failure: Result | None
) -> LineWarning:
    if failure and test.input == failure.test.input:
        return warning
    seen = (_SEEN_ON_OTHER if failure else _SEEN_ON).format(size=problem.size_of(test.input))
    return warning._replace(message=joined(" ", (warning.message, seen)))


def _worded(cause: Cause, message: str) -> Text | None:
    found = re.search(cause.pattern, message)
    if not found:
        return None
    return cause.text.format(**{k: clip(v, MAX_QUOTED) for k, v in found.groupdict().items()})


def _first_few(warnings: Iterable[LineWarning]) -> tuple[LineWarning, ...]:
    """One for each line."""
    by_line: dict[int, LineWarning] = {}
    for warning in warnings:
        by_line.setdefault(warning.line, warning)
    return tuple(by_line.values())[:MAX_WARNINGS]
