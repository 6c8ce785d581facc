"""Reading Kattis problem packages, of the legacy version and of the later ones."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from gridjudge.errors import InputError
from gridjudge.formats.checkers import OutputCheck, same_lines
from gridjudge.formats.data_files import files_below, read_bytes
from gridjudge.formats.kattis_validators import (
    Flags,
    by_output_validator,
    check_flags,
    output_validator,
    same_tokens,
)
from gridjudge.formats.manifest import Manifest
from gridjudge.formats.problem_program import ProblemProgram
from gridjudge.formats.spec import FIXED_TESTS_ONLY, USUAL_LIMITS, FixedTest, ProblemSpec
from gridjudge.run import Limits
from gridjudge.settings import read_text
from gridjudge.text import LANGUAGES, Text

CONFIGURATION, DOMJUDGE = "problem.yaml", "domjudge-problem.ini"
# Marks a package that `export` wrote, whose outputs are compared as the built-in problem's are.
OUR_KEYWORD = "gridjudge"

_GROUPS = ("sample", "secret")
_DEFAULT_MEGABYTES = 2048
_UNSUPPORTED = {"interactive", "multi-pass", "submit-answer"}
_VERSIONS = {"legacy", "legacy-icpc", "2023-07", "2023-07-draft", "2025-09", "2025-09-draft"}


def read(folder: Path) -> ProblemSpec | None:
    data = folder / "data"
    has_tests = any(os.path.isdir(data / group) for group in _GROUPS)
    if not has_tests and not os.path.isfile(folder / CONFIGURATION):
        return None
    manifest = Manifest(folder / CONFIGURATION)
    for feature in _unsupported(folder, manifest):
        cause = Text(
            "{folder} cannot be judged here, because this is not supported: {feature}",
            "{folder}: 지원하지 않는 기능이 있어 채점할 수 없습니다: {feature}",
        )
        raise InputError(cause.format(folder=folder, feature=feature))
    limits = _limits(folder, manifest)
    checker = output_validator(folder, manifest, limits)
    common = manifest.words("validator_flags")
    fixed, flags = [], defaultdict[str, list[str]](common.copy)
    for name in _test_names(data):
        settings = _settings(data, name)
        flags[name] += _nearest(settings, "output_validator_args", "output_validator_flags")
        fixed.append(_fixed_test(data, name, _nearest(settings, "args"), bool(checker)))
    _refuse_constants(manifest, checker, fixed, flags)
    compare: OutputCheck = partial(same_tokens, manifest, flags)
    if checker:
        compare = by_output_validator(checker, flags)
    elif any(flags.values()):
        check_flags(manifest, flags)
    elif manifest.words("keywords") == [OUR_KEYWORD]:
        compare = same_lines
    return ProblemSpec.of_folder(folder, FIXED_TESTS_ONLY, limits)._replace(
        fixed=tuple(fixed),
        checker=checker,
        compare=compare,
        titles=_titles(manifest),
        statements=_statements(folder),
    )


def _unsupported(folder: Path, manifest: Manifest) -> Iterator[str]:
    """What would change a verdict if it were passed over, in the format's own words."""
    yield from sorted(_UNSUPPORTED & {*manifest.words("type"), *manifest.words("validation")})
    versions = set(manifest.words("problem_format_version")) - _VERSIONS
    yield from (f"problem_format_version {version}" for version in versions)
    for name in ("include", "static_validator"):
        if files_below(folder / name):
            yield f"{name}/"
    yield from re.findall(r"(?m)^\s*(special_\w+)\s*=[ '\"]*\w", read_text(folder / DOMJUDGE))


def _test_names(data: Path) -> list[str]:
    paths = [path for group in _GROUPS for path in files_below(data / group, but="*.files")]
    halves = {".in": (".ans", Text("answer", "정답")), ".ans": (".in", Text("input", "입력"))}
    for path in (path for path in paths if path.suffix in halves):
        suffix, kind = halves[path.suffix]
        if not (other := path.with_suffix(suffix)).is_file():
            cause = Text("The {kind} file {path} is missing.", "{kind} 파일이 없습니다: {path}")
            raise InputError(cause.format(kind=kind, path=other))
    inputs = [path.relative_to(data) for path in paths if path.suffix == ".in"]
    if not inputs:
        cause = Text(
            "{data} holds no tests: it needs sample/NAME.in or secret/NAME.in, each with NAME.ans.",
            "{data} 폴더에 테스트가 없습니다. "
            "sample이나 secret 폴더에 NAME.in과 NAME.ans가 필요합니다.",
        )
        raise InputError(cause.format(data=data))
    return [path.with_suffix("").as_posix() for path in inputs]


def _fixed_test(data: Path, name: str, arguments: tuple[str, ...], has_checker: bool) -> FixedTest:
    """An output validator need accept only the answer files that the statement shows."""
    is_sample, files = name.startswith("sample/"), data / f"{name}.files"
    is_replaced = any((data / f"{name}.{each}").exists() for each in ("out", "ans.statement"))
    return FixedTest(
        name,
        data / f"{name}.in",
        data / f"{name}.ans",
        is_sample,
        arguments,
        files.absolute() if files.is_dir() else None,
        answer_is_output=not has_checker or (is_sample and not is_replaced),
    )


def _refuse_constants(
    manifest: Manifest, checker: ProblemProgram | None, fixed: list[FixedTest], flags: Flags
) -> None:
    """The format replaces `{{name}}` in an output validator and in arguments."""
    if not (names := manifest.section("constants").values):
        return
    texts = [word for each in fixed for word in (*each.arguments, *flags[each.name])]
    sources = files_below(checker.path.parent) if checker else ()
    texts += (read_bytes(path).decode("ascii", "ignore") for path in sources)
    for name in re.findall(r"\{\{(\w+)(?:\.\w+)?\}\}", "\n".join(texts)):
        if name in names:
            cause = Text(
                "constants are not filled in here, but judging needs `{name}`",
                "constants는 지원하지 않는데, 채점에 `{name}` 값이 필요합니다",
            )
            raise manifest.error(cause.format(name=name))


def _titles(manifest: Manifest) -> dict[str, str]:
    name = manifest.values.get("name") or {}
    by_language = name if isinstance(name, dict) else {"": name}
    return {str(code): str(title) for code, title in by_language.items()}


def _statements(folder: Path) -> dict[str, Path]:
    """For each language, the one that reads best as plain text."""
    paths = [
        path
        for suffix in ("pdf", "tex", "md")
        for path in sorted(folder.glob(f"*statement/problem*.{suffix}"))
    ]
    paths += filter(
        Path.is_file, (folder / f"attachments/statement.{each}.md" for each in LANGUAGES)
    )
    return {Path(path.stem).suffix[1:]: path for path in paths}


def _limits(folder: Path, manifest: Manifest) -> Limits:
    """A legacy package states no time limit, so the tools that use one keep it in other files."""
    seconds = USUAL_LIMITS.seconds
    for name, key in ((".timelimit", r"\A"), (DOMJUDGE, r"(?m)^\s*timelimit\s*=")):
        if stated := re.search(key + r"""[ '"]*(\d{1,3}(\.\d+)?)\b""", read_text(folder / name)):
            seconds = float(stated[1]) or seconds
    limits = manifest.section("limits")
    seconds = limits.limit("time_limit", seconds, 3600)
    return Limits(seconds, limits.limit("memory", _DEFAULT_MEGABYTES, 1 << 20))


def _settings(data: Path, name: str) -> list[Manifest]:
    """A test's own, and then those of each group around it."""
    paths = [data / f"{name}.yaml"]
    for group in Path(name).parents:
        paths += data / group / "test_group.yaml", data / group / "testdata.yaml"
    return list(map(Manifest, paths))


def _nearest(settings: list[Manifest], *keys: str) -> tuple[str, ...]:
    return next((each.arguments(key) for each in settings for key in keys if key in each), ())
