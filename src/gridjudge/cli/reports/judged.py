"""What `judge` prints: a full report on one program, a table for many, or JSON."""

from argparse import Namespace
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from rich.text import Text as Styled

from gridjudge.cli.errors import exit_code, message
from gridjudge.cli.reports import parts
from gridjudge.cli.reports.comparison import is_long
from gridjudge.cli.screen import Screen
from gridjudge.cli.tables import table
from gridjudge.engine.judge.submission import Submission, Verdict
from gridjudge.engine.judge.suite import Judgement
from gridjudge.errors import GridjudgeError
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.problem import Problem
from gridjudge.quoting import printable
from gridjudge.run import CompileError
from gridjudge.text import Text, counted

MEGABYTE = 1 << 20


class Entry(NamedTuple):
    """One program: judged, or with the reason why it could not be."""

    path: str
    problem: Problem | None
    submission: Submission | None = None
    judgement: Judgement = Judgement()
    error: CompileError | GridjudgeError | None = None

    @property
    def verdict(self) -> Verdict | None:
        if isinstance(self.error, GridjudgeError):
            return None
        return Verdict.CE if self.error else self.judgement.verdict

    @property
    def exit_code(self) -> int:
        if isinstance(self.error, GridjudgeError):
            return exit_code(self.error)
        return int(self.verdict is not Verdict.AC)


def print_one(screen: Screen, entry: Entry, arguments: Namespace) -> None:
    if isinstance(entry.error, GridjudgeError):
        return screen.error(message(entry.error))
    if entry.error:
        return parts.print_compile_error(screen, entry.error)
    submission, judgement = entry.submission, entry.judgement
    assert submission is not None
    count, failure = judgement.cases_run, judgement.failure
    detail = Text(f": all {counted(count, 'test')} passed", f": 테스트 {count}개 모두 통과")
    if failure:
        name = failure.test.name
        detail = Text(f" on test {count} ({name})", f": {count}번째 테스트({name})")
    parts.print_verdict(screen, judgement.verdict, detail)
    screen.tell(
        Text(
            "Slowest {seconds:.2f} s of {limits.seconds:g} s, "
            "peak memory {used:.1f} MB of {limits.megabytes:g} MB ({language})",
            "최대 시간 {seconds:.2f}초(제한 {limits.seconds:g}초), "
            "최대 메모리 {used:.1f} MB(제한 {limits.megabytes:g} MB), {language}",
        ).format(
            seconds=judgement.slowest_seconds,
            used=judgement.peak_bytes / MEGABYTE,
            limits=submission.limits,
            language=submission.program.language.title,
        )
    )
    if judgement.heavy_left_out:
        screen.tell(parts.heavy_note(judgement.heavy_left_out))
    parts.print_notes(screen, submission)
    if failure:
        parts.print_failure(screen, submission, failure)
        _print_way_on(screen, submission, failure.test.input, arguments)
    return None


def _print_way_on(
    screen: Screen, submission: Submission, data: bytes, arguments: Namespace
) -> None:
    operands: list[str | Path] = [
        parts.problem_operand(submission),
        Path(submission.program.source.name),
    ]
    saved = parts.save_input(screen, submission, data) if is_long(data) else None
    parts.print_saved(screen, saved)
    if not submission.problem.can_hunt:
        return
    if saved:
        purpose = Text("Shrink this input", "이 입력 줄이기")
        parts.print_next(screen, purpose, arguments, "shrink", *operands, saved)
    purpose = Text("Find the smallest counter-example and its cause", "가장 작은 반례와 원인 찾기")
    if not isinstance(submission.problem, GridProblem):
        purpose = Text("Find the smallest counter-example", "가장 작은 반례 찾기")
    parts.print_next(
        screen, purpose, arguments, "hunt", *operands, *["--stress"] * arguments.stress
    )


def print_table(screen: Screen, entries: list[Entry]) -> None:
    headings = (
        Text("Program", "프로그램"),
        Text("Problem", "문제"),
        Text("Verdict", "결과"),
        Text("Tests", "테스트"),
        Text("Time", "시간"),
        Text("Memory", "메모리"),
        Text("Note", "비고"),
    )
    rows = table(screen, headings, numeric={3, 4, 5}, wrapped={0, 6})
    for entry in entries:
        judgement, verdict = entry.judgement, entry.verdict
        figures = (
            str(judgement.cases_run),
            f"{judgement.slowest_seconds:.2f} s",
            f"{judgement.peak_bytes / MEGABYTE:.0f} MB",
        )
        rows.add_row(
            printable(entry.path),
            printable(entry.problem.name) if entry.problem else "",
            Styled(verdict.value, parts.style_of(verdict)) if verdict else "-",
            *(figures if entry.submission else ("", "", "")),
            printable(_note(screen, entry)),
        )
    screen.out.print(rows)
    verdicts = Counter(entry.verdict for entry in entries)
    summary = Text("\n{passed} of {all} accepted.", "\n{all}개 중 {passed}개가 맞았습니다.")
    screen.tell(summary.format(passed=verdicts[Verdict.AC], all=len(entries)))
    if any(entry.judgement.failure for entry in entries):
        screen.tell(
            Text(
                "Judge one program alone to see its input, or `hunt` it for the cause.",
                "하나씩 채점하면 틀린 입력을, `hunt`로는 원인을 볼 수 있습니다.",
            )
        )
    if left_out := max(entry.judgement.heavy_left_out for entry in entries):
        screen.tell(parts.heavy_note(left_out))


def _note(screen: Screen, entry: Entry) -> str:
    if isinstance(entry.error, GridjudgeError):
        return screen.say(message(entry.error))
    if entry.error:
        lines = entry.error.output.splitlines() or [""]
        line = next((line for line in lines if "error" in line.lower()), lines[-1])
        return line.replace(entry.path, "").lstrip(": ")[:100]
    failure = entry.judgement.failure
    if failure and entry.submission and entry.submission.program.notes:
        return screen.say(entry.submission.program.notes[0])
    if failure and failure.unstable:
        return screen.say(Text("varies between runs", "실행할 때마다 다름"))
    return failure.test.name if failure else ""


def entry_json(screen: Screen, entry: Entry) -> dict[str, object]:
    judgement = entry.judgement
    name = entry.problem.name if entry.problem else None
    line = parts.as_json(name, entry.path, entry.verdict, judgement.failure)
    if entry.error or not entry.submission:
        return line | parts.error_json(screen, entry.error)
    return line | {
        "cases_run": judgement.cases_run,
        "heavy_left_out": judgement.heavy_left_out,
        "seconds": round(judgement.slowest_seconds, 3),
        "megabytes": round(judgement.peak_bytes / MEGABYTE, 1),
        "test": judgement.failure.test.name if judgement.failure else None,
        **parts.details_json(screen, entry.submission, judgement.failure),
    }
