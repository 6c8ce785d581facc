"""Showing an input, and an output beside the right one."""

from rich.cells import cell_len
from rich.text import Text as Styled

from gridjudge.api.reports import CaseReport
from gridjudge.cli.screen import Screen
from gridjudge.model.testcase import trimmed_lines
from gridjudge.quoting import clip, printable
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
    text: str | bytes,
    *,
    max_lines: int = MAX_LINES,
    width: int = WIDTH,
) -> None:
    """Somebody's text, indented, and cut where it is long."""
    data = text.encode(errors="replace") if isinstance(text, str) else text
    screen.out.print()
    if title:
        screen.tell(title, "bold")
    lines = data.rstrip(b"\r\n").split(b"\n", max_lines)
    shown = lines if len(lines) <= max_lines else lines[: max(6, max_lines // 3)]
    for line in shown if data.strip() else [screen.say(_NOTHING).encode()]:
        screen.out.print("  " + clip(line, width), soft_wrap=True)
    if len(shown) < len(lines):
        more = data.rstrip(b"\r\n").count(b"\n") + 1 - len(shown)
        screen.tell(Text(f"  … {more:,} more lines", f"  … {more:,}줄 더 있음"), "dim")


def print_outputs(screen: Screen, case: CaseReport) -> None:
    """Both outputs around their first difference, which is marked."""
    wanted, given = trimmed_lines(case.expected), trimmed_lines(case.actual)
    line, word = case.difference or (0, None)
    has_several = max(len(wanted), len(given)) + len(wanted[0].split()) > 2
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
        elif title is _YOURS and word is not None and has_several:
            _point_at(shown, line - first)
        shown = [Styled("…")] * (first > 0) + shown + [Styled("…")] * (len(lines) > first + 8)
        label = Styled(screen.say(title), "bold")
        for text in shown:
            label.pad_right(margin - label.cell_len)
            screen.out.print(Styled.assemble(label, text), soft_wrap=True)
            label = Styled()
    screen.out.print()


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
        return Styled(clip(line, WIDTH))
    start = len(line) - len(line.split(None, word)[word])
    before, after = line[:start], line[start + len(words[word]) :]
    head = printable(before) if len(before) <= 40 else "…" + printable(before[-40:])
    return Styled.assemble(head, (clip(words[word], 60), style), clip(after, 40))
