"""online-judge-tools' folders: `test/NAME.in` and `test/NAME.out`."""

from collections.abc import Iterator
from pathlib import Path

from gridjudge.formats.export import manifest_of, named_tests, statements
from gridjudge.formats.manifest import Manifest
from gridjudge.formats.spec import DATA_ONLY, FixedTest, ProblemSpec
from gridjudge.formats.testcase_ac import METADATA, limits_in
from gridjudge.model.grid_problem import GridProblem


def is_folder(folder: Path) -> bool:
    return any(_cases(folder))


def read(folder: Path) -> ProblemSpec:
    """The format has no place for limits, so they may stand beside it as in testcase.ac's."""
    limits = limits_in(Manifest(folder / METADATA))
    place = folder.resolve()
    return ProblemSpec(place.name, str(place), DATA_ONLY, limits, tuple(_cases(folder)))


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


def _cases(folder: Path) -> Iterator[FixedTest]:
    for given in sorted((folder / "test").glob("*.in")):
        if given.is_file() and (answer := given.with_suffix(".out")).is_file():
            yield FixedTest(given.stem, given, answer, given.name.startswith("sample"))
