"""A program entered for a problem, and what became of it on one test."""

from enum import Enum
from time import monotonic
from typing import NamedTuple

from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.run import Limits, Outcome, Program, Request, Status, execute

# A failure is run again this often, as far as this time allows, to see whether it is steady.
REPEATS, REPEAT_SECONDS = 8, 0.5


class Verdict(Enum):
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


class Submission(NamedTuple):
    problem: Problem
    program: Program
    limits: Limits
    stress: bool = False

    def should_run(self, test: Test) -> bool:
        """Whether the test counts for this program: CPython is spared heavy ones unless it asks."""
        return self.stress or not (test.heavy and self.program.language.skips_heavy)

    def assess(self, test: Test, outcome: Outcome, warm: bool = False) -> Result:
        if outcome.status is not Status.OK:
            return Result(test, outcome, Verdict(outcome.status.value), warm)
        right = self.problem.accepts(test, outcome.stdout)
        return Result(test, outcome, Verdict.AC if right else Verdict.WA, warm)

    def run(self, test: Test) -> Result:
        """The test in an ordinary new process, under the real limits: the only run that accuses."""
        result = self.assess(test, execute(self.program, Request(test.input), self.limits))
        if result.failed:
            self.problem.verify_test(test)
        return result

    def with_stability(self, failure: Result) -> Result:
        """`failure`, marked as unstable if it does not repeat itself."""
        if failure.unstable or failure.verdict not in (Verdict.WA, Verdict.RE):
            return failure
        deadline = monotonic() + REPEAT_SECONDS
        for repeat in range(REPEATS):
            if repeat >= 2 and monotonic() > deadline:
                break
            again = self.run(failure.test)
            answers = Verdict.WA is again.verdict is failure.verdict
            if not again.failed or (answers and again.outcome.stdout != failure.outcome.stdout):
                return failure._replace(unstable=True)
        return failure
