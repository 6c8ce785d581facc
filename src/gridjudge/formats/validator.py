"""Asking a validator about one input."""

import re
import signal

from gridjudge.formats.problem_program import ProblemProgram
from gridjudge.run import Request, Status
from gridjudge.text import Text

# Unlike a ValueError or an AssertionError, these tell of the validator and not of the input.
_PYTHON_BUG = re.compile(
    rb"^(Name|UnboundLocal|Attribute|Type|Import|ModuleNotFound|ZeroDivision|Runtime)Error\b", re.M
)


def rejection(validator: ProblemProgram, data: bytes) -> Text | None:
    """Why the validator, in a new process, rejects the input; None if it does not.

    Any exit code but 0 rejects, and so does a failed `assert`. Another signal is a crash.
    """
    outcome = validator.run_anew(Request(data))
    if outcome.status is Status.OK:
        return None
    killed = outcome.exit_code < 0 and outcome.exit_code != -signal.SIGABRT
    if outcome.status is not Status.RE or killed or _PYTHON_BUG.search(outcome.stderr):
        raise validator.failure(outcome, Text("this input", "아래와 같습니다"), data)
    said = validator.said(outcome)
    return Text("{path} exits with {code}{said}", "{path}: 종료 코드 {code}{said}").format(
        path=validator.path, code=outcome.exit_code, said=said and "\n" + said
    )
