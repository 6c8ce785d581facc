"""Whether a language works on this machine, found by building and running a tiny program."""

from enum import Enum
from typing import NamedTuple

from gridjudge.errors import ToolError
from gridjudge.quoting import excerpt
from gridjudge.run.cache import CompileError
from gridjudge.run.cold import execute
from gridjudge.run.language import Language
from gridjudge.run.outcome import Limits, Request, Status
from gridjudge.run.program import NotInstalled, build
from gridjudge.run.runner import Runner
from gridjudge.run.source import Source
from gridjudge.text import Text, verbatim

REQUEST, ANSWER = Request(b"19 23\n"), b"42"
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
    try:
        program = build(Source(language.self_test, "self-test"), language)
        outcome = execute(program, REQUEST, LIMITS)
        if outcome.status is not Status.OK or outcome.stdout.strip() != ANSWER:
            output = excerpt(outcome.stdout + outcome.stderr)
            trouble = _WRONG.format(status=outcome.status.value, output=output)
            return Checkup(language, Health.BROKEN, trouble=trouble)
        with Runner(program) as runner:
            runner.run([REQUEST] * 2, LIMITS)
            return Checkup(language, Health.WORKS, runner.warm)
    except NotInstalled as error:
        return Checkup(language, Health.MISSING, trouble=error.text)
    except ToolError as error:
        return Checkup(language, Health.BROKEN, trouble=error.text)
    except CompileError as error:
        return Checkup(language, Health.BROKEN, trouble=verbatim(excerpt(error.output)))
