"""What a problem's folder of tests declares. docs/adding-a-problem.md describes the files."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from gridjudge import Source, problems
from gridjudge.model.simulation import SOLUTION_LANGUAGES

FOLDERS = Path(__file__).parent


class WrongProgram(NamedTuple):
    problem: str
    name: str
    mistake: str | None
    verdict: str = "WA"
    edits: tuple = ()
    model: int = 0
    cells: int | None = None
    proved: bool = True

    def __str__(self):
        return f"{self.problem}/{self.name}"

    @property
    def source(self):
        if not self.edits:
            return independent(self.problem, self.name)
        text = solution(self.problem, self.name.rpartition(".")[2]).text
        for old, new in self.edits:
            assert text.count(old) == 1, f"{self}: {old!r} must occur once in the solution"
            text = text.replace(old, new)
        return Source(text, self.name)


def table(problem, file):
    return tomllib.loads((FOLDERS / problem / file).read_text(encoding="utf-8"))


def solution(problem, extension):
    return Source(problems.load(problem).solution(extension), f"solution.{extension}")


def independent(problem, name):
    return Source((FOLDERS / problem / "programs" / name).read_text(encoding="utf-8"), name)


def independent_names(problem):
    return sorted(path.name for path in (FOLDERS / problem / "programs").glob("*.*"))


def correct_programs(problem):
    others = (name for name in independent_names(problem) if name.startswith("correct"))
    yield from (solution(problem, extension) for extension in SOLUTION_LANGUAGES.values())
    yield from (independent(problem, name) for name in others)


def wrong_programs(problem):
    known = {mistake.id for mistake in problems.load(problem).mistakes}
    for name, entry in table(problem, "wrong.toml").items():
        stem = name.rpartition(".")[0]
        yield WrongProgram(problem, name, **{"mistake": stem if stem in known else None} | entry)


def wrong_program(problem, name):
    """Its `Source`."""
    [found] = (each for each in wrong_programs(problem) if each.name == name)
    return found.source
