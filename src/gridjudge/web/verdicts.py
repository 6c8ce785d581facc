"""Verdicts and single runs, as every page shows them."""

from gridjudge.api.reports import CaseReport, Report, Verdict
from gridjudge.api.wording import VERDICTS
from gridjudge.errors import Advice
from gridjudge.text import Text, joined
from gridjudge.web.elements import notice, tag, text_block

INPUT, EXPECTED = Text("Input", "입력"), Text("Expected", "정답")
YOURS = Text("Your output", "내 출력")
MULTI_CASE = Text("Multi-case", "여러 케이스")

_ADVICE = {
    Advice.USE_MULTI_CASE: Text(
        "For that format, turn on “Multi-case” beside Run.",
        "이 형식을 쓰려면 실행 버튼 옆의 ‘여러 케이스’를 켜세요.",
    ),
    Advice.USE_SINGLE_CASE: Text(
        "For that format, turn off “Multi-case” beside Run.",
        "이 형식을 쓰려면 실행 버튼 옆의 ‘여러 케이스’를 끄세요.",
    ),
}
_TRY_FASTER = Text(
    "If it is only slow, PyPy may pass it: choose that as the language.",
    "느린 것뿐이라면 PyPy로는 통과할 수 있습니다. 언어를 PyPy로 바꿔 보세요.",
)


def verdict_label(code: str, name: str = "span") -> None:
    look = "right" if code == Verdict.AC else "wrong"
    tag(f"{name}.verdict.{look}", VERDICTS[Verdict(code)] if code in set(Verdict) else code)


def seconds(value: float) -> Text:
    return Text(f"{value:.2f} s", f"{value:.2f}초")


def outputs(case: CaseReport) -> None:
    text_block(EXPECTED, case.expected)
    text_block(YOURS, case.actual, "" if case.verdict is Verdict.AC else ".wrong")


def format_mismatch(report: Report) -> None:
    if mismatch := report.format_mismatch:
        notice(joined(" ", [mismatch.text, _ADVICE[mismatch.advice]]))


def remarks(case: CaseReport) -> None:
    """What the run shows by itself."""
    if case.crash:
        notice(case.crash.summary, ".bad")
    for remark in filter(None, [case.remark, case.faster_language and _TRY_FASTER]):
        tag("p", remark)
    if case.instability:
        notice(case.instability)
