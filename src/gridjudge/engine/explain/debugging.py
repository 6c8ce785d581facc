"""Telling the prints that a learner left in for debugging from those that give the answer.

A marked build shows which statement printed what, on some dozens of small inputs. The answer is
made by the statements that together come closest to the right outputs. They need not reach them,
for the program may have another fault. A statement that then only does harm is for debugging.
"""

from collections.abc import Iterable, Set
from itertools import chain, islice, takewhile
from time import monotonic
from typing import NamedTuple

from gridjudge.engine.hunt.trials import SMALL_BYTES, Trials
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test, trimmed_lines
from gridjudge.run import CompileError, Program, Status
from gridjudge.run.cancellation import raise_if_cancelled
from gridjudge.run.prints import Piece, marked, pieces_of, silenced
from gridjudge.run.syntax import parse

# The budget, how many timeouts it waits for, and the backstop.
SAMPLE_INPUTS, MAX_TIMEOUTS, SECONDS = 40, 2, 4.0
# Of a statement's output in one run, only the end is kept: enough to see that it is too much.
MAX_PIECES_OVER = 20


class DebuggingPrints(NamedTuple):
    lines: tuple[int, ...]
    silenced: Program


class _Run(NamedTuple):
    problem: Problem
    test: Test
    pieces: list[Piece]

    def output_of(self, statements: Set[int | None]) -> bytes:
        return b"".join(text for statement, text in self.pieces if statement in statements)

    def expected_beside(self, output: bytes) -> bytes:
        return self.problem.expected_beside(self.test, output)

    def is_right(self, statements: Set[int | None]) -> bool:
        output = self.output_of(statements)
        return trimmed_lines(output) == trimmed_lines(self.expected_beside(output))

    def has_right_length(self, statements: Set[int | None]) -> bool:
        return len(self.output_of(statements).split()) == len(self.test.expected.split())

    def likeness(self, statements: Set[int | None]) -> int:
        """A point each for the number of words, the words, the number of lines and the lines.

        One more for having the last word, so that what is right only by chance does not win.
        """
        last = next((piece for piece in reversed(self.pieces) if piece.text.strip()), None)
        output, points = (
            self.output_of(statements),
            int(bool(last and last.statement in statements)),
        )
        expected = self.expected_beside(output)
        for split in (bytes.split, trimmed_lines):
            given, wanted = split(output), split(expected)
            points += (len(given) == len(wanted)) + (given == wanted)
        return points


def find_debugging_prints(submission: Submission, failure: Result) -> DebuggingPrints | None:
    problem, program = submission.problem, submission.program
    language = _has_extra_output(problem, failure) and program.language.family.part("prints")
    if not language or not (prints := list(language.find(parse(program.code, program.grammar)))):
        return None
    try:
        telling = program.with_code(marked(program.code, prints))
        runs = _sample(submission._replace(program=telling), failure.test)
        if not (found := [prints[index] for index in _debugging_statements(runs)]):
            return None
        lines = tuple(sorted({each.line for each in found}))
        return DebuggingPrints(lines, program.with_code(silenced(program.code, found)))
    except CompileError:
        return None


def _has_extra_output(problem: Problem, failure: Result) -> bool:
    output = failure.outcome.stdout
    expected = problem.expected_beside(failure.test, output)
    is_longer = len(output) > 2 * len(expected) or any(
        len(split(output)) > len(split(expected)) for split in (bytes.split, trimmed_lines)
    )
    return is_longer and failure.verdict is not Verdict.MLE


def _sample(marked_submission: Submission, failed: Test) -> list[_Run]:
    """The runs that ended well, among the failing input and the suite's first."""
    problem = marked_submission.problem
    small = takewhile(lambda test: len(test.input) <= SMALL_BYTES, problem.suite())
    tests = [test for test in chain([failed], islice(small, SAMPLE_INPUTS)) if not test.files]
    runs, timeouts = [], 0
    with Trials(marked_submission) as trials:
        for test, outcome, verdict, *_ in trials.run(tests, monotonic() + SECONDS):
            if outcome.status is Status.OK:
                pieces = _thinned(pieces_of(outcome.stdout), test.expected)
                runs.append(_Run(problem, test, pieces))
            timeouts += verdict in (Verdict.TLE, Verdict.OLE)
            if timeouts == MAX_TIMEOUTS:
                break
    return runs


def _thinned(pieces: list[Piece], expected: bytes) -> list[Piece]:
    room = dict.fromkeys((piece.statement for piece in pieces), len(expected) + MAX_PIECES_OVER)
    kept = []
    for piece in reversed(pieces):
        if room[piece.statement]:
            room[piece.statement] -= 1
            kept.append(piece)
    return kept[::-1]


def _debugging_statements(runs: list[_Run]) -> list[int]:
    printing = {piece.statement for run in runs for piece in run.pieces}
    statements = sorted(each for each in printing if each is not None)
    answer = _answer_statements(runs, statements)
    answer |= {each for each in statements if _answers_a_special_case(runs, each, answer)}
    if 2 * sum(run.has_right_length(answer) for run in runs) <= len(runs):
        return []
    everything = {None, *statements}
    if any(run.is_right(everything) and not run.is_right(answer) for run in runs):
        return []
    harmless = _likeness(runs, answer)
    return [each for each in statements if _likeness(runs, answer | {each}) < harmless]


def _answer_statements(runs: list[_Run], statements: list[int]) -> set[int | None]:
    """Grown a statement at a time, for as long as one brings the outputs closer."""
    answer: set[int | None] = {None}
    while True:
        best = max([None, *statements], key=lambda each: _likeness(runs, answer | {each}))
        if best in answer:
            return answer
        answer.add(best)


def _answers_a_special_case(runs: list[_Run], statement: int, answer: Set[int | None]) -> bool:
    """As `print(-1)` does, in a program that then forgets to stop."""
    own = [run for run in runs if run.output_of({statement}).strip()]
    is_constant = len({line for run in own for line in run.output_of({statement}).split()}) == 1
    needed = sum(run.is_right({statement}) and not run.is_right(answer) for run in own)
    return needed > (0 if is_constant else len(own) / 2)


def _likeness(runs: Iterable[_Run], statements: Set[int | None]) -> int:
    raise_if_cancelled()
    return sum(run.likeness(statements) for run in runs)
