"""Asking a validator about one input."""

import signal

from gridjudge.exchange.assistant import Assistant
from gridjudge.run import Job, Status
from gridjudge.text import Text


def objection(validator: Assistant, data: bytes) -> Text | None:
    """Why the validator, in a new process, rejects the input; None if it does not.

    Any exit code but 0 rejects, and so does a failed `assert`. Another signal is a crash.
    """
    outcome = validator.run_anew(Job(data))
    if outcome.status is Status.OK:
        return None
    if outcome.status is not Status.RE or -signal.SIGABRT != outcome.exit_code < 0:
        raise validator.failure(outcome, Text("this input", "아래와 같습니다"), data)
    said = validator.said(outcome)
    return Text("{path} exits with {code}{said}", "{path}: 종료 코드 {code}{said}").format(
        path=validator.path, code=outcome.exit_code, said=said and "\n" + said
    )
