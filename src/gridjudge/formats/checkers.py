"""The ways in which outside problems tell a right output from a wrong one."""

import re
import tempfile
from collections.abc import Callable
from pathlib import Path

from gridjudge.errors import InputError
from gridjudge.formats.problem_program import THIS_INPUT, ProblemProgram
from gridjudge.model.testcase import Test, trimmed_lines
from gridjudge.run import Outcome, Request, Status
from gridjudge.text import Text

# Asked only about an output that differs from the expected one.
OutputCheck = Callable[[Test, bytes], bool]
# Writes a checker's files into a folder, and returns the request that runs it on them.
Prepare = Callable[[Path, Test, bytes], Request]

# These runtimes exit with 1 when they crash, which is also how a checker says "wrong".
_UNCAUGHT = re.compile(rb"^(Traceback \(most recent|Exception in thread |Node\.js v\d)", re.M)


def same_lines(test: Test, output: bytes) -> bool:
    return trimmed_lines(output) == trimmed_lines(test.expected)


def same_lines_joined(test: Test, output: bytes) -> bool:
    """testcase.ac's rule, under which a line break and a space are the same."""
    return b" ".join(trimmed_lines(output)) == b" ".join(trimmed_lines(test.expected))


def needs_checker(folder: Path, test: Test, output: bytes) -> bool:
    if same_lines_joined(test, output):
        return True
    cause = Text(
        "{folder}: this problem has several right answers, and the program's is not the "
        "reference's. Judging it needs a checker.cpp in the folder.",
        "{folder}: 정답이 여럿인 문제인데 출력이 정답 코드와 다릅니다. "
        "채점하려면 폴더에 checker.cpp가 있어야 합니다.",
    )
    raise InputError(cause.format(folder=folder))


def by_checker(
    checker: ProblemProgram, prepare: Prepare, accept_code: int, reject_codes: tuple[int, ...]
) -> OutputCheck:
    """A comparison by a program, whose exit code is its verdict. A rejection is run cold too."""

    def compare(test: Test, output: bytes) -> bool:
        with tempfile.TemporaryDirectory(prefix="gridjudge-") as folder:
            request = prepare(Path(folder), test, output)
            [outcome] = checker.run_warm([request])
            if _verdict_code(outcome) != accept_code:
                outcome = checker.run_cold(request)
        if _verdict_code(outcome) not in (accept_code, *reject_codes):
            raise checker.run_error(outcome, THIS_INPUT, test.input)
        return outcome.exit_code == accept_code

    return compare


def _verdict_code(outcome: Outcome) -> int | None:
    """The exit code, unless the checker passed a limit or ended in an uncaught exception."""
    crashed = outcome.exit_code and _UNCAUGHT.search(outcome.stderr)
    return outcome.exit_code if outcome.status in (Status.OK, Status.RE) and not crashed else None


def by_testlib_checker(checker: ProblemProgram) -> OutputCheck:
    """Its arguments are the input, the output, the reference's output and a file for remarks."""

    def prepare(folder: Path, test: Test, output: bytes) -> Request:
        answers = (b"\n".join(trimmed_lines(each)) for each in (output, test.expected))
        paths = [folder / name for name in ("input", "output", "answer", "result")]
        for path, content in zip(paths, (test.input, *answers, b""), strict=True):
            path.write_bytes(content)
        return Request(b"", tuple(map(str, paths)))

    return by_checker(checker, prepare, accept_code=0, reject_codes=(1, 2))
