"""Which files of a folder are judged, by which problem, and why the others are not."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gridjudge import problems
from gridjudge.api import recognition
from gridjudge.api.catalogue import checkout_problem, stated_names
from gridjudge.api.names import Name
from gridjudge.api.recognition import Finding, Reading
from gridjudge.errors import InputError
from gridjudge.model.problem import Problem
from gridjudge.run import all_languages
from gridjudge.text import Text

# With more unsure files than this, the folder is a collection of other problems' solutions.
MAX_UNSURE = 20

_TOOL_FOLDERS = {"node_modules", "__pycache__", "venv", "site-packages"}
# How the formats of problem folders call the programs that solve nothing, and their folders.
_SUPPORT_FILE = re.compile(r"(generator|singlegen)(_.*)?|gen|validator|checker|__init__")
_SUPPORT_FOLDER = re.compile(r"(input|output|answer)_(format_)?validators?|generators")
_OTHER_SOURCES = {".cs", ".swift", ".rb", ".ts", ".php", ".scala", ".dart", ".lua", ".ipynb"}

_NO_SOLUTION = Text(
    "the name is that of a supporting program, such as a generator or a validator",
    "입력 생성기나 검사기 같은 보조 프로그램의 이름입니다",
)
_NO_LANGUAGE = Text("the language is not set up", "설정되지 않은 언어입니다")
_UNREADABLE = Text("cannot be read ({why})", "읽을 수 없습니다({why})")
_NO_FILE = Text("a broken link, or no ordinary file", "끊어진 링크이거나 일반 파일이 아닙니다")
_LINKED = Text("links to folders are not followed", "폴더로 가는 링크는 따라가지 않습니다")
_BAD_CHECKOUT = Text(
    "the testcase.ac checkout cannot judge it: {why}",
    "testcase.ac 저장소로 채점할 수 없습니다: {why}",
)
_NOT_NAMED = Text(
    "the path does not name this problem, and may name another",
    "경로에 이 문제가 적혀 있지 않고, 다른 문제의 풀이일 수 있습니다",
)
_ROUTINE = Finding.NOTHING, Finding.NUMBER, Finding.OTHER_JUDGE
_LIKELY = Finding.COMMON_WORD, Finding.EXTENDED_TITLE, Finding.NUMBERED_TITLE


class Solution(NamedTuple):
    path: str
    # The problem that it solves, or why that cannot be told.
    problem: Problem | InputError
    # An unsure one may solve another problem, so its verdict counts only if running it, or another
    # file with the same `numbers` in its path, shows that it solves this one.
    is_sure: bool = True
    numbers: frozenset[int] = frozenset()


class Skipped(NamedTuple):
    path: str
    reason: Text
    # Whether it may well be, or hold, a solution that the user wanted judged.
    is_doubtful: bool = False


class _File(NamedTuple):
    path: str
    names: list[Name]
    reading: Reading

    def solves(self, problem: Problem, *, is_sure: bool = True) -> Solution:
        return Solution(self.path, problem, is_sure, self.reading.numbers)


def select(paths: Sequence[str], problem: Problem | None) -> tuple[list[Solution], list[Skipped]]:
    """The files that are given, the solutions in the folders, and the rest of what those hold."""
    chosen: list[Solution | Skipped] = []
    numbered = cache(checkout_problem)  # One object a problem, so that its programs are built once.
    for path in paths:
        if not os.path.isdir(path):
            try:
                chosen.append(Solution(path, problem or recognition.problem_of(path, numbered)))
            except InputError as error:
                chosen.append(Solution(path, error))
            continue
        files = []
        for entry in _source_files(path):
            if isinstance(entry, Skipped):
                chosen.append(entry)
            else:
                names = recognition.names_in(entry)
                files.append(_File(str(entry), names, recognition.read(names)))
        chosen += _for_problem(files, problem) if problem else _by_path(files, numbered)
    solutions = [each for each in chosen if isinstance(each, Solution)]
    return solutions, [each for each in chosen if isinstance(each, Skipped)]


def _by_path(files: list[_File], numbered: recognition.Numbered) -> Iterator[Solution | Skipped]:
    has_other_judges = any(name.names_other_judge for file in files for name in file.names)
    for file in files:
        path, names, reading = file
        try:
            known = numbered(*reading.numbers) if reading.finding is Finding.NUMBER else None
        except InputError as error:
            yield Skipped(path, _BAD_CHECKOUT.format(why=error.text))
            continue
        if known:
            # Among thousands of numbers, many are also another judge's, or a date.
            is_plain = names[0].is_number and not has_other_judges
            yield file.solves(known, is_sure=is_plain or recognition.is_confirmed(names, known))
        elif reading.finding is Finding.BUILT_IN:
            yield file.solves(reading.problems[0])
        elif reading.finding in _LIKELY and not reading.problems[0].namesakes:
            yield file.solves(reading.problems[0], is_sure=False)
        else:
            yield Skipped(path, reading.reason, reading.finding not in _ROUTINE)


def _for_problem(files: list[_File], problem: Problem) -> list[Solution | Skipped]:
    wanted = _Wanted(problem, files)
    chosen = [wanted.choice(file) for file in files]
    unsure = {each for each in chosen if isinstance(each, Solution) and not each.is_sure}
    if len(unsure) <= MAX_UNSURE:
        return chosen
    unnamed = {file.path for file in files if not wanted.is_resembled_by(file)}
    return [
        Skipped(each.path, _NOT_NAMED) if each in unsure and each.path in unnamed else each
        for each in chosen
    ]


class _Wanted:
    """The problem that the user gave, and what paths may call it."""

    def __init__(self, problem: Problem, files: list[_File]) -> None:
        self.problem = problem
        if simulation := problem.simulation:
            self.titles, self.numbers = [], {simulation.number}
            self.built_in = {simulation.name}
            return
        stated = stated_names(problem)
        self.titles = [title for title in stated if not title.isdigit()]
        # A problem's folder may be a copy of a built-in problem, or be one of its namesakes.
        same = [each for each in map(problems.lookup, stated) if each]
        self.built_in = {each.name for each in same}
        # Most folders state no number. Then a solution's path may, beside the title.
        titled = (file for file in files if self._is_titled(file.names[0]))
        self.numbers = (
            {number for name in map(Name, stated) for number in name.numbers | name.weak_numbers}
            or {each.number for each in same if not each.namesakes}
            or {number for file in titled if not same for number in file.names[0].numbers}
        )

    def is_resembled_by(self, file: _File) -> bool:
        return any(each.name in self.built_in for each in file.reading.problems)

    def choice(self, file: _File) -> Solution | Skipped:
        finding, numbers = file.reading.finding, file.reading.numbers
        other = Skipped(file.path, Finding.BUILT_IN.value)
        sure, unsure = file.solves(self.problem), file.solves(self.problem, is_sure=False)
        if Path(file.path).resolve().is_relative_to(self.problem.identity) and not numbers:
            return sure
        if self._is_titled(file.names[0]) and not (numbers and (self.numbers or self.built_in)):
            return sure
        if finding is Finding.OTHER_JUDGE:
            # A problem with no number on the old judge may well be from another.
            return Skipped(file.path, finding.value) if self.numbers else unsure
        if numbers & self.numbers:
            return sure
        if numbers:
            # A number that is far up the path, or that looks like a date, rules nothing out.
            is_plain = any(numbers & name.numbers for name in file.names[:2])
            is_built_in = finding is Finding.BUILT_IN and not self.is_resembled_by(file)
            return other if is_built_in or (is_plain and self.numbers) else unsure
        if finding is Finding.NOTHING:
            is_titled = self._is_titled(file.names[1])
            return unsure if file.names[0].may_be_title and not is_titled else sure
        if not self.is_resembled_by(file):
            return unsure if finding is Finding.EXTENDED_TITLE else other
        if finding is Finding.LOOKALIKE:
            return Skipped(file.path, file.reading.reason, is_doubtful=True)
        return unsure if finding in (Finding.NUMBERED_TITLE, Finding.EXTENDED_TITLE) else sure

    def _is_titled(self, name: Name) -> bool:
        mentions = name.mentions(self.titles)
        return any(not (each.is_numbered or each.is_extended) for each in mentions)


def _source_files(folder: str) -> Iterator[Path | Skipped]:
    """Every source file below `folder`, in order, outside hidden and tools' folders."""
    extensions = {each for language in all_languages().values() for each in language.extensions}
    errors: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=errors.append):
        folders[:] = sorted(f for f in folders if f[0] != "." and f not in _TOOL_FOLDERS)
        for path in (Path(parent, name) for name in folders):
            if os.path.islink(path):
                yield Skipped(str(path), _LINKED, is_doubtful=True)
        for path in (Path(parent, name) for name in sorted(files) if name[0] != "."):
            if path.suffix.lower() not in extensions:
                if path.suffix.lower() in _OTHER_SOURCES:
                    yield Skipped(str(path), _NO_LANGUAGE)
            elif _SUPPORT_FILE.fullmatch(path.stem) or any(
                map(_SUPPORT_FOLDER.fullmatch, path.relative_to(folder).parts)
            ):
                yield Skipped(str(path), _NO_SOLUTION)
            else:
                yield _readable(path)
    for error in errors:
        yield Skipped(error.filename, _UNREADABLE.format(why=error.strerror), is_doubtful=True)


def _readable(path: Path) -> Path | Skipped:
    try:
        return path if path.is_file() else Skipped(str(path), _NO_FILE, is_doubtful=True)
    except OSError as error:
        return Skipped(str(path), _UNREADABLE.format(why=error.strerror), is_doubtful=True)
