"""Reading Kattis problem packages, of the legacy version and of the later ones."""

import os
import re
from collections import defaultdict
from functools import partial
from math import inf
from pathlib import Path

from gridjudge.errors import InputError
from gridjudge.formats.checkers import OutputCheck, by_checker, same_lines
from gridjudge.formats.manifest import Manifest
from gridjudge.formats.problem_program import ProblemProgram, ProgramFile, Role
from gridjudge.formats.spec import FIXED_TESTS_ONLY, USUAL_LIMITS, FixedTest, ProblemSpec
from gridjudge.model.testcase import Test
from gridjudge.run import Limits, Request, all_languages
from gridjudge.text import Text

CONFIGURATION, DOMJUDGE = "problem.yaml", "domjudge-problem.ini"
# Marks a package that `export` wrote, whose outputs are compared as the built-in problem's are.
OUR_KEYWORD = "gridjudge"

_GROUPS = ("sample", "secret")
_DEFAULT_MEGABYTES = 2048
_UNSUPPORTED = {"interactive", "multi-pass", "submit-answer"}
_NUMBER = re.compile(rb"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")

# The flags for comparing outputs, by the name of the test.
Flags = dict[str, list[str]]


def read(folder: Path) -> ProblemSpec | None:
    data = folder / "data"
    has_tests = any(os.path.isdir(data / group) for group in _GROUPS)
    if not has_tests and not os.path.isfile(folder / CONFIGURATION):
        return None
    manifest = Manifest(folder / CONFIGURATION)
    if kinds := _UNSUPPORTED & {*manifest.words("type"), *manifest.words("validation")}:
        cause = Text("{kind} problems cannot be judged here", "{kind} 문제는 채점할 수 없습니다")
        raise manifest.error(cause.format(kind=min(kinds)))
    limits, fixed = _limits(folder, manifest), _fixed_tests(data)
    common = manifest.words("validator_flags")
    flags_by_name = {each.name: common + _group_flags(data, each.name) for each in fixed}
    flags = defaultdict(common.copy, flags_by_name)
    compare: OutputCheck = partial(_same_tokens, manifest, flags)
    if checker := _checker(folder, manifest, limits):
        compare = _by_output_validator(checker, flags)
    elif manifest.words("keywords") == [OUR_KEYWORD] and not any(flags.values()):
        compare = same_lines
    spec = ProblemSpec.of_folder(folder, FIXED_TESTS_ONLY, limits)
    return spec._replace(fixed=fixed, checker=checker, compare=compare)


def _fixed_tests(data: Path) -> tuple[FixedTest, ...]:
    fixed = []
    for group in _GROUPS:
        for path in sorted(filter(Path.is_file, (data / group).rglob("*.in"))):
            if not (answer := path.with_suffix(".ans")).is_file():
                cause = Text("The answer file {path} is missing.", "정답 파일이 없습니다: {path}")
                raise InputError(cause.format(path=answer))
            name = path.relative_to(data).with_suffix("").as_posix()
            fixed.append(FixedTest(name, path, answer, group == "sample"))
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
    seconds = limits.limit("time_limit", seconds, 3600)
    return Limits(seconds, limits.limit("memory", _DEFAULT_MEGABYTES, 1 << 20))


def _group_flags(data: Path, name: str) -> list[str]:
    """The output validator's flags for a test: its own, or the nearest group's."""
    paths = [data / f"{name}.yaml"]
    for group in Path(name).parents:
        paths += data / group / "test_group.yaml", data / group / "testdata.yaml"
    for manifest in map(Manifest, paths):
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
    source = ProgramFile(sources[0], includes=(sources[0].parent,))
    return ProblemProgram(Role.CHECKER, source, limits)


def _by_output_validator(checker: ProblemProgram, flags: Flags) -> OutputCheck:
    def prepare(folder: Path, test: Test, output: bytes) -> Request:
        (given := folder / "input").write_bytes(test.input)
        (answer := folder / "answer").write_bytes(test.expected)
        return Request(output, (str(given), str(answer), f"{folder}{os.sep}", *flags[test.name]))

    return by_checker(checker, prepare, accept_code=42, reject_codes=(43,))


def _same_tokens(manifest: Manifest, all_flags: Flags, test: Test, output: bytes) -> bool:
    """The format's default output validator."""
    flags, texts = all_flags[test.name], (output, test.expected)
    if "case_sensitive" not in flags:
        texts = (output.lower(), test.expected.lower())
    keeps_spaces = "space_change_sensitive" in flags
    actual, expected = map(re.compile(rb"(\s+)").split if keeps_spaces else bytes.split, texts)
    absolute = _tolerance(manifest, flags, "absolute")
    relative = _tolerance(manifest, flags, "relative")
    return len(actual) == len(expected) and all(
        one == other or _is_close(one, other, absolute, relative)
        for one, other in zip(actual, expected, strict=True)
    )


def _tolerance(manifest: Manifest, flags: list[str], kind: str) -> float:
    for flag, value in zip(flags, [*flags, ""][1:], strict=True):
        if flag in (f"float_{kind}_tolerance", "float_tolerance"):
            if not _NUMBER.fullmatch(value.encode()):
                raise manifest.error(Text(f"{flag} needs a number", f"{flag} 뒤에 수가 필요합니다"))
            return float(value)
    return -inf  # With no tolerance, even 1.0 is not 1.


def _is_close(actual: bytes, expected: bytes, absolute: float, relative: float) -> bool:
    if not (_NUMBER.fullmatch(actual) and _NUMBER.fullmatch(expected)):
        return False
    error = abs(float(actual) - float(expected))
    return error <= absolute or error <= relative * abs(float(expected))
