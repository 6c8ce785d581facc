"""What reports leave in the user's data folder.

counterexamples/<problem>-<hash of the content>.txt    a plain input file
counterexamples/<problem>-multi-case-<hash>.txt        the same, with several cases
hunts/<hash of the problem and the program's path>     the name of that program's latest one
submissions.sqlite3                                    see `submissions.py`
"""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from os import fsencode
from pathlib import Path
from time import time
from typing import TYPE_CHECKING

from gridjudge.api import submissions
from gridjudge.api.reports import AnyReport, CaseReport, JudgeReport
from gridjudge.engine.judge.submission import Submission
from gridjudge.folders import data_folder, replace_file
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.run.source import normalised
from gridjudge.text import Text

if TYPE_CHECKING:
    from gridjudge.api.hunt_report import HuntReport


def with_input_saved(report: AnyReport) -> AnyReport:
    """Store its failing input. The report is worth more than the file, so this never fails."""
    if not (report.problem and report.failure):
        return report
    name = f"{report.problem}-multi-case" if report.multi_case else report.problem
    try:
        return replace(report, saved=_save(name, report.failure.input))
    except OSError as error:
        cause = Text("The input could not be saved: {error}", "입력을 저장하지 못했습니다: {error}")
        return replace(report, save_error=cause.format(error=error))


def with_submission_recorded(report: JudgeReport, problem: Problem) -> JudgeReport:
    """Add it to the submissions, if it has a verdict. Nor does this ever fail."""
    program = report.setup or report.uncompiled
    if not (report.verdict and program):
        return report
    entry = submissions.Entry(
        number=0,
        time=time(),
        problem=problem.identity,
        program=report.program,
        language=program.language,
        verdict=report.verdict.value,
        is_relaxed=bool(report.setup and report.setup.is_relaxed),
        cases_run=report.cases_run,
        seconds=report.seconds,
        megabytes=report.megabytes,
        is_multi_case=report.multi_case,
    )
    message = report.crash.detail if report.crash else report.compiler_output or ""
    example = report.failure and _stored(report.failure)
    try:
        record = submissions.Record(entry, normalised(program.source), message, example)
        return replace(report, number=submissions.add(record))
    except submissions.HistoryError as error:
        return replace(report, history_error=error.text)


def record_smaller_failure(number: int, failure: CaseReport) -> None:
    """If the history cannot be written, that submission keeps the larger one."""
    with suppress(submissions.HistoryError):
        submissions.replace_failure(number, _stored(failure))


def with_hunt_noted(report: HuntReport, submission: Submission) -> HuntReport:
    """The same, and point the program's next hunt to it."""
    report, note = with_input_saved(report), _note(submission)
    with suppress(OSError):
        if report.saved:
            note.parent.mkdir(parents=True, exist_ok=True)
            replace_file(note, report.saved.name.encode())
        elif report.fixed:
            note.unlink()
    return report


def recall(submission: Submission) -> Test | None:
    """The latest counter-example of this program, if it is still what was saved, and valid."""
    problem = submission.problem
    # Without a validator, nothing says that the generator could still make that input.
    if not (problem.can_hunt and problem.has_validator):
        return None
    try:
        name = _note(submission).read_text(encoding="utf-8")
        data = (data_folder() / "counterexamples" / name).read_bytes()
        unchanged = sha256(data).hexdigest().startswith(Path(name).stem.rpartition("-")[2])
        if not unchanged or problem.violations(data):
            return None
    except (OSError, ValueError):
        return None
    return next(filter(submission.should_run, problem.answered([data])), None)


def _stored(case: CaseReport) -> submissions.Failure:
    return submissions.Failure(case.input, case.expected, case.actual)


def _save(problem: str, data: bytes) -> Path:
    """A file that the user has since edited is left alone."""
    folder = data_folder() / "counterexamples"
    folder.mkdir(parents=True, exist_ok=True)
    stem = re.sub(r"\W+", "-", problem).strip("-")[:40]
    digest = sha256(data).hexdigest()
    for length in range(8, len(digest) + 1):
        path = folder / f"{stem}-{digest[:length]}.txt"
        if not path.exists():
            replace_file(path, data)
        if path.read_bytes() == data:
            break
    return path


def _note(submission: Submission) -> Path:
    key = submission.problem.identity.encode(errors="replace")
    key += b"\0" + fsencode(Path(submission.program.source.name).resolve())
    key += b"\0multi-case" if submission.problem.is_multi_case else b""
    return data_folder() / "hunts" / sha256(key).hexdigest()[:32]
