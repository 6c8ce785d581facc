"""`new` and `export`: writing a problem folder, whole or not at all."""

from pathlib import Path

from gridjudge import problems
from gridjudge.api.catalogue import ProblemName, find_problem, simulation_of
from gridjudge.formats import kattis_export, oj, starter
from gridjudge.formats.new_folder import fill
from gridjudge.model.multi_case import multi_case_of

FORMATS = {"oj": oj.files, "kattis": kattis_export.files}
WRONG_PROGRAM = starter.WRONG_PROGRAM


def new_problem(folder: Path, lang: str) -> list[str]:
    """A small working problem to edit. Returns the names of its files."""
    return fill(folder, starter.files(lang))


def export(problem: ProblemName, folder: Path, format: str, lang: str) -> int:
    """A built-in problem's statement, limits and suite. Returns the number of tests."""
    found = find_problem(problem)
    single = problems.load(simulation_of(found).name)
    files = FORMATS[format](multi_case_of(single) if found.is_multi_case else single, lang)
    return sum(name.endswith(".in") for name in fill(folder, files))
