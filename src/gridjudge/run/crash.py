"""Saying why a program crashed, and on which line."""

from __future__ import annotations

from typing import NamedTuple

from gridjudge.run.jobs import Job, Limits, Outcome
from gridjudge.run.program import Program
from gridjudge.text import Text


class Crash(NamedTuple):
    summary: Text
    line: int | None
    detail: str


def explain_crash(program: Program, job: Job, outcome: Outcome, limits: Limits) -> Crash:
    summary = Text("exit code {code}", "종료 코드 {code}").format(code=outcome.exit_code)
    return Crash(summary, None, program.with_own_path(outcome.stderr.decode(errors="replace")))
