"""The ways a job can fail without the program under test being at fault."""

from __future__ import annotations

from gridjudge.text import Text


class GridjudgeError(Exception):
    """A failure that a person can act on. `text` names the cause in both languages."""

    exit_code = 3

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        return self.text.en


class ToolError(GridjudgeError):
    """gridjudge could not do its job: no compiler, a broken reference, a full disk."""


class UsageError(GridjudgeError):
    """The request itself is wrong: a missing file, an unknown language, a bad option."""

    exit_code = 2


class InputError(UsageError, ValueError):
    """An input that is broken or ambiguous, or on which the rules have no single answer."""
