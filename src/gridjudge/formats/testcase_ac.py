"""testcase.ac's problem folders, in which a file's name gives its role."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from gridjudge.errors import InputError
from gridjudge.formats.checkers import by_testlib_checker, needs_checker, same_lines_joined
from gridjudge.formats.data_files import file_names, has_extension, paired
from gridjudge.formats.manifest import Manifest
from gridjudge.formats.problem_program import ProblemProgram, ProgramFile, Role
from gridjudge.formats.spec import USUAL_LIMITS, FixedTest, ProblemSpec
from gridjudge.run import Limits, all_languages
from gridjudge.settings import load_settings
from gridjudge.text import Text

METADATA = "metadata.yaml"
CHECKOUT_VARIABLE = "GRIDJUDGE_TESTCASE_AC"

_TESTLIB = Path("third_party", "testlib")
_PREFIXES = ("correct", "rejected", "generator", "singlegen")
# The site's language tags, as one of our languages and a standard.
_TAGS = {
    **{f"cpp{year}": ("cpp", f"gnu++{year}") for year in (14, 17, 20, 23)},
    **{f"c{year}": ("c", f"gnu{year}") for year in (99, 11)},
    "rust2021": ("rust", None),
}
# The site's allowances are the usual ones but for these seconds and megabytes.
_ALLOWANCES = {"go": (2, 512), "rust": (0, 16)}
_MISSING_HINT = Text("It would need a {file} in its folder.", "폴더에 {file} 파일을 넣어 주세요.")


def checkout() -> Path | None:
    """The user's copy of the site's repository, if one is named."""
    named = os.environ.get(CHECKOUT_VARIABLE) or load_settings().get("testcase_ac")
    return Path(os.path.expanduser(named)) if named else None


def numbered(number: str) -> Path | None:
    """The checkout's folder for a problem of the old judge."""
    if not (root := checkout()):
        return None
    if not os.path.isdir(root / "testcase"):
        cause = Text(
            "{root} is named as the testcase.ac checkout, but has no folder `testcase`.",
            "testcase.ac 저장소로 지정한 경로에 `testcase` 폴더가 없습니다: {root}",
        )
        raise InputError(cause.format(root=root))
    folder = root / "testcase" / "boj" / number
    return folder if os.path.isdir(folder) else None


def testlib_folders(near: Path) -> tuple[Path, ...]:
    """Where `testlib.h` is: in the checkout around a path, or else in the one that is named."""
    roots = filter(None, (*near.resolve().parents, checkout()))
    found = (root / _TESTLIB for root in roots if os.path.isfile(root / _TESTLIB / "testlib.h"))
    return tuple(found)[:1]


def limits_in(metadata: Manifest) -> Limits:
    return Limits(
        metadata.limit("timeLimitMs", USUAL_LIMITS.seconds * 1000, 3_600_000) / 1000,
        metadata.limit("memoryLimitMb", USUAL_LIMITS.megabytes, 1 << 20),
    )


def titles_in(metadata: Manifest) -> dict[str, str]:
    return {"": str(metadata.values["title"])} if "title" in metadata else {}


def read(folder: Path) -> ProblemSpec | None:
    if not (files := _Files(folder)).is_problem():
        return None
    metadata = Manifest(folder / METADATA)
    limits, tags = limits_in(metadata), metadata.section("codes")
    includes = testlib_folders(folder)

    def load(role: Role, prefix: str) -> Iterator[ProblemProgram]:
        for name in files.named(prefix):
            tag = tags.get(name, "")
            language, standard = _TAGS.get(tag, (tag or None, None))
            source = ProgramFile(folder / name, language, standard, includes)
            yield ProblemProgram(role, source, limits)

    checker = next(load(Role.CHECKER, "checker"), None)
    compare = same_lines_joined if not checker else by_testlib_checker(checker)
    if not checker and metadata.get("isSpecialJudge", False):
        compare = partial(needs_checker, folder)
    spec = ProblemSpec.of_folder(folder, _MISSING_HINT, limits)._replace(
        references=tuple(load(Role.REFERENCE, "correct")),
        checker=checker,
        compare=compare,
        allowances=_ALLOWANCES,
        titles=titles_in(metadata),
        statements={"": folder / "description.md"},
    )
    if metadata.get("outputOnly", False):
        return spec._replace(fixed=(FixedTest("no input", None, is_example=True),))
    generated = (
        FixedTest(each.path.name, each, files.find(each.path.name + ".out"))
        for each in load(Role.GENERATOR, "singlegen")
    )
    return spec._replace(
        fixed=(*files.fixed_tests(), *generated),
        lone_answers=files.lone_answers,
        generators=tuple(load(Role.GENERATOR, "generator")),
        validator=next(load(Role.VALIDATOR, "validator"), None),
    )


class _Files:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.names = file_names(folder)
        # C# is the site's one language that is not built in here.
        known = {
            ".cs",
            *(each for language in all_languages().values() for each in language.extensions),
        }
        self.programs = [name for name in self.names if Path(name).suffix.lower() in known]
        # Someone who compiled `correct.cpp` by hand has not added a second reference.
        self.programs = [name for name in self.programs if not name.endswith(".exe")]
        generated = {f"{name}.out" for name in self.named("singlegen")}
        self.data = sorted(set(self.names) - {*self.programs, *generated})
        self.answers, self.lone_answers = paired(folder, self.data)

    def is_problem(self) -> bool:
        """A `correct.py` among other solutions does not make their folder a problem."""
        if METADATA in self.names or self.named("generator") or self.named("singlegen"):
            return True
        has_reference, has_tests = bool(self.named("correct")), any(self.fixed_tests())
        all_have_roles = all(map(_prefix, self.programs))
        return (has_reference or has_tests) if all_have_roles else (has_reference and has_tests)

    def named(self, prefix: str) -> list[str]:
        return [name for name in self.programs if _prefix(name) == prefix]

    def find(self, name: str) -> Path | None:
        return self.folder / name if name in self.names else None

    def fixed_tests(self) -> Iterator[FixedTest]:
        for name in self.data:
            is_named_so = name.startswith("testcase") and not has_extension(name, "out")
            if name in self.answers or is_named_so:
                answer = self.answers.get(name)
                yield FixedTest(name, self.folder / name, answer, name.startswith("sample"))


def _prefix(name: str) -> str | None:
    """The part of a program's name that gives its role: `correct` for `correct_slow.py`."""
    stem = Path(name).stem
    prefix = stem.partition("_")[0]
    return prefix if prefix in _PREFIXES or stem in ("validator", "checker") else None
