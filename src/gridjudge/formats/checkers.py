"""The ways in which outside problems tell a right output from a wrong one."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from gridjudge.errors import InputError
from gridjudge.formats.problem_program import ProblemProgram, threw
from gridjudge.model.testcase import Test, trimmed_lines
from gridjudge.run import Request, Status
from gridjudge.text import Text

# Asked only about an output that differs from the expected one.
OutputCheck = Callable[[Test, bytes], bool]
# Writes a checker's files into a folder, and says how to call it.
Call = Callable[[Path, Test, bytes], Request]


def same_lines(test: Test, output: bytes) -> bool:
    return trimmed_lines(output) == trimmed_lines(test.expected)


def same_lines_joined(test: Test, output: bytes) -> bool:
    """testcase.ac's rule, under which a line break and a space are the same."""
    return b" ".join(trimmed_lines(output)) == b" ".join(trimmed_lines(test.expected))


def lacking_checker(folder: Path) -> OutputCheck:
    def refuse(test: Test, output: bytes) -> bool:
        if same_lines_joined(test, output):
            return True
        cause = Text(
            "{folder}: this problem has several right answers, and the program's is not the "
            "reference's. Judging it needs a checker.cpp in the folder.",
            "{folder}: 정답이 여럿인 문제인데 출력이 정답 코드와 다릅니다. "
            "채점하려면 폴더에 checker.cpp가 있어야 합니다.",
        )
        raise InputError(cause.format(folder=folder))

    return refuse


def by_checker(
    checker: ProblemProgram, call: Call, accepting: int, rejecting: tuple[int, ...]
) -> OutputCheck:
    """A comparison that a program makes, and tells by its exit code."""

    def ask(test: Test, output: bytes) -> bool:
        with tempfile.TemporaryDirectory(prefix="gridjudge-") as folder:
            job = call(Path(folder), test, output)
            [outcome] = checker.run_warm([job])
            if outcome.exit_code != accepting:
                outcome = checker.run_anew(job)
        if outcome.status in (Status.OK, Status.RE) and not threw(outcome):
            if outcome.exit_code == accepting:
                return True
            if outcome.exit_code in rejecting:
                return False
        raise checker.failure(outcome, Text("this input", "아래와 같습니다"), test.input)

    return ask


def by_testlib_checker(checker: ProblemProgram) -> OutputCheck:
    """Its arguments are the input, the output, the reference's output and a file for remarks."""

    def call(folder: Path, test: Test, output: bytes) -> Request:
        answers = (b"\n".join(trimmed_lines(each)) for each in (output, test.expected))
        paths = [folder / name for name in ("input", "output", "answer", "result")]
        for path, content in zip(paths, (test.input, *answers, b""), strict=True):
            path.write_bytes(content)
        return Request(b"", tuple(map(str, paths)))

    return by_checker(checker, call, accepting=0, rejecting=(1, 2))
