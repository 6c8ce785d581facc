"""The ways a job can fail without the program under test being at fault."""

from enum import Enum, auto

from gridjudge.text import Text


class Advice(Enum):
    """What would mend an error. Each front end says how, in terms of its own flags or buttons."""

    LIST_PROBLEMS = auto()
    NAME_PROBLEM = auto()
    NAME_LANGUAGE = auto()
    NEW_PROBLEM = auto()
    ADD_REFERENCE = auto()
    ADD_GENERATOR = auto()
    USE_MULTI_CASE = auto()
    USE_SINGLE_CASE = auto()


class GridjudgeError(Exception):
    """A failure that a person can act on. `text` names the cause in both languages."""

    def __init__(self, text: Text, advice: Advice | None = None) -> None:
        super().__init__(text, advice)
        self.text = text
        self.advice = advice

    def __str__(self) -> str:
        return self.text.en


class ToolError(GridjudgeError):
    """gridjudge could not do its job: no compiler, a broken reference, a full disk."""


class InputError(GridjudgeError, ValueError):
    """What the caller gave is wrong: a broken input, a missing file, an unknown name."""
