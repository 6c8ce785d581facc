"""The parts of a report that `run`, `judge`, `hunt` and `shrink` share."""

import os
import shlex
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

from gridjudge.api import history
from gridjudge.cli.errors import message
from gridjudge.cli.reports.comparison import print_block, print_comparison
from gridjudge.cli.screen import Screen
from gridjudge.engine.explain.crashes import Crash, explain_crash
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.errors import GridjudgeError
from gridjudge.model.grid_problem import GridProblem
from gridjudge.run import CompileError, Outcome, Request
from gridjudge.text import Text

VERDICTS = {
    Verdict.AC: Text("Accepted", "맞았습니다"),
    Verdict.WA: Text("Wrong answer", "틀렸습니다"),
    Verdict.TLE: Text("Time limit exceeded", "시간 초과"),
    Verdict.MLE: Text("Memory limit exceeded", "메모리 초과"),
    Verdict.RE: Text("Runtime error", "런타임 에러"),
    Verdict.CE: Text("Compile error", "컴파일 에러"),
    Verdict.OLE: Text("Output limit exceeded", "출력 초과"),
}


def style_of(verdict: Verdict) -> str:
    return "bold green" if verdict is Verdict.AC else "bold red"


def print_verdict(screen: Screen, verdict: Verdict, detail: Text | None = None) -> None:
    line = Text("{code}  {name}{detail}", "{code}  {name}{detail}")
    filled = line.format(code=verdict.value, name=VERDICTS[verdict], detail=detail or "")
    screen.tell(filled, style_of(verdict))


def print_compile_error(screen: Screen, error: CompileError) -> None:
    print_verdict(screen, Verdict.CE)
    print_block(screen, None, error.output.encode(errors="replace"), max_lines=200, width=1000)


def print_notes(screen: Screen, submission: Submission) -> None:
    for note in submission.program.notes:
        screen.tell(note, "yellow")


def print_failure(screen: Screen, submission: Submission, failure: Result) -> None:
    """The input, what was expected, and what happened instead."""
    print_block(screen, Text("Input", "입력"), failure.test.input)
    print_outcome(screen, submission, failure, crash_of(submission, failure))


def crash_of(submission: Submission, result: Result) -> Crash | None:
    if result.verdict is not Verdict.RE:
        return None
    job = Request(result.test.input)
    return explain_crash(submission.program, job, result.outcome, submission.limits)


def print_outcome(
    screen: Screen, submission: Submission, result: Result, crash: Crash | None
) -> None:
    test, outcome = result.test, result.outcome
    if result.verdict in (Verdict.AC, Verdict.WA):
        print_comparison(screen, test.expected, outcome.stdout, right=not result.failed)
    else:
        print_block(screen, Text("Expected", "정답"), test.expected, max_lines=6)
        screen.out.print()
    if crash:
        screen.tell(crash.summary, "bold")
        if crash.detail:
            print_block(screen, None, crash.detail.encode(errors="replace"), width=200)
            screen.out.print()
    elif advice := _advice(submission, result.verdict, outcome):
        screen.paragraph(advice)
    if result.unstable:
        screen.paragraph(_UNSTABLE, "yellow")


_UNSTABLE = Text(
    "The result varies from run to run on this same input. Look for a variable that is never "
    "initialised, an index out of range, or a dependence on hash order, time or threads.",
    "같은 입력인데도 실행할 때마다 결과가 달라집니다. 초기화하지 않은 변수나 범위를 벗어난 인덱스, "
    "해시 순서·시간·스레드에 기대는 코드가 없는지 살펴보세요.",
)


def _advice(submission: Submission, verdict: Verdict, outcome: Outcome) -> Text | None:
    limits, language = submission.limits, submission.program.language
    if verdict is Verdict.MLE:
        return Text(
            "It needed more than {limit:g} MB. Endless recursion, or a queue that takes the same "
            "cell again and again, often does that.",
            "메모리를 {limit:g} MB보다 많이 썼습니다. 재귀가 끝나지 않거나 같은 칸을 큐에 거듭 "
            "넣을 때 흔히 생기는 일입니다.",
        ).format(limit=limits.megabytes)
    if verdict is Verdict.OLE:
        return Text(
            "It printed more than {limit} MB. Is there a print in an endless loop?",
            "출력이 {limit} MB를 넘었습니다. 끝나지 않는 반복문 안에서 출력하고 있지 않나요?",
        ).format(limit=limits.output_bytes >> 20)
    if verdict is not Verdict.TLE:
        return None
    if outcome.cpu_seconds < limits.seconds / 2:
        return Text(
            "It hardly used the processor: it was asleep, or waiting for something.",
            "CPU를 거의 쓰지 않은 채 멈춰 있었습니다. 무언가를 기다리고 있는 것 같습니다.",
        )
    slow = Text(
        "It was still running after {limit:g} s.", "{limit:g}초가 지나도 끝나지 않았습니다."
    )
    if language.faster:
        slow = Text(
            slow.en + " If it is only slow, PyPy may pass it: add `--as {faster}`.",
            slow.ko + " 느린 것뿐이라면 PyPy로는 통과할 수 있습니다: `--as {faster}`",
        )
    return slow.format(limit=limits.seconds, faster=language.faster)


def heavy_note(count: int) -> Text:
    return Text(
        "Heavy inputs left out for CPython: {count:,}. `--stress` runs them too.",
        "CPython에는 무거운 입력 {count:,}개를 빼고 실행했습니다. "
        "`--stress`를 붙이면 모두 실행합니다.",
    ).format(count=count)


def save_input(screen: Screen, submission: Submission, data: bytes) -> Path | None:
    """Keep a failing input. The report is worth more than the file, so this never fails."""
    try:
        return history.save(submission.problem, data)
    except OSError as error:
        cause = Text("The input could not be saved: {error}", "입력을 저장하지 못했습니다: {error}")
        screen.note(cause.format(error=error))
        return None


def print_saved(screen: Screen, saved: Path | None) -> None:
    if saved:
        screen.tell(Text("Input saved as {path}", "입력을 저장했습니다: {path}").format(path=saved))


def print_next(screen: Screen, purpose: Text, arguments: Namespace, *words: str | Path) -> None:
    """A command to paste, with the options that the verdict depends on."""
    line = ["gridjudge", *(_operand(word) if isinstance(word, Path) else word for word in words)]
    for flag, value in (
        ("--as", arguments.language),
        ("--time-limit", arguments.time_limit and f"{arguments.time_limit:g}"),
        ("--memory-limit", arguments.memory_limit and f"{arguments.memory_limit:g}"),
    ):
        line += [flag, value] if value else []
    joined = subprocess.list2cmdline(line) if sys.platform == "win32" else _shell_line(line)
    screen.tell(Text("{why}:  {line}", "{why}:  {line}").format(why=purpose, line=joined), "cyan")


def problem_operand(submission: Submission) -> str:
    """How to name the problem in a command."""
    problem = submission.problem
    return problem.name if isinstance(problem, GridProblem) else problem.identity


def _operand(path: Path) -> str:
    return os.path.join(".", path) if str(path).startswith("-") else str(path)


def _shell_line(words: list[str]) -> str:
    """As `shlex.join`, but Hangul needs no quotes."""
    plain = [all(c.isalnum() or c in "_-./" for c in word) and word for word in words]
    return " ".join(bare or shlex.quote(word) for bare, word in zip(plain, words, strict=True))


def as_json(
    problem: str | None, program: object, verdict: Verdict | None, failure: Result | None = None
) -> dict[str, object]:
    """The keys that every line of `--json` has."""
    return {
        "problem": problem,
        "program": str(program),
        "verdict": verdict and verdict.value,
        "cases_run": 0,
        "counterexample": failure and counterexample_json(failure),
        "mistake": None,
        "unstable": bool(failure and failure.unstable),
    }


def counterexample_json(failure: Result) -> dict[str, str]:
    # A flood of output is cut; any output near the right one's length is kept whole.
    most = 2 * len(failure.test.expected) + (1 << 16)
    return {
        "input": failure.test.input.decode(errors="replace"),
        "expected": failure.test.expected.decode(errors="replace"),
        "actual": failure.outcome.stdout[:most].decode(errors="replace"),
    }


def error_json(screen: Screen, error: CompileError | GridjudgeError | None) -> dict[str, object]:
    if isinstance(error, CompileError):
        return {"compiler_output": error.output}
    return {"error": error and screen.say(message(error))}


def details_json(
    screen: Screen, submission: Submission, failure: Result | None
) -> dict[str, object]:
    details: dict[str, object] = {
        "language": submission.program.language.name,
        "time_limit": submission.limits.seconds,
        "memory_limit": submission.limits.megabytes,
        "notes": [screen.say(note) for note in submission.program.notes],
    }
    if failure and (crash := crash_of(submission, failure)):
        details["crash"] = {
            "summary": screen.say(crash.summary),
            "line": crash.line,
            "detail": crash.detail,
        }
    return details
