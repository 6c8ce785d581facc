"""online-judge-tools' folders: `test/NAME.in` and `test/NAME.out`."""

from collections.abc import Iterator
from pathlib import Path

from gridjudge.formats.data_files import file_names, paired
from gridjudge.formats.export import as_yaml, named_tests, statements
from gridjudge.formats.manifest import Manifest
from gridjudge.formats.spec import FIXED_TESTS_ONLY, FixedTest, ProblemSpec
from gridjudge.formats.testcase_ac import METADATA, limits_in, titles_in
from gridjudge.model.multi_case import BuiltIn
from gridjudge.text import LANGUAGES


def read(folder: Path) -> ProblemSpec | None:
    """The format has no place for limits, so they may stand beside it as in testcase.ac's."""
    tests = folder / "test"
    answers, lone_answers = paired(tests, file_names(tests))
    if not answers:
        return None
    metadata = Manifest(folder / METADATA)
    return ProblemSpec.of_folder(folder, FIXED_TESTS_ONLY, limits_in(metadata))._replace(
        fixed=tuple(
            FixedTest(name.removesuffix(".in"), tests / name, answer, name.startswith("sample"))
            for name, answer in answers.items()
        ),
        lone_answers=lone_answers,
        titles=titles_in(metadata),
        statements={code: folder / f"statement.{code}.md" for code in LANGUAGES},
    )


def files(problem: BuiltIn, language: str) -> Iterator[tuple[str, bytes]]:
    metadata = {
        "title": problem.single.title.say(language),
        "timeLimitMs": round(problem.seconds * 1000),
        "memoryLimitMb": round(problem.megabytes),
    }
    yield METADATA, as_yaml(metadata)
    yield from statements(problem)
    for group, test in named_tests(problem):
        yield f"test/{group}-{test.name}.in", test.input
        yield f"test/{group}-{test.name}.out", test.expected
