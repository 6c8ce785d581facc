"""Saying why a program crashed, and on which line."""

from __future__ import annotations

import re
import signal
from typing import NamedTuple

from gridjudge.engine.explain.crash_causes import CAUSES
from gridjudge.errors import GridjudgeError
from gridjudge.quoting import excerpt
from gridjudge.run.cache import CompileError
from gridjudge.run.cancellation import Cancelled
from gridjudge.run.cold import launcher_for
from gridjudge.run.outcome import Limits, Outcome, Request
from gridjudge.run.program import Program, build, without_runtime_frames
from gridjudge.text import Text, verbatim

MAX_LINES, MAX_COLUMNS, MAX_BYTES = 16, 200, 1 << 18

# The library's own checks also catch a bad index that lands inside a vector's spare capacity.
_SANITIZERS = ("-O0", "-g", "-w", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS")
_SANITIZER_OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:handle_sigill=1:color=never:print_legend=0",
    "UBSAN_OPTIONS": "print_stacktrace=1:color=never",
}
_WINDOWS_CODES = {
    0xC0000005: "access violation",
    0xC0000094: "division by zero",
    0xC00000FD: "stack overflow",
}


class Dialect(NamedTuple):
    """How a runtime reports a crash: patterns for its first line and for the error itself."""

    opening: str
    error: str
    # Which of several tells the cause: the first, or the last where errors are chained.
    telling: int = 0


_DIALECTS = {
    "python": Dialect(r"^Traceback \(most", r"^(?:\w+\.)*(?P<name>[A-Z]\w*)(?:: .*)?$", -1),
    "java": Dialect(
        r"^Exception in thread|^Error: ",
        r'^(?:Exception in thread ".*?"|Caused by:) (?:[\w$]+\.)*(?P<name>[\w$]+).*',
        -1,
    ),
    "javascript": Dialect(r"^\S.*:\d+\n.*\n\s*\^", r"^(?P<name>\w*Error)\b.*"),
    "go": Dialect(r"^(?:panic|fatal error): ", r"^(?P<name>panic|fatal error): .*"),
    "rust": Dialect(r"^thread '.*(?:panicked|overflowed)", r"(?P<name>panic)ked at .*\n?.*"),
    "c": Dialect(
        r"^.*(?:runtime error: |Assertion .* failed|ERROR: AddressSanitizer|terminate called)",
        r"(?:ERROR: AddressSanitizer: |instance of ')(?P<name>[\w:-]+).*"
        r"|runtime error: .*|Assertion .* failed",
    ),
}
_DIALECTS["kotlin"] = _DIALECTS["java"]

_AT_LINE = Text("{what} at line {line}", "{line}번째 줄에서 {what}")
_BECAUSE = Text("{what}: {cause}", "{what}: {cause}")
_EXIT_CODE = Text(
    "exit code {code}: a judge takes any code but 0 for a crash",
    "종료 코드 {code}: 0이 아닌 종료 코드는 런타임 에러로 처리됩니다",
)
_UNDEFINED = Text("Undefined behaviour", "정의되지 않은 동작")


class Crash(NamedTuple):
    summary: Text
    line: int | None
    detail: str


def explain_crash(program: Program, job: Request, outcome: Outcome, limits: Limits) -> Crash:
    """Read the runtime's report. C and C++ give none, so they are run again under sanitizers,
    unless the job is cancelled.
    """
    ending = _ending(outcome.exit_code)
    if program.language.family == "c" and ending:
        sanitized = _run_sanitized(program, job, limits)
        if sanitized and (crash := _read_report(*sanitized, ending)):
            return crash
    if crash := _read_report(program, outcome, ending):
        return crash
    summary = _summary(verbatim(ending), None, ending)
    return Crash(
        summary if ending else _EXIT_CODE.format(code=outcome.exit_code),
        None,
        _trimmed("\n".join(program.with_own_path(_last_words(outcome)).splitlines()[-MAX_LINES:])),
    )


def _ending(exit_code: int) -> str:
    """The signal, or the Windows exception, that ended a program; empty if it chose to exit."""
    if -exit_code in set(signal.Signals):
        return signal.Signals(-exit_code).name
    return _WINDOWS_CODES.get(exit_code, "")


def _last_words(outcome: Outcome) -> str:
    return outcome.stderr[-MAX_BYTES:].decode(errors="replace").replace("\r\n", "\n")


def _run_sanitized(
    program: Program, job: Request, limits: Limits
) -> tuple[Program, Outcome] | None:
    language = program.language._replace(flags=program.language.flags + _SANITIZERS)
    roomy = Limits(min(limits.seconds * 5 + 2, 20), limits.megabytes * 3 + 1024)
    try:
        checked = build(
            program.source, language, includes=program.includes, standard=program.standard
        )
        with launcher_for(checked, _SANITIZER_OPTIONS) as launcher:
            return checked, launcher.run([job], roomy)[0]
    except (CompileError, GridjudgeError, Cancelled):
        return None  # Not every compiler has sanitizers.


def _read_report(program: Program, outcome: Outcome, ending: str) -> Crash | None:
    family, words = program.language.family, _last_words(outcome)
    dialect = _DIALECTS.get(family)
    openings = list(re.finditer(dialect.opening, words, re.MULTILINE)) if dialect else []
    if not dialect or not openings:
        return None
    if family == "c":
        # An overflow is seldom what crashes a program, so it is blamed only as a last resort.
        openings.sort(key=lambda found: words.startswith("signed integer overflow", found.end()))
    report = words[openings[dialect.telling].start() :]
    errors = list(re.finditer(dialect.error, report, re.MULTILINE))
    error = errors[dialect.telling] if errors else None
    if family == "c":
        report = _sanitizer_essentials(report)
    elif family in ("java", "kotlin") and error:
        report = report[error.start() :]
    lines = re.findall(rf'(?<![\w-]){re.escape(program.copy.name)}(?:", line |:)(\d+)', report)
    line = int(lines[-1 if family == "python" else 0]) if lines else None
    said = error[0] if error else report
    if error and error["name"]:
        what = verbatim(error["name"])
    else:
        what = _UNDEFINED if "runtime error" in said else verbatim(ending or "Error")
    detail = _trimmed(without_runtime_frames(program.with_own_path(report)))
    return Crash(_summary(what, line, said), line, detail)


def _summary(what: Text, line: int | None, said: str) -> Text:
    placed = _AT_LINE.format(what=what, line=line) if line else what
    cause = next((cause for pattern, cause in CAUSES if re.search(pattern, said)), None)
    return _BECAUSE.format(what=placed, cause=cause) if cause else placed


def _sanitizer_essentials(report: str) -> str:
    """The first complaint and its stack, without addresses or the libraries' frames."""
    stack = re.search(r"(?:^ +#\d+ .*\n)+", report, re.MULTILINE)
    first = report[: stack.end() if stack else None]
    first = re.sub(r"#\d+ 0x\w+ (in .*? )/.*/stage/(?=main\.c)", r"\1", first)
    first = re.sub(r"(?m)^( +#\d+ |=====|.*Sanitizer: ?(DEADLY|ABRT)|==\d+==The).*\n", "", first)
    first = re.sub(r"(?m)^/\S+: .*: (?=Assertion ')", "In the standard library: ", first)
    return re.sub(r"==\d+==| on (unknown )?address .*| at 0x\w+ thread.*", "", first)


def _trimmed(report: str) -> str:
    return excerpt(report, MAX_LINES, MAX_COLUMNS, keep_end=True)
