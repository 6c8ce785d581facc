"""An explanation in steps that each tell more, and the lines of a program that it marks."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from enum import IntEnum
from typing import NamedTuple

from gridjudge.api import clues
from gridjudge.api.hunt_report import HuntReport
from gridjudge.api.reports import Report
from gridjudge.render.clue import Clue
from gridjudge.text import Text, joined, verbatim

__all__ = [
    "Clue",
    "Hint",
    "Mark",
    "clues_for",
    "fault_marks",
    "hint_marks",
    "moved",
    "unchanged_lines",
]


class Hint(IntEnum):
    INPUT = 1
    WHEN = 2
    LINE = 3
    REPAIR = 4
    SOLUTION = 5


class Mark(NamedTuple):
    line: int
    message: Text
    # A compile error or a crash, as against a clue.
    is_error: bool = False


def clues_for(hint: Hint, report: HuntReport | None) -> list[Clue]:
    """The input and the solution are no clues. Only the repair's clues have a diff."""
    every = list(clues.clues(report)) if report else []
    when = [clue for clue in every if clue.label in (clues.CASES, clues.WHEN, clues.SEEN)]
    return {
        Hint.WHEN: when,
        Hint.LINE: [clue._replace(diff="") for clue in every if clue not in when],
        Hint.REPAIR: [clue for clue in every if clue.diff],
    }.get(hint, [])


def fault_marks(report: Report) -> Iterator[Mark]:
    """What is shown without being asked for: compile errors, and the line of a crash."""
    for line, message in report.uncompiled.errors if report.uncompiled else ():
        yield Mark(line, verbatim(message), is_error=True)
    if report.crash and report.crash.line:
        yield Mark(report.crash.line, report.crash.summary, is_error=True)


def hint_marks(shown: Iterable[Clue]) -> Iterator[Mark]:
    for clue in shown:
        yield from (Mark(line, clue.text) for line, _ in clue.source)


def moved(marks: Iterable[Mark], before: str, after: str) -> list[Mark]:
    """The marks of one text, on their lines in an edited one. A changed line loses its mark."""
    marks = list(marks)
    if not marks:
        return []
    lines = unchanged_lines(before, after)
    return [_on_line(mark, lines[mark.line]) for mark in marks if mark.line in lines]


def unchanged_lines(before: str, after: str) -> dict[int, int]:
    """The new number of each line that an edit has left as it was, by its old number."""
    matcher = SequenceMatcher(None, before.split("\n"), after.split("\n"))
    return {
        old + offset + 1: new + offset + 1
        for old, new, length in matcher.get_matching_blocks()
        for offset in range(length)
    }


def _on_line(mark: Mark, line: int) -> Mark:
    """Its message may name the line by its old number."""
    if line == mark.line:
        return mark
    was = Text(f"(This was line {mark.line}.)", f"(실행할 때는 {mark.line}번째 줄이었습니다.)")
    return mark._replace(line=line, message=joined(" ", [mark.message, was]))
