"""Counter-examples, kept in the user's data folder.

counterexamples/<problem>-<hash of the content>.txt    a plain input file
hunts/<hash of the problem and the program's path>     the name of that program's latest one
"""

import re
from contextlib import suppress
from hashlib import sha256
from os import fsencode
from pathlib import Path

from gridjudge.engine.judge.submission import Submission
from gridjudge.errors import InputError
from gridjudge.folders import data_folder, replace_file
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test


def save(problem: Problem, data: bytes) -> Path:
    """Keep an input, and return where. A file that the user has since edited is left alone."""
    folder = data_folder() / "counterexamples"
    folder.mkdir(parents=True, exist_ok=True)
    stem = re.sub(r"\W+", "-", problem.name).strip("-")[:40]
    digest = sha256(data).hexdigest()
    for length in range(8, len(digest) + 1):
        path = folder / f"{stem}-{digest[:length]}.txt"
        if not path.exists():
            replace_file(path, data)
        if path.read_bytes() == data:
            break
    return path


def remember(submission: Submission, saved: Path) -> None:
    note = _note(submission)
    note.parent.mkdir(parents=True, exist_ok=True)
    replace_file(note, saved.name.encode())


def forget(submission: Submission) -> None:
    with suppress(OSError):
        _note(submission).unlink()


def recall(submission: Submission) -> Test | None:
    """The latest counter-example of this program, if it is still what was saved."""
    problem = submission.problem
    try:
        name = _note(submission).read_text(encoding="utf-8")
        data = (data_folder() / "counterexamples" / name).read_bytes()
        unchanged = sha256(data).hexdigest().startswith(Path(name).stem.rpartition("-")[2])
        if not unchanged or problem.violations(data):
            return None
    except (OSError, ValueError, InputError):
        return None
    return next(filter(submission.should_run, problem.answered([data])), None)


def _note(submission: Submission) -> Path:
    key = submission.problem.identity.encode(errors="replace")
    key += b"\0" + fsencode(Path(submission.program.source.name).resolve())
    return data_folder() / "hunts" / sha256(key).hexdigest()[:32]
