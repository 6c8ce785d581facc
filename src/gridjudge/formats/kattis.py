"""Reading Kattis problem packages, of the legacy version and of the later ones."""

import os
import re
from collections import defaultdict
from pathlib import Path

from gridjudge.errors import InputError
from gridjudge.formats.checkers import OutputCheck, by_checker, same_lines
from gridjudge.formats.manifest import Manifest
from gridjudge.formats.problem_program import CHECKER, ProblemProgram, ProgramFile
from gridjudge.formats.spec import DATA_ONLY, USUAL_LIMITS, FixedTest, ProblemSpec
from gridjudge.model.testcase import Test
from gridjudge.run import Limits, Request, all_languages
from gridjudge.text import Text

CONFIGURATION, DOMJUDGE = "problem.yaml", "domjudge-problem.ini"
# Marks a package that `export` wrote, whose outputs are compared as the built-in problem's are.
OUR_KEYWORD = "gridjudge"

_GROUPS = ("sample", "secret")
_MEGABYTES = 2048
_UNSUPPORTED = {"interactive", "multi-pass", "submit-answer"}
_NUMBER = re.compile(rb"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


def is_folder(folder: Path) -> bool:
    has_data = any(os.path.isdir(folder / "data" / group) for group in _GROUPS)
    return has_data or os.path.isfile(folder / CONFIGURATION)


def read(folder: Path) -> ProblemSpec:
    manifest = Manifest(folder / CONFIGURATION)
    if kinds := _UNSUPPORTED & {*manifest.words("type"), *manifest.words("validation")}:
        cause = Text("{kind} problems cannot be judged here", "{kind} 문제는 채점할 수 없습니다")
        raise manifest.error(cause.format(kind=min(kinds)))
    limits, fixed = _limits(folder, manifest), _cases(folder / "data")
    common = manifest.words("validator_flags")
    flags = defaultdict(
        common.copy,
        {each.name: common + _group_flags(folder / "data", each.name) for each in fixed},
    )
    checker, compare = _checker(folder, manifest, limits), _by_tokens(manifest, flags)
    if checker:
        compare = _by_output_validator(checker, flags)
    elif manifest.words("keywords") == [OUR_KEYWORD] and not any(flags.values()):
        compare = same_lines
    place = folder.resolve()
    return ProblemSpec(
        place.name, str(place), DATA_ONLY, limits, fixed, checker=checker, compare=compare
    )


def _cases(data: Path) -> tuple[FixedTest, ...]:
    fixed = []
    for group in _GROUPS:
        for given in sorted(filter(Path.is_file, (data / group).rglob("*.in"))):
            if not (answer := given.with_suffix(".ans")).is_file():
                cause = Text("The answer file {path} is missing.", "정답 파일이 없습니다: {path}")
                raise InputError(cause.format(path=answer))
            name = given.relative_to(data).with_suffix("").as_posix()
            fixed.append(FixedTest(name, given, answer, group == "sample"))
    if not fixed:
        cause = Text(
            "{data} holds no tests: it needs sample/NAME.in or secret/NAME.in, each with NAME.ans.",
            "{data} 폴더에 테스트가 없습니다. "
            "sample이나 secret 폴더에 NAME.in과 NAME.ans가 필요합니다.",
        )
        raise InputError(cause.format(data=data))
    return tuple(fixed)


def _limits(folder: Path, manifest: Manifest) -> Limits:
    """A legacy package states no time limit, so the tools that use one keep it in other files."""
    seconds = USUAL_LIMITS.seconds
    for name, key in ((".timelimit", rb"\A"), (DOMJUDGE, rb"(?m)^\s*timelimit\s*=")):
        text = (folder / name).read_bytes() if (folder / name).is_file() else b""
        if stated := re.search(key + rb"""[ '"]*(\d{1,3}(\.\d+)?)\b""", text):
            seconds = float(stated[1]) or seconds
    limits = manifest.section("limits")
    return Limits(
        limits.limit("time_limit", seconds, 3600), limits.limit("memory", _MEGABYTES, 1 << 20)
    )


def _group_flags(data: Path, name: str) -> list[str]:
    """The output validator's flags for a test: its own, or the nearest group's."""
    places = [data / f"{name}.yaml"]
    for group in Path(name).parents:
        places += data / group / "test_group.yaml", data / group / "testdata.yaml"
    for manifest in map(Manifest, places):
        for key in ("output_validator_args", "output_validator_flags"):
            if key in manifest:
                return manifest.words(key)
    return []


def _checker(folder: Path, manifest: Manifest, limits: Limits) -> ProblemProgram | None:
    home = folder / "output_validator"
    if not home.is_dir():
        if "custom" not in manifest.words("validation"):
            return None
        home = folder / "output_validators"
    extensions = {each for language in all_languages().values() for each in language.extensions}
    sources = [path for path in home.rglob("*") if path.suffix.lower() in extensions]
    if len(sources) != 1:
        cause = Text(
            "{home} must hold one output validator of one source file, and any headers.",
            "{home} 폴더에는 소스 파일 하나(헤더 제외)로 된 출력 검사기가 하나 있어야 합니다.",
        )
        raise InputError(cause.format(home=home))
    return ProblemProgram(CHECKER, ProgramFile(sources[0], includes=(sources[0].parent,)), limits)


def _by_output_validator(checker: ProblemProgram, flags: dict[str, list[str]]) -> OutputCheck:
    def call(folder: Path, test: Test, output: bytes) -> Request:
        (given := folder / "input").write_bytes(test.input)
        (answer := folder / "answer").write_bytes(test.expected)
        return Request(output, (str(given), str(answer), f"{folder}{os.sep}", *flags[test.name]))

    return by_checker(checker, call, accepting=42, rejecting=(43,))


def _by_tokens(manifest: Manifest, flags: dict[str, list[str]]) -> OutputCheck:
    """The format's default output validator."""

    def compare(test: Test, output: bytes) -> bool:
        given = flags[test.name]
        texts = (output, test.expected)
        if "case_sensitive" not in given:
            texts = (output.lower(), test.expected.lower())
        split = re.compile(rb"(\s+)").split if "space_change_sensitive" in given else bytes.split
        actual, expected = map(split, texts)
        absolute, relative = (
            _tolerance(manifest, given, kind) for kind in ("absolute", "relative")
        )
        return len(actual) == len(expected) and all(
            one == other or _is_close(one, other, absolute, relative)
            for one, other in zip(actual, expected, strict=True)
        )

    return compare


def _tolerance(manifest: Manifest, flags: list[str], kind: str) -> float | None:
    for flag, value in zip(flags, [*flags, ""][1:], strict=True):
        if flag in (f"float_{kind}_tolerance", "float_tolerance"):
            if not _NUMBER.fullmatch(value.encode()):
                raise manifest.error(Text(f"{flag} needs a number", f"{flag} 뒤에 수가 필요합니다"))
            return float(value)
    return None


def _is_close(
    actual: bytes, expected: bytes, absolute: float | None, relative: float | None
) -> bool:
    if not (_NUMBER.fullmatch(actual) and _NUMBER.fullmatch(expected)):
        return False
    error = abs(float(actual) - float(expected))
    if absolute is not None and error <= absolute:
        return True
    return relative is not None and error <= relative * abs(float(expected))
