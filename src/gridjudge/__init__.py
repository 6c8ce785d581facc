"""An offline judge and counter-example hunter for the grid simulations of Korean coding tests."""

from typing import TYPE_CHECKING

from gridjudge.backend import BACKEND
from gridjudge.errors import GridjudgeError, InputError, ToolError

__all__ = [
    "BACKEND",
    "Event",
    "GridjudgeError",
    "HuntReport",
    "InputError",
    "JudgeReport",
    "Source",
    "ToolError",
    "generate",
    "hunt",
    "judge",
    "shrink",
    "solve",
    "validate",
]
__version__ = "0.1.0"

if TYPE_CHECKING:
    from gridjudge.api.hunt_report import HuntReport
    from gridjudge.api.hunting import hunt, shrink
    from gridjudge.api.inputs import generate, validate
    from gridjudge.api.jobs import Event, Source
    from gridjudge.api.judging import judge
    from gridjudge.api.reports import JudgeReport
else:
    # The engine takes longer to import than `solve` takes to run, so it waits until it is used.
    _MODULES = {
        **dict.fromkeys(("hunt", "shrink"), "hunting"),
        **dict.fromkeys(("generate", "validate"), "inputs"),
        **dict.fromkeys(("Event", "Source"), "jobs"),
        "HuntReport": "hunt_report",
        "JudgeReport": "reports",
        "judge": "judging",
    }

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.api.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


def solve(problem: str | int, text: str | bytes, *, multi_case: bool = False) -> str:
    """The judge's output for the judge's input. `problem` is a name, a number or a title."""
    from gridjudge.api.catalogue import find_problem
    from gridjudge.api.inputs import answer

    return str(answer(find_problem(problem, multi_case), text), errors="replace")
