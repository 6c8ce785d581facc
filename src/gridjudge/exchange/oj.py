"""online-judge-tools' folders: `test/NAME.in` and `test/NAME.out`."""

from collections.abc import Iterator
from pathlib import Path

from gridjudge.exchange.exported import manifest_of, named_tests, statements
from gridjudge.exchange.manifest import Manifest
from gridjudge.exchange.parts import DATA_ONLY, Fixed, Parts
from gridjudge.exchange.testcase_ac import METADATA, limits_in
from gridjudge.problem.grid_problem import GridProblem


def is_folder(folder: Path) -> bool:
    return any(_cases(folder))


def read(folder: Path) -> Parts:
    """The format has no place for limits, so they may stand beside it as in testcase.ac's."""
    limits = limits_in(Manifest(folder / METADATA))
    place = folder.resolve()
    return Parts(place.name, str(place), DATA_ONLY, limits, tuple(_cases(folder)))


def files(problem: GridProblem, language: str) -> Iterator[tuple[str, bytes]]:
    metadata = {
        "title": problem.title.say(language),
        "timeLimitMs": round(problem.seconds * 1000),
        "memoryLimitMb": round(problem.megabytes),
    }
    yield METADATA, manifest_of(metadata)
    yield from statements(problem)
    for group, test in named_tests(problem):
        yield f"test/{group}-{test.name}.in", test.input
        yield f"test/{group}-{test.name}.out", test.expected


def _cases(folder: Path) -> Iterator[Fixed]:
    for given in sorted((folder / "test").glob("*.in")):
        if given.is_file() and (answer := given.with_suffix(".out")).is_file():
            yield Fixed(given.stem, given, answer, given.name.startswith("sample"))
