"""An explanation as every front end shows it: a few labelled lines, the surest first.

As a report grows, clues are only ever added at the end, so they can be printed as they come.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridjudge.api.reports import CaseReport, HuntReport, Report, Silenced, Verdict
from gridjudge.api.wording import VERDICTS
from gridjudge.quoting import clip
from gridjudge.run.source import normalised
from gridjudge.text import Text, counted, joined

PRINTS = Text("Prints", "디버깅 출력")
LIKELY = Text("Likely", "추정 원인")
SEEN = Text("Seen", "관찰")
LABELS = (PRINTS, LIKELY, SEEN)
MAX_QUOTED_LINES, QUOTED_WIDTH = 3, 64

_UNKNOWN = Text("The cause is unknown.", "원인은 알아내지 못했습니다.")
_OUT_OF_TIME = Text("The time for explaining ran out.", "원인을 찾는 도중에 시간이 다 되었습니다.")


class Clue(NamedTuple):
    label: Text
    text: Text
    # The lines of the program that it is about, with their numbers.
    source: tuple[tuple[int, str], ...] = ()


def clues(report: HuntReport) -> Iterator[Clue]:
    if report.debugging_lines:
        lines = report.debugging_lines
        yield Clue(PRINTS, _on_prints(lines, report.silenced), quoted(report, lines))
    if report.mistake:
        yield Clue(LIKELY, report.mistake.explanation)
    if report.observations:
        yield Clue(SEEN, joined(" ", report.observations))


def closing_remark(report: HuntReport) -> Text | None:
    """What a finished explanation has to admit."""
    if not (report.failure and report.explanation) or report.interrupted:
        return None
    if report.explanation.ran_out_of_time:
        return _OUT_OF_TIME
    case = report.silenced.failure if report.silenced else report.failure
    if not case or case.crash or case.instability or report.notes:
        return None
    return None if {clue.label for clue in clues(report)} - {PRINTS, SEEN} else _UNKNOWN


def quoted(report: Report, lines: Sequence[int]) -> tuple[tuple[int, str], ...]:
    source = normalised(report.setup.source).split("\n") if report.setup else []
    shown = [line for line in lines if 0 < line <= len(source)][:MAX_QUOTED_LINES]
    return tuple(
        (line, clip(source[line - 1].strip().expandtabs(4), QUOTED_WIDTH)) for line in shown
    )


def _on_prints(lines: Sequence[int], silenced: Silenced | None) -> Text:
    numbers, is_one = ", ".join(map(str, lines)), len(lines) == 1
    found = Text(
        f"Line {numbers} prints" if is_one else f"Lines {numbers} print", f"{numbers}번째 줄에서"
    )
    sentence = Text(
        "{found} text that is no part of the answer.", "{found} 답이 아닌 것을 출력합니다."
    )
    if not silenced:
        return sentence.format(found=found)
    more = Text("With that silenced, {what}", "그 출력을 끄면 {what}")
    what = _still_failing(silenced.failure) if silenced.failure else _passing(silenced)
    return joined(" ", [sentence.format(found=found), more.format(what=what)])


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
