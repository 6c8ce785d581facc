"""Telling from a solution's path which problem it solves.

A wrong guess would condemn a correct solution of another problem, so a doubtful path names none.
"""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gridjudge import problems
from gridjudge.errors import Advice, InputError
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.problem import Problem
from gridjudge.run import all_languages
from gridjudge.text import Text

# Their numbers and titles collide with the ones that we know.
_OTHER_JUDGES = re.compile(
    r"(?i)leet ?code|swea|sw ?expert|programmers|프로그래머스|codeforces|codeup|jungol"
)
# A problem's number, which a year or a date such as 0312 or 240312 is not taken for.
_NUMBER = re.compile(r"(?<![0-9])(?!20[12][0-9](?![0-9.번]))[1-9][0-9]{3,4}(?![0-9])")
# What may stand beside a title without making it the title of something else.
_FILLER = re.compile(
    r"(?i)(?<![a-z])(boj|baekjoon|main|solution|wrong|correct|fixed|v[0-9])(?![a-z])|백준|풀이"
)
_NOT_SOLUTIONS = {"node_modules", "__pycache__", "venv", "site-packages"}
# How many folders above a file may still speak for it.
_MAX_FOLDERS = 4


class Solution(NamedTuple):
    path: str
    # The problem that it solves, or why that cannot be told.
    problem: Problem | InputError


def solutions_in(paths: Sequence[str], problem: Problem | None) -> tuple[list[Solution], int]:
    """The files, and the solutions in the folders; and how many source files were skipped."""
    solutions, skipped = [], 0
    for path in paths:
        if not Path(path).is_dir():
            try:
                solutions.append(Solution(path, problem or problem_of(path)))
            except InputError as error:
                solutions.append(Solution(path, error))
            continue
        for file in _source_files(Path(path)):
            if problem and may_solve(file, problem):
                solutions.append(Solution(str(file), problem))
            elif not problem and len(named := problems_named_by(file)) == 1:
                solutions.append(Solution(str(file), named[0]))
            else:
                skipped += 1
    if not solutions:
        cause = Text(
            "No solution of a known problem was found in {paths}. Source files skipped: {count:,}",
            "{paths} 안에서 아는 문제의 풀이를 찾지 못했습니다. 건너뛴 소스 파일: {count:,}개",
        )
        raise InputError(cause.format(paths=", ".join(paths), count=skipped))
    return solutions, skipped


def problem_of(path: str) -> Problem:
    """The one problem that a program's path names."""
    named = problems_named_by(Path(path))
    if len(named) == 1:
        return named[0]
    cause = Text(
        "{path}: the path names no problem.", "{path}: 경로에 문제 번호나 제목이 없습니다."
    )
    if named:
        cause = Text(
            "{path}: the path names several problems ({names}).",
            "{path}: 경로에 문제가 여럿 나옵니다({names}).",
        )
    names = ", ".join(problem.name for problem in named)
    raise InputError(cause.format(path=path, names=names), Advice.NAME_PROBLEM)


def problems_named_by(path: Path) -> list[GridProblem]:
    """The problems whose numbers the nearest numbered part of the path has; if no part has a
    number, the one whose title is the name of the file or of its folder.

    The number comes first because titles repeat: "7569. 토마토" is not in the catalogue.
    """
    folders = Path(os.path.abspath(path)).parents[:_MAX_FOLDERS]
    parts = [unicodedata.normalize("NFC", p) for p in (path.stem, *(f.name for f in folders))]
    if any(map(_OTHER_JUDGES.search, parts)):
        return []
    catalogue = problems.catalogue()
    titles = {problems.folded(_FILLER.sub("", part)) for part in parts[:2]}
    titled = [p for p in catalogue if titles & set(map(problems.folded, problems.spellings(p)))]
    for depth, part in enumerate(parts):
        numbers = set(map(int, _NUMBER.findall(part)))
        if numbered := [problem for problem in catalogue if problem.number in numbers]:
            return numbered
        if numbers and (depth == 0 or part.lstrip()[0].isdigit() or _FILLER.search(part)):
            return titled if depth > 1 else []
    return titled


def may_solve(path: Path, problem: Problem) -> bool:
    """Whether the path leaves open that it solves `problem`: it names that one, or none at all."""
    if named := problems_named_by(path):
        return problem in named or any(str(each.number) in problem.name for each in named)
    numbers = _NUMBER.findall(f"{path.parent.name}/{path.stem}")
    return not numbers or any(number in problem.name for number in numbers)


def _source_files(folder: Path) -> Iterator[Path]:
    """Every source file below `folder`, in order, outside hidden and tools' folders."""
    extensions = {each for language in all_languages().values() for each in language.extensions}
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(f for f in folders if f[0] != "." and f not in _NOT_SOLUTIONS)
        paths = (Path(parent, name) for name in sorted(files) if name[0] != ".")
        yield from (path for path in paths if path.suffix.lower() in extensions and path.is_file())
