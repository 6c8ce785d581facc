"""Verdicts and single runs, as `run`, `judge`, `hunt` and `shrink` all print them."""

from gridjudge.api.reports import CaseReport, Report, Verdict
from gridjudge.api.wording import VERDICTS
from gridjudge.cli.errors import INTERRUPTED, advised, exit_code, message
from gridjudge.cli.reports.outputs import print_block, print_outputs
from gridjudge.cli.screen import Screen
from gridjudge.text import Text

INPUT = Text("Input", "입력")

_TRY_FASTER = Text(
    "{remark} If it is only slow, PyPy may pass it: add `--as {faster}`.",
    "{remark} 느린 것뿐이라면 PyPy로는 통과할 수 있습니다: `--as {faster}`",
)


def exit_code_of(report: Report) -> int:
    if report.error:
        return exit_code(report.error)
    return INTERRUPTED if report.interrupted else int(report.verdict is not Verdict.AC)


def print_json(screen: Screen, report: Report, **more: object) -> None:
    line = report.to_json(screen.language)
    if report.error:
        line["error"] = screen.say(message(report.error))
    if report.format_mismatch:
        line["format_mismatch"] = screen.say(advised(*report.format_mismatch))
    screen.json(line | more)


def style_of(verdict: Verdict) -> str:
    return "bold green" if verdict is Verdict.AC else "bold red"


def print_verdict(screen: Screen, verdict: Verdict, detail: Text | None = None) -> None:
    line = Text("{code}  {name}{detail}", "{code}  {name}{detail}")
    filled = line.format(code=verdict, name=VERDICTS[verdict], detail=detail or "")
    screen.tell(filled, style_of(verdict))


def print_without_result(screen: Screen, report: Report) -> bool:
    """Print a report that has nothing to say of any test, and return whether it was one."""
    if report.compiler_output is not None:
        print_verdict(screen, Verdict.CE)
        print_block(screen, None, report.compiler_output, max_lines=200, width=1000)
    elif report.interrupted and not report.failure:
        stopped = Text(
            "Interrupted. Inputs passed so far: {count:,}",
            "중단했습니다. 지금까지 통과한 입력은 {count:,}개입니다.",
        )
        screen.tell(stopped.format(count=report.cases_run))
    return report.verdict in (None, Verdict.CE)


def print_notes(screen: Screen, report: Report) -> None:
    for note in report.notes:
        screen.tell(note, "yellow")


def print_mismatch(screen: Screen, report: Report) -> None:
    if report.format_mismatch:
        screen.paragraph(advised(*report.format_mismatch), "bold yellow")


def brief_mismatch(report: Report) -> Text:
    """For a table."""
    if report.multi_case:
        return Text(
            "seems written for one case: leave out --multi-case",
            "케이스 하나만 푸는 코드로 보입니다: --multi-case를 빼세요",
        )
    return Text(
        "seems written for several cases: add --multi-case",
        "여러 케이스용 코드로 보입니다: --multi-case를 붙이세요",
    )


def print_failure(screen: Screen, case: CaseReport) -> None:
    """The input, what was expected, and what happened instead."""
    print_block(screen, INPUT, case.input)
    print_outcome(screen, case)


def print_outcome(screen: Screen, case: CaseReport) -> None:
    if case.verdict in (Verdict.AC, Verdict.WA):
        print_outputs(screen, case)
    else:
        print_block(screen, Text("Expected", "정답"), case.expected, max_lines=6)
        screen.out.print()
    if case.crash:
        screen.tell(case.crash.summary, "bold")
        if case.crash.detail:
            print_block(screen, None, case.crash.detail, width=200)
            screen.out.print()
    if case.faster_language:
        screen.paragraph(_TRY_FASTER.format(remark=case.remark, faster=case.faster_language))
    elif case.remark:
        screen.paragraph(case.remark)
    if case.instability:
        screen.paragraph(case.instability, "yellow")


def print_heavy_note(screen: Screen, count: int) -> None:
    note = Text(
        "Heavy inputs left out for CPython: {count:,}. `--stress` runs them too.",
        "CPython에는 무거운 입력 {count:,}개를 빼고 실행했습니다. "
        "`--stress`를 붙이면 모두 실행합니다.",
    )
    if count:
        screen.tell(note.format(count=count))


def print_saved(screen: Screen, report: Report) -> None:
    saved = Text("Input saved as {path}", "입력을 저장했습니다: {path}")
    if report.saved:
        screen.tell(saved.format(path=report.saved))
    elif report.save_error:
        screen.note(report.save_error)
