"""Telling from a solution's path which problem it solves."""

import os
import re
import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path

from gridjudge import problems
from gridjudge.problem.grid_problem import GridProblem

# Their numbers and titles collide with the ones that we know.
_OTHER_JUDGES = re.compile(
    r"(?i)leet ?code|swea|sw ?expert|programmers|프로그래머스|codeforces|codeup|jungol"
)
_NOT_SOLUTIONS = {"node_modules", "__pycache__", "venv", "site-packages"}


def problems_named_by(path: Path) -> list[GridProblem]:
    """The problems that the file's name mentions, or else those of the nearest folder that does.

    A title counts only where no number stands beside it: "7569. 토마토" is another problem.
    """
    parts = [path.stem, *(folder.name for folder in Path(os.path.abspath(path)).parents)]
    parts = [unicodedata.normalize("NFC", part) for part in parts[:5]]
    if any(map(_OTHER_JUDGES.search, parts)):
        return []
    catalogue = problems.catalogue()
    by_title: list[GridProblem] = []
    for depth, part in enumerate(parts):
        numbers = {int(run) for run in re.findall(r"(?<![0-9])[0-9]{4,6}(?![0-9])", part)}
        if by_number := [each for each in catalogue if each.number in numbers]:
            return (
                by_title if by_title and by_title[0] not in by_number and depth > 1 else by_number
            )
        titled = [each for each in catalogue if _mentions(part, each)]
        if _is_a_problem_number(numbers, part) and (depth == 0 or titled or _leads(part)):
            return [] if depth <= 1 or not by_title else by_title
        by_title = by_title or titled
    return by_title


def source_files(folder: Path, extensions: Collection[str]) -> Iterator[Path]:
    """Every source file below `folder`, in order, outside hidden and tools' folders."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(f for f in folders if f[0] != "." and f not in _NOT_SOLUTIONS)
        paths = (Path(parent, name) for name in sorted(files) if name[0] != ".")
        yield from (path for path in paths if path.suffix.lower() in extensions and path.is_file())


def _is_a_problem_number(numbers: set[int], part: str) -> bool:
    """Whether a number here could be a problem's. A date such as 0312 or 240312 could not."""
    return any(1000 <= number < 40000 and f"0{number}" not in part for number in numbers)


def _leads(part: str) -> bool:
    """Whether a folder is named for one problem, as "1000", "boj_1000" or "1000. A+B" are."""
    return bool(re.match(r"(?i)(boj|baekjoon|백준|p|q)?[\W_]*[0-9]{4,5}(번|\.\s|$)", part))


def _mentions(part: str, problem: GridProblem) -> bool:
    """Whether some run of whole words spells the problem, and no sequel's digit follows it."""
    words = re.findall(r"[^\W\d_]+|\d+", part)
    spellings = set(map(problems.folded, problems.spellings(problem)))
    return any(
        problems.folded("".join(words[start:stop])) in spellings
        and not re.search(rf"{re.escape(words[stop - 1])}\s?\d(?!\d)", part)
        for start in range(len(words))
        for stop in range(start + 1, min(start + 6, len(words)) + 1)
    )
