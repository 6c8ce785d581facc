"""A program entered for a problem, and what became of it on one test."""

from enum import StrEnum
from time import monotonic
from typing import NamedTuple

from gridjudge.engine.judge.framing import Framing
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.run import CompileError, Language, Limits, Outcome, Program, Request, Status, execute

# A failure is run again this often to see whether it is steady; a slow one, at least twice.
REPEATS, MIN_REPEATS, REPEAT_SECONDS = 8, 2, 0.5


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    RE = "RE"
    CE = "CE"
    OLE = "OLE"


class Result(NamedTuple):
    test: Test
    outcome: Outcome
    verdict: Verdict
    warm: bool = False
    # Whether new processes gave different results on this one test.
    unstable: bool = False

    @property
    def failed(self) -> bool:
        return self.verdict is not Verdict.AC


def limits_for(
    problem: Problem, language: Language, seconds: float | None, megabytes: float | None
) -> Limits:
    """A limit that the user gives is final; the problem's own get the language's allowance."""
    allowed = language.allow(Limits(problem.seconds, problem.megabytes))
    more_seconds, more_megabytes = problem.extra_allowance(language.name)
    return Limits(
        seconds or allowed.seconds + more_seconds, megabytes or allowed.megabytes + more_megabytes
    )


class Submission(NamedTuple):
    problem: Problem
    program: Program
    limits: Limits
    stress: bool = False
    # For a program that takes several cases, entered for a problem of one.
    framing: Framing | None = None

    def edited(self, code: bytes) -> "Submission | None":
        """With another text as its program. None if that does not compile."""
        try:
            return self._replace(program=self.program.with_code(code))
        except CompileError:
            return None

    def request_for(self, test: Test) -> Request:
        data = self.framing.input_for(test) if self.framing else test.input
        return Request(data, test.arguments, test.files)

    def reduced(self, test: Test, outcome: Outcome) -> Outcome:
        """A run's outcome without what the framing added to it."""
        return self.framing.reduced(test, outcome) if self.framing else outcome

    def should_run(self, test: Test) -> bool:
        """Whether the test counts for this program: CPython gets heavy ones only under stress."""
        return self.stress or not (test.heavy and self.program.language.skips_heavy)

    def assess(self, test: Test, outcome: Outcome, warm: bool = False) -> Result:
        outcome = self.reduced(test, outcome)
        if outcome.status is not Status.OK:
            return Result(test, outcome, Verdict(outcome.status.value), warm)
        right = self.problem.accepts(test, outcome.stdout)
        return Result(test, outcome, Verdict.AC if right else Verdict.WA, warm)

    def run(self, test: Test, *, alone: bool = False) -> Result:
        """The test in a new process under the real limits. Every failure that is shown is from
        here. A timeout counts only if no other program of ours ran at the same time.
        """
        outcome = execute(self.program, self.request_for(test), self.limits, alone=alone)
        if outcome.status is Status.TLE and not alone:
            return self.run(test, alone=True)
        result = self.assess(test, outcome)
        if result.failed:
            self.problem.verify_test(test)
        return result

    def is_unstable(self, failure: Result) -> bool:
        """Whether running it again ever passes, or gives another wrong answer."""
        if failure.unstable or failure.verdict not in (Verdict.WA, Verdict.RE):
            return failure.unstable
        deadline = monotonic() + REPEAT_SECONDS
        for repeat in range(REPEATS):
            if repeat >= MIN_REPEATS and monotonic() > deadline:
                break
            again = self.run(failure.test)
            both_wrong = Verdict.WA is again.verdict is failure.verdict
            if not again.failed or (both_wrong and again.outcome.stdout != failure.outcome.stdout):
                return True
        return False
