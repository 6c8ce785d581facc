"""A condition and its counts, as a sentence that says no more than the counts show."""

from enum import Enum
from typing import NamedTuple

from gridjudge.engine.explain.significance import Table
from gridjudge.engine.judge.submission import Result, Verdict
from gridjudge.model.situation import Situation
from gridjudge.text import Text, joined


class Finding(NamedTuple):
    """The counts are of the inputs with and without what `id` names: `not:x` holds where `x` does
    not, and `x+y` and `x|y` where both or either do. `even:` marks a condition that sets nothing
    apart, since the program fails nearly everything.
    """

    id: str
    text: Text
    with_: int
    failed_with: int
    without: int
    failed_without: int

    @property
    def sets_apart(self) -> bool:
        """False for a program that fails nearly everything, with this situation or without."""
        return not self.id.startswith("even:")


class Form(Enum):
    PRESENT = "one situation"
    ABSENT = "its absence"
    BOTH = "two together"
    EITHER = "one of two"
    EVEN_WITH = "a situation that is simple, and fails like the rest"
    EVEN_WITHOUT = "the same of its absence"


class Symptom(Enum):
    FAILS = "any verdict but AC"
    FAILS_IN_TIME = "the same, with soft timeouts left out"
    CRASHES = "a runtime error"
    SLOW = "a timeout, which may be a soft one"

    def shows_in(self, result: Result) -> bool:
        only = {Symptom.CRASHES: Verdict.RE, Symptom.SLOW: Verdict.TLE}.get(self)
        return result.verdict is only if only else result.failed


_ABSENCES = Form.ABSENT, Form.EVEN_WITHOUT
_IDS = {
    Form.PRESENT: "{}",
    Form.ABSENT: "not:{}",
    Form.BOTH: "{}+{}",
    Form.EITHER: "{}|{}",
    Form.EVEN_WITH: "even:{}",
    Form.EVEN_WITHOUT: "even:not:{}",
}
_VERBS = {
    Symptom.CRASHES: Text("crashes", "런타임 에러가 납니다"),
    Symptom.SLOW: Text("is slow or stuck", "오래 걸리거나 끝나지 않습니다"),
}
_PAIRS = {
    Form.BOTH: Text("{first}, and {second} as well", "{first} 경우이면서 {second}"),
    Form.EITHER: Text("{first}, or when {second}", "{first} 경우나 {second}"),
}

_ONLY = Text("It {fails} only when {clause}:", "{clause} 경우에만 {fails}.")
_WHENEVER = Text("It {fails} whenever {clause}:", "{clause} 경우에는 언제나 {fails}.")
_MORE_OFTEN = Text("It {fails} more often when {clause}:", "{clause} 경우에 더 자주 {fails}.")
_NEVER = Text("It {fails}, but never when {clause}:", "{clause} 경우가 아닐 때만 {fails}.")
_LESS_OFTEN = Text(
    "It {fails} less often when {clause}:", "{clause} 경우가 아닐 때 더 자주 {fails}."
)
_EVEN = Text("It {fails} even when {clause}:", "{clause} 경우에도 {fails}.")
_REGARDLESS = Text("It {fails} whether or not {clause}:", "{clause} 경우든 아니든 {fails}.")
_COUNTS = Text(
    "{failed_with} of {with_:,} such inputs, {failed_without} of {without:,} others.",
    "그 경우인 입력 {with_:,}개 중 {failed_with}개, "
    "나머지 {without:,}개 중 {failed_without}개에서 그랬습니다.",
)
_LEFT_OUT = Text("Runs that took long are not counted.", "오래 걸린 실행은 세지 않았습니다.")


def finding(
    form: Form, situations: tuple[Situation, ...], table: Table, symptom: Symptom
) -> Finding:
    clause = situations[0].clause
    if form in _PAIRS:
        clause = _PAIRS[form].format(first=clause, second=situations[1].clause)
    fails = _VERBS.get(symptom, Text("fails", "실패합니다"))
    # "Such inputs" are always those that the clause describes.
    counts = _counts(*table[2:], *table[:2]) if form in _ABSENCES else _counts(*table)
    parts = [_claim(form, table).format(fails=fails, clause=clause), counts]
    if symptom is Symptom.FAILS_IN_TIME:
        parts.append(_LEFT_OUT)
    name = _IDS[form].format(*(each.id for each in situations))
    return Finding(name, joined(" ", parts), *table)


def _claim(form: Form, table: Table) -> Text:
    if form in (Form.EVEN_WITH, Form.EVEN_WITHOUT):
        return _EVEN if form is Form.EVEN_WITH else _REGARDLESS
    if form is Form.ABSENT:
        return _LESS_OFTEN if table.failed_without else _NEVER
    if not table.failed_without:
        return _ONLY
    return _WHENEVER if table.failed_with == table.with_ else _MORE_OFTEN


def _counts(with_: int, failed_with: int, without: int, failed_without: int) -> Text:
    inside, outside = (f"{n:,}" if n else Text("none", "0") for n in (failed_with, failed_without))
    return _COUNTS.format(with_=with_, failed_with=inside, without=without, failed_without=outside)
