"""How a Kattis package tells a right output: by its output validator, or by the default one."""

import os
import re
from math import inf
from pathlib import Path

from gridjudge.errors import InputError
from gridjudge.formats.checkers import OutputCheck, by_checker
from gridjudge.formats.data_files import files_below
from gridjudge.formats.manifest import Manifest
from gridjudge.formats.problem_program import ProblemProgram, ProgramFile, Role
from gridjudge.model.testcase import Test
from gridjudge.run import Limits, Request, all_languages
from gridjudge.text import Text

_FLAGS = {"case_sensitive", "space_change_sensitive"}
_TOLERANCES = {"float_tolerance", "float_absolute_tolerance", "float_relative_tolerance"}
_NUMBER = re.compile(rb"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")

# The flags for comparing outputs, by the name of the test.
Flags = dict[str, list[str]]


def output_validator(folder: Path, manifest: Manifest, limits: Limits) -> ProblemProgram | None:
    home = folder / "output_validator"
    if not home.is_dir():
        # A legacy package says whether it uses this folder. Drafts of the next version do not.
        home = folder / "output_validators"
        is_legacy = all("legacy" in word for word in manifest.words("problem_format_version"))
        if "custom" not in manifest.words("validation") and (is_legacy or not home.is_dir()):
            return None
    paths = files_below(home)
    extensions = {each for language in all_languages().values() for each in language.extensions}
    sources = [path for path in paths if path.suffix.lower() in extensions]
    if len(sources) != 1 or any(path.name in ("build", "run") for path in paths):
        cause = Text(
            "{home} must hold one output validator of one source file and any headers, "
            "with no `build` or `run` script.",
            "{home} 폴더에는 소스 파일 하나(헤더 제외)로 된 출력 검사기가 하나 있어야 합니다. "
            "`build`와 `run` 스크립트는 지원하지 않습니다.",
        )
        raise InputError(cause.format(home=home))
    source = ProgramFile(sources[0], includes=(sources[0].parent,))
    return ProblemProgram(Role.CHECKER, source, limits)


def by_output_validator(checker: ProblemProgram, flags: Flags) -> OutputCheck:
    def prepare(folder: Path, test: Test, output: bytes) -> Request:
        (given := folder / "input").write_bytes(test.input)
        (answer := folder / "answer").write_bytes(test.expected)
        return Request(output, (str(given), str(answer), f"{folder}{os.sep}", *flags[test.name]))

    return by_checker(checker, prepare, accept_code=42, reject_codes=(43,))


def check_flags(manifest: Manifest, all_flags: Flags) -> None:
    for name, flags in all_flags.items():
        for before, flag in zip(["", *flags], flags, strict=False):
            if flag not in _FLAGS | _TOLERANCES and before not in _TOLERANCES:
                cause = Text(
                    "{name}: the default output validator has no flag `{flag}`.",
                    "{name}: 기본 출력 검사기에 없는 옵션입니다: `{flag}`",
                )
                raise InputError(cause.format(name=manifest.path.parent / "data" / name, flag=flag))


def same_tokens(manifest: Manifest, all_flags: Flags, test: Test, output: bytes) -> bool:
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
