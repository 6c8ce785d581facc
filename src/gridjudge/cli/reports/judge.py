"""What `judge` prints: a full report on one program, or a table of many."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.text import Text as Styled

from gridjudge.api.clues import warning_clues
from gridjudge.api.reports import JudgeReport, Verdict
from gridjudge.api.selection import Skipped
from gridjudge.cli.errors import message
from gridjudge.cli.next_command import print_next
from gridjudge.cli.reports import cases
from gridjudge.cli.reports.clues import print_clues
from gridjudge.cli.reports.outputs import is_long
from gridjudge.cli.screen import Screen
from gridjudge.cli.tables import table
from gridjudge.model.problem import Problem
from gridjudge.quoting import clip, printable
from gridjudge.text import Text, counted, verbatim

# Of files that are skipped beyond doubt, so many are named for each reason.
MAX_NAMED = 10
_USAGE = Text(
    "Slowest {report.seconds:.2f} s of {setup.time_limit:g} s, "
    "peak memory {report.megabytes:.1f} MB of {setup.memory_limit:g} MB ({setup.language_title})",
    "최대 시간 {report.seconds:.2f}초(제한 {setup.time_limit:g}초), "
    "최대 메모리 {report.megabytes:.1f} MB(제한 {setup.memory_limit:g} MB), {setup.language_title}",
)


def print_one(screen: Screen, report: JudgeReport, problem: Problem, arguments: Namespace) -> None:
    if cases.print_without_result(screen, report) or not report.verdict:
        return
    count, failure = report.cases_run, report.failure
    detail = Text(f": all {counted(count, 'test')} passed", f": 테스트 {count}개 모두 통과")
    if failure:
        detail = Text(f" on test {count} ({failure.name})", f": {count}번째 테스트({failure.name})")
    cases.print_verdict(screen, report.verdict, detail)
    screen.tell(_USAGE.format(report=report, setup=report.setup))
    cases.print_heavy_note(screen, report.heavy_left_out)
    cases.print_notes(screen, report)
    if failure:
        cases.print_failure(screen, failure)
    cases.print_mismatch(screen, report)
    print_clues(screen, warning_clues(report))
    if not failure:
        return
    cases.print_saved(screen, report)
    if report.format_mismatch or not problem.can_hunt:
        return
    operands = problem.identity, Path(report.program)
    if report.saved and is_long(failure.input):
        purpose = Text("Shrink this input", "이 입력 줄이기")
        print_next(screen, purpose, arguments, "shrink", *operands, report.saved)
    purpose = Text("Find the smallest counter-example and its cause", "가장 작은 반례와 원인 찾기")
    if not problem.single.simulation:
        purpose = Text("Find the smallest counter-example", "가장 작은 반례 찾기")
    print_next(screen, purpose, arguments, "hunt", *operands, *["--stress"] * arguments.stress)


def print_table(screen: Screen, reports: Sequence[JudgeReport]) -> None:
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
    for report in reports:
        figures = str(report.cases_run), f"{report.seconds:.2f} s", f"{report.megabytes:.0f} MB"
        rows.add_row(
            printable(report.program),
            printable(report.problem or ""),
            Styled(report.verdict, cases.style_of(report.verdict)) if report.verdict else "-",
            *(figures if report.cases_run else ("", "", "")),
            printable(_note(screen, report)),
        )
    screen.out.print(rows)
    passed = sum(report.verdict is Verdict.AC for report in reports)
    summary = Text("\n{passed} of {all} accepted.", "\n{all}개 중 {passed}개가 맞았습니다.")
    screen.tell(summary.format(passed=passed, all=len(reports)))
    if any(report.failure for report in reports):
        screen.tell(
            Text(
                "Judge one program alone to see its input, or `hunt` it for the cause.",
                "하나씩 채점하면 틀린 입력을, `hunt`로는 원인을 볼 수 있습니다.",
            )
        )
    cases.print_heavy_note(screen, max(report.heavy_left_out for report in reports))
    setups = filter(None, (report.setup for report in reports))
    for note in dict.fromkeys(note for setup in setups for note in setup.left_out):
        screen.tell(note)


def skipped_lines(skipped: Sequence[Skipped], *, briefly: bool = False) -> Iterator[Text]:
    """The skipped paths under their reasons, with the doubtful ones last, where they are seen.

    `briefly`, the others are only counted.
    """
    groups: dict[tuple[bool, Text], list[str]] = {}
    for path, reason, is_doubtful in sorted(skipped, key=lambda each: each.is_doubtful):
        groups.setdefault((is_doubtful, reason), []).append(path)
    heading = Text("Skipped ({count:,}): {reason}", "건너뜀({count:,}개): {reason}")
    for (is_doubtful, reason), paths in groups.items():
        yield heading.format(count=len(paths), reason=reason)
        if briefly and not is_doubtful:
            continue
        named = paths if is_doubtful else paths[:MAX_NAMED]
        yield from (verbatim("  " + path.replace("\n", "\\n")) for path in named)
        if more := len(paths) - len(named):
            yield Text(f"  and {more:,} more", f"  외 {more:,}개")
    if any(each.is_doubtful for each in skipped):
        yield Text(
            "To judge a skipped file, name it: `gridjudge judge PROBLEM FILE`.",
            "건너뛴 파일도 `gridjudge judge PROBLEM FILE`처럼 직접 지정하면 채점합니다.",
        )


def _note(screen: Screen, report: JudgeReport) -> str:
    if report.error:
        return screen.say(message(report.error))
    if report.compiler_output is not None:
        lines = report.compiler_output.splitlines() or [""]
        line = next((line for line in lines if "error" in line.lower()), lines[-1])
        return clip(line.replace(report.program, "").lstrip(": "), 100)
    if report.format_mismatch:
        return screen.say(cases.brief_mismatch(report))
    if report.failure and report.setup and report.setup.notes:
        return screen.say(report.setup.notes[0])
    if report.unstable:
        return screen.say(Text("varies between runs", "실행할 때마다 다름"))
    return report.test or ""
