"""The lines of an explanation, with their labels in a column."""

from collections.abc import Iterable

from rich.cells import cell_len
from rich.text import Text as Styled

from gridjudge.api.clues import LABELS
from gridjudge.cli.screen import PARAGRAPH_WIDTH, Screen
from gridjudge.quoting import printable
from gridjudge.render.clue import Clue
from gridjudge.text import Text, joined

_SHOW_FIX = Text("`--show-fix` shows how.", "방법은 `--show-fix`로 볼 수 있습니다.")
_DIFF_STYLES = {"-": "red", "+": "green", "@": "dim"}


def print_clues(screen: Screen, clues: Iterable[Clue], *, show_fix: bool = False) -> None:
    margin = max(cell_len(screen.say(label)) for label in LABELS) + 2
    width = max(min(screen.out.width, PARAGRAPH_WIDTH) - margin, 20)
    for clue in clues:
        text = joined(" ", [clue.text, _SHOW_FIX]) if clue.diff and not show_fix else clue.text
        words = Styled(printable(screen.say(text)))
        lines = list(words.wrap(screen.out, width)) if screen.out.file.isatty() else [words]
        lines += _diff(clue) if clue.diff and show_fix else _source(clue)
        label = Styled(screen.say(clue.label), "bold")
        for line in lines:
            line.rstrip()
            label.pad_right(margin - label.cell_len)
            screen.out.print(Styled.assemble(label, line), soft_wrap=True)
            label = Styled()


def _source(clue: Clue) -> list[Styled]:
    return [Styled.assemble((f"{line:>4} │ ", "dim"), code) for line, code in clue.source]


def _diff(clue: Clue) -> list[Styled]:
    lines = printable(clue.diff).split("\n")
    return [
        Styled(line[:1] + line[1:].expandtabs(4), _DIFF_STYLES.get(line[:1], "")) for line in lines
    ]
