"""Telling a program that was written for the other format, by running it in that format."""

import re
from typing import NamedTuple

from gridjudge.engine.judge.submission import Result, Submission
from gridjudge.errors import Advice
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.labels import answers_in
from gridjudge.model.multi_case import joined_test, multi_case_of
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.run import Status, execute
from gridjudge.text import Text, joined

# The most that a program gets for an example.
SECONDS = 2.0
# A string that starts as a label does. A source without one is spared the runs.
_WRITES_LABEL = re.compile(rb"""["'`](?:\\n)?#""")

_FOR_SEVERAL = Text(
    "This program seems to be written for several cases in one input.",
    "한 입력에 케이스가 여러 개 들어오는 형식에 맞춰 쓴 프로그램으로 보입니다.",
)
_RIGHT_WITH_T = Text(
    "Given a line with T = 1 and then the first example, it prints `#1` and the right answer.",
    "첫 줄에 T = 1을 주고 첫 예제를 주면 `#1`과 정답을 출력합니다.",
)
_LABELS_WITH_T = Text(
    "Given a line with T = 2 and then two inputs, it prints answers labelled `#1` and `#2`.",
    "첫 줄에 T = 2를 주고 입력 두 개를 주면 `#1`과 `#2`를 붙인 답을 출력합니다.",
)
_FOR_ONE = Text(
    "This program seems to be written for one case. Given each case of the example by itself, "
    "without a line for T, it prints the right answer.",
    "케이스 하나만 푸는 프로그램으로 보입니다. T가 적힌 줄 없이 예제의 케이스를 하나씩 주면 모두 "
    "정답을 출력합니다.",
)


class Mismatch(NamedTuple):
    """What shows that a program is for the other format, and which format to use."""

    text: Text
    advice: Advice


def find_mismatch(submission: Submission, failure: Result | None) -> Mismatch | None:
    problem = submission.problem
    if not failure or not isinstance(single := problem.single, GridProblem):
        return None
    if problem.is_multi_case:
        found = _for_one(submission, single) if b"#" not in failure.outcome.stdout else None
    else:
        found = _for_several(submission, single)
    # A program that takes either format has some other fault.
    return None if found and _passes(submission, problem, problem.examples()[0]) else found


def _for_several(submission: Submission, single: GridProblem) -> Mismatch | None:
    code = submission.program.code
    if code and not _WRITES_LABEL.search(code):
        return None
    example = single.examples()[0]
    if _passes(submission, multi_case_of(single), joined_test([example])):
        evidence = _RIGHT_WITH_T
    elif len(answers_in(_output(submission, joined_test([example] * 2)) or b"") or ()) == 2:
        evidence = _LABELS_WITH_T
    else:
        return None
    return Mismatch(joined(" ", [_FOR_SEVERAL, evidence]), Advice.USE_MULTI_CASE)


def _for_one(submission: Submission, single: GridProblem) -> Mismatch | None:
    passes_each = all(_passes(submission, single, example) for example in single.examples())
    return Mismatch(_FOR_ONE, Advice.USE_SINGLE_CASE) if passes_each else None


def _passes(submission: Submission, problem: Problem, test: Test) -> bool:
    output = _output(submission, test)
    return output is not None and problem.accepts(test, output)


def _output(submission: Submission, test: Test) -> bytes | None:
    """None unless it ends well."""
    limits = submission.limits._replace(seconds=min(submission.limits.seconds, SECONDS))
    outcome = execute(submission.program, submission.request_for(test), limits)
    return outcome.stdout if outcome.status is Status.OK else None
