"""The real test's input: a line with T, and then T cases."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from gridjudge.errors import InputError
from gridjudge.grid.case import Buffer, Case
from gridjudge.grid.cursor import Cursor, IncompleteInputError, quoted
from gridjudge.grid.layout import INT32, Layout
from gridjudge.grid.reader import CaseReader, read_in_any_spelling, starts_plainly
from gridjudge.text import Text, counted, joined, verbatim

# A case's header starts within so many bytes, under any title.
_HEAD = 2048
_NAMED_COUNT = re.compile(rb'(?im)^[ \t"]*T *[=:] *(?=\d+[ \t,;"]*$)')
_CASE_LABEL = re.compile(rb"# ?\d+ *")
_MUST_START = Text(
    "The input must start with a line that holds T, the number of cases.",
    "입력은 케이스의 수 T가 적힌 줄로 시작해야 합니다.",
)


def write_cases(inputs: Sequence[bytes]) -> bytes:
    return b"".join([b"%d\n" % len(inputs), *inputs])


def read_cases(data: Buffer, layout: Layout, *, any_value: bool = False) -> list[Case]:
    """Each case may be spelled in any way that a single input may, and have a title."""
    return read_in_any_spelling(data, layout, lambda text: _cases(text, layout, any_value))


def in_case(number: int, cause: Text) -> Text:
    return Text("Case {k}: {cause}", "{k}번 케이스: {cause}").format(k=number, cause=cause)


@contextmanager
def naming_case(number: int) -> Iterator[None]:
    """An error in the block says which case it is about."""
    try:
        yield
    except InputError as error:
        raise type(error)(in_case(number, error.text), error.advice) from None


def _cases(text: Buffer, layout: Layout, any_value: bool) -> list[Case]:
    if named := _NAMED_COUNT.search(text[:_HEAD]):
        text = text[: named.start()] + text[named.end() :]
    cursor = Cursor(text)
    count, cases = _count(cursor), list[Case]()
    for number in range(1, count + 1):
        _skip_to_header(cursor, layout)
        if not cursor.skip_blanks():
            missing = count - len(cases)
            raise cursor.ended_early(
                Text(
                    f"{missing:,} of the {counted(count, 'case')} that T promises",
                    f"케이스 {count:,}개(T) 중 {missing:,}개",
                )
            )
        with naming_case(number):
            cases.append(_case(cursor, layout, any_value))
    if extra := cursor.take_word():
        cause = Text(
            "too many values: T is {count:,} and case {count:,} is complete, but {word} follows. "
            "Is T too small, or was the expected output pasted below?",
            "T는 {count:,}이고 {count:,}번 케이스가 끝났는데 값이 더 있습니다: {word}. "
            "T를 작게 적었거나 예제 출력까지 붙여 넣지 않았나요?",
        )
        raise cursor.error(cause.format(count=count, word=quoted(extra)))
    return cases


def _count(cursor: Cursor) -> int:
    if not cursor.skip_blanks():
        is_empty = not cursor.text[:].strip()
        empty = Text("The input is empty.", "입력이 비어 있습니다.")
        raise IncompleteInputError(empty if is_empty else _MUST_START)
    try:
        if not cursor.on_one_line and len(cursor.words(2)) > 1:
            raise cursor.wrong_count(verbatim("`T`"), 1, 2)
        count = cursor.number(cursor.words(1)[0], (1, INT32[1]), 1)
    except InputError as error:
        raise InputError(joined("\n", (error.text, _MUST_START))) from None
    cursor.take_word()
    return count


def _skip_to_header(cursor: Cursor, layout: Layout) -> None:
    """Pass any title, such as `#2`. A row too many of a grid of letters is none."""
    cursor.title = b""
    if cursor.on_one_line or not cursor.skip_blanks():
        return
    if _CASE_LABEL.fullmatch(cursor.rest_of_line(_HEAD)):
        cursor.at = cursor.line_end()
        cursor.skip_blanks()
    text, at = cursor.text, cursor.at
    if starts_plainly(cursor.rest_of_line(_HEAD), layout):
        return
    from gridjudge.grid.headers import with_plain_header

    head = text[at : at + _HEAD]
    if (plain := with_plain_header(head, layout)) != head:
        cursor.text = text[:at] + plain + text[at + _HEAD :]
    cursor.skip_titles()


def _case(cursor: Cursor, layout: Layout, any_value: bool) -> Case:
    """If it is not laid out in lines, it may be all on one line of its own."""
    start = cursor.at
    try:
        case = CaseReader(cursor, layout, any_value).case()
        if not cursor.on_one_line and (extra := cursor.words(1)):
            cause = Text(
                "too many values: the case is complete, but {word} follows.",
                "케이스가 끝났는데 값이 더 있습니다: {word}",
            )
            raise cursor.error(cause.format(word=quoted(extra[0])), 1)
    except InputError:
        cursor.at = start
        end = cursor.line_end()
        with suppress(InputError):
            case = CaseReader(Cursor(cursor.text[start:end]), layout, any_value).whole()
            cursor.at = end
            return case
        raise
    return case
