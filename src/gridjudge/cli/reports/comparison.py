"""Showing an input, and an output beside the right one."""

from itertools import zip_longest

from rich.cells import cell_len
from rich.text import Text as Styled

from gridjudge.cli.screen import Screen
from gridjudge.model.testcase import trimmed_lines
from gridjudge.quoting import printable
from gridjudge.text import Text

MAX_LINES, WIDTH = 24, 100
_EXPECTED, _YOURS = Text("Expected", "정답"), Text("Yours", "내 출력")
_NOTHING = Text("(nothing)", "(없음)")


def is_long(data: bytes) -> bool:
    """Whether `print_block` would leave some of it out."""
    lines = data.splitlines()
    return len(lines) > MAX_LINES or any(len(line) > WIDTH for line in lines)


def print_block(
    screen: Screen,
    title: Text | None,
    data: bytes,
    *,
    max_lines: int = MAX_LINES,
    width: int = WIDTH,
) -> None:
    """Somebody's text, indented, and cut where it is long."""
    screen.out.print()
    if title:
        screen.tell(title, "bold")
    lines = data.rstrip(b"\r\n").split(b"\n", max_lines)
    shown = lines if len(lines) <= max_lines else lines[: max(6, max_lines // 3)]
    for line in shown if data.strip() else [screen.say(_NOTHING).encode()]:
        screen.out.print("  " + _cut(line, width), soft_wrap=True)
    if len(shown) < len(lines):
        more = data.rstrip(b"\r\n").count(b"\n") + 1 - len(shown)
        screen.tell(Text(f"  … {more:,} more lines", f"  … {more:,}줄 더 있음"), "dim")


def print_comparison(screen: Screen, expected: bytes, actual: bytes, *, right: bool) -> None:
    """Both outputs around their first difference, which is marked."""
    wanted, given = trimmed_lines(expected), trimmed_lines(actual[: 2 * len(expected) + 65536])
    pairs = list(zip_longest(wanted, given))
    line = 0 if right else next((i for i, (a, b) in enumerate(pairs) if a != b), 0)
    words = zip_longest(*((side or b"").split() for side in pairs[line]))
    word = None if right else next((i for i, (a, b) in enumerate(words) if a != b), None)
    first = max(0, line - 3)
    margin = max(cell_len(screen.say(title)) for title in (_EXPECTED, _YOURS)) + 2
    screen.out.print()
    for title, lines, style in ((_EXPECTED, wanted, "bold green"), (_YOURS, given, "bold red")):
        shown = [
            _marked(text, word or 0, style if number == line and word is not None else "")
            for number, text in enumerate(lines[first : first + 8], first)
        ]
        if lines == [b""]:
            shown = [Styled(screen.say(_NOTHING), "dim")]
        elif title is _YOURS and word is not None and len(pairs) + len(pairs[0][0].split()) > 2:
            _point_at(shown, line - first)
        shown = [Styled("…")] * (first > 0) + shown + [Styled("…")] * (len(lines) > first + 8)
        label = Styled(screen.say(title), "bold")
        for text in shown:
            label.pad_right(margin - label.cell_len)
            screen.out.print(Styled.assemble(label, text), soft_wrap=True)
            label = Styled()
    screen.out.print()
    if not right and (remark := _remark(wanted, given, line, word)):
        screen.tell(remark)


def _point_at(shown: list[Styled], line: int) -> None:
    """Carets under the marked word, since colour may be off."""
    if line < len(shown) and (spans := shown[line].spans):
        before = cell_len(shown[line].plain[: spans[0].start].expandtabs())
        carets = " " * before + "^" * (spans[0].end - spans[0].start)
        shown.insert(line + 1, Styled(carets, "bold red"))


def _marked(line: bytes, word: int, style: str) -> Styled:
    """A line, cut to a window around its `word`-th word, which is given `style`."""
    words = line.split(None, word + 1)
    if word >= len(words):
        return Styled(_cut(line, WIDTH))
    start = len(line) - len(line.split(None, word)[word])
    before, after = line[:start], line[start + len(words[word]) :]
    head = printable(before) if len(before) <= 40 else "…" + printable(before[-40:])
    return Styled.assemble(head, (_cut(words[word], 60), style), _cut(after, 40))


def _cut(line: bytes, width: int) -> str:
    shown = printable(line[: 4 * width + 4].removesuffix(b"\r"))
    return shown if len(shown) <= width else shown[:width] + "…"


def _remark(wanted: list[bytes], given: list[bytes], line: int, word: int | None) -> Text | None:
    right_words, words = b" ".join(wanted).split(), b" ".join(given).split()
    if words == right_words:
        return Text(
            "The numbers agree; only the white space differs. Check your spaces and line breaks.",
            "수는 모두 맞고 공백만 다릅니다. 띄어쓰기와 줄 바꿈을 확인해 보세요.",
        )
    if _has_debugging_prints(wanted, given):
        return Text(
            "The right answer is there, among other output. Remove your debugging prints, "
            "or send them to standard error.",
            "정답 말고도 출력된 것이 있습니다. 디버깅용 출력을 지우거나 표준 에러로 보내세요.",
        )
    if len(right_words) <= 1 or word is None:
        return None
    return Text(
        f"The first difference is at line {line + 1}, value {word + 1}.",
        f"{line + 1}번째 줄의 {word + 1}번째 값에서 처음으로 달라집니다.",
    )


def _has_debugging_prints(wanted: list[bytes], given: list[bytes]) -> bool:
    """Whether the right lines are all there, and the other lines do not pass for an answer."""
    if len(given) <= len(wanted):  # Perhaps behind a prompt or a label.
        label = given[0].removesuffix(wanted[0])
        labelled = label != given[0] and label[-1:] in (b" ", b":", b"=")
        return labelled and given[1:] == wanted[1:] and not label.split()[-1].isdigit()
    if len(wanted) == 1 and given[-1] == wanted[0]:
        return True

    def looks_like_answer(line: bytes) -> bool:
        words = line.split()
        return len(words) == len(wanted[0].split()) and all(w.lstrip(b"-").isdigit() for w in words)

    return [line for line in given if looks_like_answer(line)] == wanted or (
        given[-len(wanted) :] == wanted and not all(map(looks_like_answer, given))
    )
