"""online-judge-tools' folders: `test/NAME.in` and `test/NAME.out`."""

from collections.abc import Iterator
from pathlib import Path

from gridjudge.formats.export import as_yaml, named_tests, statements
from gridjudge.formats.manifest import Manifest
from gridjudge.formats.spec import FIXED_TESTS_ONLY, FixedTest, ProblemSpec
from gridjudge.formats.testcase_ac import METADATA, limits_in
from gridjudge.model.grid_problem import GridProblem


def read(folder: Path) -> ProblemSpec | None:
    """The format has no place for limits, so they may stand beside it as in testcase.ac's."""
    if not (fixed := tuple(_fixed_tests(folder))):
        return None
    spec = ProblemSpec.of_folder(folder, FIXED_TESTS_ONLY, limits_in(Manifest(folder / METADATA)))
    return spec._replace(fixed=fixed)


def files(problem: GridProblem, language: str) -> Iterator[tuple[str, bytes]]:
    metadata = {
        "title": problem.title.say(language),
        "timeLimitMs": round(problem.seconds * 1000),
        "memoryLimitMb": round(problem.megabytes),
    }
    yield METADATA, as_yaml(metadata)
    yield from statements(problem)
    for group, test in named_tests(problem):
        yield f"test/{group}-{test.name}.in", test.input
        yield f"test/{group}-{test.name}.out", test.expected


def _fixed_tests(folder: Path) -> Iterator[FixedTest]:
    for path in sorted((folder / "test").glob("*.in")):
        if path.is_file() and (answer := path.with_suffix(".out")).is_file():
            yield FixedTest(path.stem, path, answer, path.name.startswith("sample"))
