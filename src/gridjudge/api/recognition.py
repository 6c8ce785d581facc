"""Telling from a solution's path which problem it solves.

A wrong guess would condemn a correct solution of another problem, so a doubtful path names none.
"""

import os
from collections.abc import Callable, Iterable
from enum import Enum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gridjudge import problems
from gridjudge.api.catalogue import checkout_problem, stated_names
from gridjudge.api.names import Mention, Name
from gridjudge.errors import Advice, InputError
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.problem import Problem
from gridjudge.text import Text

# How many folders above a file may still speak for it.
_MAX_FOLDERS = 4

_UNCONFIRMED = Text(
    "{number} may not be the number of a problem of the old judge here",
    "경로의 숫자({number})가 백준 문제 번호인지 알 수 없습니다",
)

Numbered = Callable[[int], Problem | None]


class Finding(Enum):
    """What a path says of its problem. The text is why that is not enough to judge the file."""

    BUILT_IN = Text("the path names another problem", "경로에 다른 문제가 적혀 있습니다")
    NUMBER = Text(
        "the path has the number of no known problem", "경로에 적힌 번호가 아는 문제가 아닙니다"
    )
    NOTHING = Text("the path names no known problem", "경로에 아는 문제의 번호나 제목이 없습니다")
    OTHER_JUDGE = Text("the path names another judge", "경로에 다른 채점 사이트가 적혀 있습니다")
    SEVERAL = Text("the path names several problems ({all})", "경로에 문제가 여럿 나옵니다({all})")
    NAMESAKE = Text(
        "the name could mean more than one problem ({all})",
        "이름만으로는 어느 문제인지 알 수 없습니다({all})",
    )
    LOOKALIKE = Text(
        "the name has the title of another problem, similar to that of {all}",
        "{all} 문제와 제목이 비슷한 다른 문제의 이름입니다",
    )
    COMMON_WORD = Text(
        "the name is only a common word for {all}", "{all} 문제를 가리킬 수도 있는 흔한 낱말입니다"
    )
    NUMBERED_TITLE = Text(
        "a number follows the title, so it could mean {all} or a sequel",
        "제목 뒤에 숫자가 있어 {all} 문제인지 후속 문제인지 알 수 없습니다",
    )
    EXTENDED_TITLE = Text(
        "other words stand beside the title, so it could mean {all} or another problem",
        "제목에 다른 말이 붙어 있어 {all} 문제인지 다른 문제인지 알 수 없습니다",
    )


class Reading(NamedTuple):
    finding: Finding
    # The built-in problems that the finding is about.
    problems: tuple[GridProblem, ...] = ()
    numbers: frozenset[int] = frozenset()

    @property
    def reason(self) -> Text:
        meant = dict.fromkeys(sorted(self.numbers), "")
        meant |= {problem.number: problem.title.ko for problem in self.problems}
        if self.finding is Finding.NAMESAKE:
            meant |= self.problems[0].namesakes
        labels = (f"{number} {title}".strip() for number, title in meant.items())
        return self.finding.value.format(all=", ".join(labels))


def problem_of(path: str, numbered: Numbered = checkout_problem) -> Problem:
    """The one problem that a program's path names."""
    names = names_in(Path(path))
    reading = read(names)
    # Whoever picks out one file by such a name means the problem that gridjudge has.
    if reading.finding in (Finding.BUILT_IN, Finding.COMMON_WORD, Finding.NAMESAKE):
        return reading.problems[0]
    reason = reading.reason
    if reading.finding is Finding.NUMBER and (known := numbered(*reading.numbers)):
        # Beside a title that is not this problem's, the number may be another judge's.
        is_own = reading.numbers <= names[0].numbers and not names[0].may_be_title
        if is_own or is_confirmed(names, known):
            return known
        reason = _UNCONFIRMED.format(number=known.name)
    cause = Text("{path}: {reason}.", "{path}: {reason}.")
    raise InputError(cause.format(path=path, reason=reason), Advice.NAME_PROBLEM)


def names_in(path: Path) -> list[Name]:
    """The file's name, then those of its folders, the nearest first."""
    folders = Path(os.path.abspath(path)).parents[:_MAX_FOLDERS]
    return [Name(path.stem), *(Name(folder.name, is_folder=True) for folder in folders)]


def read(names: list[Name]) -> Reading:
    """The nearest number decides, since titles repeat; failing that, the nearest title."""
    if (judge := _nearest_judge(names)) and judge.names_other_judge:
        return Reading(Finding.OTHER_JUDGE)
    titled = None
    for depth, name in enumerate(names):
        numbers = name.numbers | name.weak_numbers | name.stray_numbers
        if ours := _in_order(each for each in _catalogue() if each.number in numbers):
            if titled and titled.finding in (Finding.BUILT_IN, Finding.NAMESAKE):
                ours = _in_order([*ours, *titled.problems])
            finding = Finding.SEVERAL if ours[1:] else Finding.BUILT_IN
            return Reading(finding, ours, frozenset(each.number for each in ours))
        if others := name.numbers - _numbers_in_titles(name):
            if titled and depth > 1:
                return Reading(Finding.SEVERAL, titled.problems, frozenset(others))
            return _by_numbers(others)
        titled = titled or _by_title(names, depth)
    if titled:
        return titled
    weak = names[0].weak_numbers or names[1].weak_numbers
    return _by_numbers(weak) if weak else Reading(Finding.NOTHING)


def is_confirmed(names: list[Name], problem: Problem) -> bool:
    """Whether more than its number says that a path means this problem of the checkout."""
    number = int(problem.name)
    stated = set(stated_names(problem)) - {problem.name}
    judge = _nearest_judge(names)
    is_plain = number in names[0].weak_numbers or any(number in name.numbers for name in names)
    return bool(judge and is_plain) or any(name.mentions(stated) for name in names)


def _nearest_judge(names: list[Name]) -> Name | None:
    """A name that has both the old judge and another says nothing of what is below it."""
    return next((name for name in names if name.names_old_judge != name.names_other_judge), None)


def _numbers_in_titles(name: Name) -> set[int]:
    """A title may hold a number, which is then not that of a problem."""
    mentions = name.mentions(_titles_with_numbers())
    return {number for mention in mentions for number in Name(mention.title).numbers}


@cache
def _titles_with_numbers() -> list[str]:
    return [title for title in titles() if Name(title).numbers]


def _by_numbers(numbers: set[int]) -> Reading:
    finding = Finding.SEVERAL if len(numbers) > 1 else Finding.NUMBER
    return Reading(finding, (), frozenset(numbers))


def _by_title(names: list[Name], depth: int) -> Reading | None:
    mentions = names[depth].mentions(titles())
    if depth:
        # A folder may have an English title as its name for other reasons, and a file with a
        # title of its own is not described by its folder's.
        plain = (each for each in mentions if not each.is_extended)
        mentions = [each for each in plain if each.in_hangul or depth == 1]
    if not mentions:
        return None
    named = _in_order(titles()[each.title] for each in mentions)
    if named[1:]:
        return Reading(Finding.SEVERAL, named)
    has_own_title = any(name.may_be_title for name in names[:depth])
    finding = _finding(named[0], mentions, has_own_title)
    is_our_name = named[0].name in names[depth].words and not named[0].has_common_name
    if finding in (Finding.NAMESAKE, Finding.COMMON_WORD) and is_our_name:
        finding = Finding.BUILT_IN  # It is spelled just as gridjudge's commands spell it.
    return Reading(finding, named)


def _finding(problem: GridProblem, mentions: list[Mention], has_own_title: bool) -> Finding:
    own = *problems.spellings(problem), *problem.short_titles
    if any(each.title not in own for each in mentions):
        return Finding.LOOKALIKE
    if any(each.is_numbered for each in mentions):
        return Finding.NUMBERED_TITLE
    if has_own_title or all(each.is_extended for each in mentions):
        return Finding.EXTENDED_TITLE
    if problem.namesakes:
        return Finding.NAMESAKE
    # Our short name for a problem may be the whole title of another.
    if problem.name != problem.title.en.lower() and all(m.title == problem.name for m in mentions):
        return Finding.COMMON_WORD
    return Finding.BUILT_IN


def _in_order(found: Iterable[GridProblem]) -> tuple[GridProblem, ...]:
    return tuple(sorted(set(found), key=lambda problem: problem.number))


_catalogue = cache(problems.catalogue)


@cache
def titles() -> dict[str, GridProblem]:
    """Every title that a problem declares, those of the problems that resemble it too."""
    return {
        title: problem
        for problem in _catalogue()
        for title in (
            *problems.spellings(problem),
            *problem.short_titles,
            *problem.similar_titles,
            *(title for _, title in problem.namesakes),
        )
        if not title.isdigit()
    }
