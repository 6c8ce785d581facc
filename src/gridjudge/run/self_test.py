"""Whether a language works on this machine, found by building and running a tiny program."""

from enum import Enum
from typing import NamedTuple

from gridjudge.errors import ToolError
from gridjudge.run.execution import SELF_TEST_LIMITS, SELF_TEST_REQUEST, run_self_test
from gridjudge.run.language import Language
from gridjudge.run.program import BrokenToolchain, NotInstalled
from gridjudge.run.runner import Runner
from gridjudge.text import Text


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
        with Runner(run_self_test(language, rebuild=True)) as runner:
            runner.run([SELF_TEST_REQUEST] * 2, SELF_TEST_LIMITS)
            return Checkup(language, Health.WORKS, runner.warm)
    except NotInstalled as error:
        return Checkup(language, Health.MISSING, trouble=error.text)
    except BrokenToolchain as error:
        return Checkup(language, Health.BROKEN, trouble=error.trouble)
    except ToolError as error:
        return Checkup(language, Health.BROKEN, trouble=error.text)
