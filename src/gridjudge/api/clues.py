"""An explanation as every front end shows it: a few labelled lines, the surest first.

As a report grows, clues are added and never changed, so they can be printed as they come.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from gridjudge.api.reports import CaseReport, Report, Verdict
from gridjudge.api.wording import VERDICTS
from gridjudge.engine.explain.progress import Progress
from gridjudge.quoting import clip
from gridjudge.render.clue import Clue
from gridjudge.run.source import normalised
from gridjudge.text import Text, counted, joined

if TYPE_CHECKING:
    from gridjudge.api.hunt_report import Fix, HuntReport, Silenced

PRINTS = Text("Prints", "출력")
CASES = Text("Cases", "케이스")
WARNING = Text("Warning", "경고")
TIME = Text("Time", "시간")
WHY = Text("Why", "왜")
WHEN = Text("When", "언제")
SEEN = Text("Seen", "관찰")
WHERE = Text("Where", "어디서")
FIRST = Text("First", "처음")
ALSO = Text("Also", "또는")
LABELS = (PRINTS, CASES, WARNING, TIME, WHY, WHEN, SEEN, WHERE, FIRST, ALSO)
MAX_QUOTED_LINES, QUOTED_WIDTH = 3, 64

_ALSO = Text("A change to {lines} passes too.", "{lines}을 고쳐도 통과합니다.")
_UNKNOWN = Text("The cause is unknown.", "원인은 알아내지 못했습니다.")
_OUT_OF_TIME = {
    Progress.OUT_OF_TIME: Text(
        "The time for explaining ran out before a repair was found.",
        "고치는 방법을 찾기 전에 원인을 찾는 시간이 다 되었습니다.",
    ),
    Progress.OUT_OF_TIME_VERIFYING: Text(
        "A small change mends this input, but the time for explaining ran out while it was "
        "being tested on the others.",
        "조금 고치면 이 입력은 맞힙니다. "
        "다른 입력으로 확인하는 도중에 원인을 찾는 시간이 다 되었습니다.",
    ),
}


def clues(report: HuntReport) -> Iterator[Clue]:
    if lines := report.debugging_lines:
        yield Clue(PRINTS, _on_prints(lines, report.silenced), quoted(report, lines))
    if report.wrong_case:
        yield Clue(CASES, report.wrong_case.text)
    yield from warning_clues(report)
    if report.slowness:
        yield Clue(TIME, report.slowness.text, quoted(report, report.slow_lines))
    if report.mistake:
        likely = Text("Likely cause: {why}", "유력한 원인: {why}")
        yield Clue(WHY, likely.format(why=report.mistake.explanation))
    yield from (Clue(WHEN, situation.text) for situation in report.situations)
    if report.observations and not any(each.sets_apart for each in report.situations):
        yield Clue(SEEN, joined(" ", report.observations))
    if fix := report.fix:
        text = _on_repair(fix, is_silenced=bool(report.debugging_lines))
        yield Clue(WHERE, text, quoted(report, fix.lines), fix.diff)
    has_ended = report.explaining is not Progress.UNDER_WAY
    # A repair is surer than the first wrong step, so it is waited for.
    if report.first_wrong_step and (fix or has_ended):
        line = report.divergence and report.divergence.line
        yield Clue(FIRST, report.first_wrong_step, quoted(report, [line] if line else []))
    if fix and fix.other_lines and has_ended:
        text = _ALSO.format(lines=_numbered(fix.other_lines))
        yield Clue(ALSO, text, quoted(report, fix.other_lines))


def warning_clues(report: Report) -> Iterator[Clue]:
    for line, message in report.warnings:
        yield Clue(WARNING, message, quoted(report, [line]))


def closing_remark(report: HuntReport) -> Text | None:
    """What a finished explanation has to admit."""
    case = report.silenced.failure if report.silenced else report.failure
    if not case or report.fix or report.explaining not in (Progress.COMPLETE, *_OUT_OF_TIME):
        return None
    if report.explaining in _OUT_OF_TIME:
        return _OUT_OF_TIME[report.explaining]
    says_why = case.crash or case.remark or case.instability or report.notes
    has_clue = {clue.label for clue in clues(report)} - {PRINTS, CASES, SEEN}
    is_in_sequence = report.wrong_case and not report.wrong_case.fails_alone
    return None if says_why or has_clue or is_in_sequence else _UNKNOWN


def quoted(report: Report, lines: Sequence[int]) -> tuple[tuple[int, str], ...]:
    source = normalised(report.setup.source).split("\n") if report.setup else []
    shown = [line for line in lines if 0 < line <= len(source)][:MAX_QUOTED_LINES]
    return tuple(
        (line, clip(source[line - 1].strip().expandtabs(4), QUOTED_WIDTH)) for line in shown
    )


def _numbered(lines: Sequence[int]) -> Text:
    numbers = ", ".join(map(str, lines))
    return Text(f"line {numbers}" if len(lines) == 1 else f"lines {numbers}", f"{numbers}번째 줄")


def _on_repair(fix: Fix, *, is_silenced: bool) -> Text:
    sentence = Text(
        "{change}{also} makes all {fix.tests_passed:,} tests pass, and {fresh}.",
        "{also}{change} 테스트 {fix.tests_passed:,}개와 {fresh}를 모두 통과합니다.",
    )
    if fix.too_slow:
        sentence = Text(
            "{change}{also} makes {fix.tests_passed:,} tests pass, and {fresh}. "
            "It is then too slow for the test {fix.too_slow_for}.",
            "{also}{change} 테스트 {fix.tests_passed:,}개와 {fresh}를 통과합니다. "
            "다만 그다음 테스트({fix.too_slow_for})에서는 시간 초과입니다.",
        )
    also = Text(", with the prints silenced,", "그 출력을 끄고 ") if is_silenced else ""
    fresh = Text(
        counted(fix.fresh_passed, "generated input"), f"생성한 입력 {fix.fresh_passed:,}개"
    )
    return sentence.format(change=_change(fix), also=also, fix=fix, fresh=fresh)


def _change(fix: Fix) -> Text:
    lines = _numbered(fix.lines)
    if not fix.resets:
        return Text("Changing {lines}", "{lines}을 고치면").format(lines=lines)
    resetting = Text("Resetting {names} at {lines}", "{lines}에서 {names}의 값을 초기화하면")
    return resetting.format(names=", ".join(f"`{name}`" for name in fix.resets), lines=lines)


def _on_prints(lines: Sequence[int], silenced: Silenced | None) -> Text:
    found = Text(
        "Text that is no part of the answer is printed at {lines}.",
        "{lines}에서 답이 아닌 것을 출력합니다.",
    ).format(lines=_numbered(lines))
    if not silenced:
        return found
    more = Text("With that silenced, {what}", "그 출력을 끄면 {what}")
    what = _still_failing(silenced.failure) if silenced.failure else _passing(silenced)
    return joined(" ", [found, more.format(what=what)])


def _passing(silenced: Silenced) -> Text:
    count = silenced.cases_run
    if count == 1:
        return Text("it passes the input that failed.", "틀렸던 입력을 맞힙니다.")
    if silenced.suite_finished:
        return Text(
            f"it passes {count:,} inputs, all of the fixed tests among them.",
            f"정해진 테스트 전체를 포함해 입력 {count:,}개를 모두 맞힙니다.",
        )
    return Text(
        f"it passed {counted(count, 'input')}, but not all of the fixed tests were tried.",
        f"입력 {count:,}개를 맞힙니다. 정해진 테스트를 다 실행하지는 못했습니다.",
    )


def _still_failing(case: CaseReport) -> Text:
    if case.verdict is Verdict.WA and len(case.actual.split()) == len(case.expected.split()) == 1:
        first = Text(
            "it is still wrong on this input: it prints {actual}.",
            "이 입력에서 여전히 틀립니다. 출력: {actual}.",
        ).format(actual=clip(case.actual.strip(), 40))
    else:
        verdict = VERDICTS[case.verdict]
        first = Text(
            f"it still fails this input: {verdict.en.lower()}.",
            f"이 입력에서 여전히 실패합니다({verdict.ko}).",
        )
    crash = case.crash and Text("{summary}.", "{summary}.").format(summary=case.crash.summary)
    return joined(" ", filter(None, [first, crash, case.remark, case.instability]))
