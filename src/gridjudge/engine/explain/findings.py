"""A condition and its counts, as a sentence that says no more than the counts show."""

from enum import Enum
from typing import NamedTuple

from gridjudge.engine.explain.significance import Table
from gridjudge.model.situation import Situation
from gridjudge.text import Text, joined


class Finding(NamedTuple):
    """The counts are of the inputs with and without what `id` names: `not:x` holds where `x` does
    not, and `x+y` and `x|y` where both or either do.
    """

    id: str
    text: Text
    with_: int
    failed_with: int
    without: int
    failed_without: int


class Form(Enum):
    PRESENT = "one situation"
    ABSENT = "its absence"
    BOTH = "two together"
    EITHER = "one of two"
    EVEN = "a situation that is simple, and fails like the rest"


class Symptom(Enum):
    FAILS = "any verdict but AC"
    FAILS_IN_TIME = "the same, with soft timeouts left out"
    SLOW = "a timeout, which may be a soft one"


_IDS = {Form.ABSENT: "not:{}", Form.BOTH: "{}+{}", Form.EITHER: "{}|{}"}
_PAIRS = {
    Form.BOTH: Text("{first} and also {second}", "{first} 경우이면서 {second}"),
    Form.EITHER: Text("{first}, or when {second}", "{first} 경우나 {second}"),
}

_COUNTS = Text(
    "{failed_with:,} of {with_:,} such inputs, {failed_without:,} of {without:,} others.",
    "그런 입력 {with_:,}개 중 {failed_with:,}개, "
    "나머지 {without:,}개 중 {failed_without:,}개입니다.",
)
_ONLY = Text(
    "It {fails} only when {clause}: {failed_with:,} of {with_:,} such inputs, "
    "none of {without:,} others.",
    "{clause} 경우에만 {fails}. 그런 입력 {with_:,}개 중 {failed_with:,}개에서 그랬고, "
    "나머지 {without:,}개에서는 그러지 않았습니다.",
)
_EXCEPT = Text(
    "It {fails}, but never when {clause}: none of {without:,} such inputs, "
    "{failed_with:,} of {with_:,} others.",
    "{clause} 경우가 아닐 때만 {fails}. 그 경우인 입력 {without:,}개에서는 그러지 않았고, "
    "나머지 {with_:,}개 중 {failed_with:,}개에서 그랬습니다.",
)
_WHENEVER = Text(
    "It {fails} whenever {clause}: {counts}", "{clause} 경우에는 언제나 {fails}. {counts}"
)
_MORE_OFTEN = Text(
    "It {fails} more often when {clause}: {counts}", "{clause} 경우에 더 자주 {fails}. {counts}"
)
_EVEN = Text("It {fails} even when {clause}: {counts}", "{clause} 경우에도 {fails}. {counts}")
_LEFT_OUT = Text("Runs that took long are not counted.", "오래 걸린 실행은 세지 않았습니다.")


def finding(
    form: Form, situations: tuple[Situation, ...], table: Table, symptom: Symptom
) -> Finding:
    clause = situations[0].clause
    if form in _PAIRS:
        clause = _PAIRS[form].format(first=clause, second=situations[1].clause)
    fails = Text("fails", "실패합니다")
    if symptom is Symptom.SLOW:
        fails = Text("is slow or stuck", "오래 걸리거나 끝나지 않습니다")
    counts = table._asdict()
    text = _sentence(form, table).format(
        fails=fails, clause=clause, counts=_COUNTS.format(**counts), **counts
    )
    if symptom is Symptom.FAILS_IN_TIME:
        text = joined(" ", [text, _LEFT_OUT])
    return Finding(_IDS.get(form, "{}").format(*(each.id for each in situations)), text, *table)


def _sentence(form: Form, table: Table) -> Text:
    if form is Form.EVEN:
        return _EVEN
    if not table.failed_without:
        return _EXCEPT if form is Form.ABSENT else _ONLY
    return _WHENEVER if table.failed_with == table.with_ else _MORE_OFTEN
