"""Whether a language works on this machine, found by building and running a tiny program."""

from __future__ import annotations

import tempfile
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from gridjudge.errors import ToolError
from gridjudge.run.cache import CompileError
from gridjudge.run.cold import execute
from gridjudge.run.jobs import Job, Limits, Status
from gridjudge.run.language import Language
from gridjudge.run.program import NotInstalled, build
from gridjudge.run.runner import Runner
from gridjudge.text import Text, verbatim

QUESTION, ANSWER = Job(b"19 23\n"), b"42"
LIMITS = Limits(seconds=10, megabytes=1024)

_WRONG = Text(
    "given 19 23, the self-test should print 42, but ended {status} with: {output}",
    "자체 테스트는 19 23을 받아 42를 출력해야 합니다. 실행 결과({status}): {output}",
)


class Health(Enum):
    WORKS = "works"
    MISSING = "missing"
    BROKEN = "broken"


class Checkup(NamedTuple):
    language: Language
    health: Health
    warm: bool = False
    trouble: Text | None = None


def check_up(language: Language) -> Checkup:
    with tempfile.TemporaryDirectory(prefix="gridjudge-") as folder:
        source = Path(folder, "self-test")
        source.write_text(language.self_test, "utf-8")
        try:
            program = build(source, language)
            outcome = execute(program, QUESTION, LIMITS)
            if outcome.status is not Status.OK or outcome.stdout.strip() != ANSWER:
                output = (outcome.stdout + outcome.stderr)[:1000].decode(errors="replace").strip()
                trouble = _WRONG.format(status=outcome.status.value, output=output)
                return Checkup(language, Health.BROKEN, trouble=trouble)
            with Runner(program) as runner:
                runner.run([QUESTION] * 2, LIMITS)
                return Checkup(language, Health.WORKS, runner.warm)
        except NotInstalled as error:
            return Checkup(language, Health.MISSING, trouble=error.text)
        except ToolError as error:
            return Checkup(language, Health.BROKEN, trouble=error.text)
        except CompileError as error:
            return Checkup(language, Health.BROKEN, trouble=verbatim(error.output[:1000]))
