"""An offline judge and counter-example hunter for the grid simulations of Korean coding tests."""

from gridjudge.backend import BACKEND
from gridjudge.errors import InputError

__all__ = ["BACKEND", "InputError", "solve"]
__version__ = "0.1.0"


def solve(problem: str | int, text: str | bytes) -> str:
    """The judge's output for the judge's input. `problem` is a name, a number or a title."""
    from gridjudge import problems

    data = text.encode(errors="replace") if isinstance(text, str) else text
    return problems.find(str(problem)).solve(data).decode()
