"""The lines of an explanation, with their labels in a column."""

from collections.abc import Iterable

from rich.cells import cell_len
from rich.text import Text as Styled

from gridjudge.api.clues import LABELS, Clue
from gridjudge.cli.screen import PARAGRAPH_WIDTH, Screen
from gridjudge.quoting import printable


def print_clues(screen: Screen, clues: Iterable[Clue]) -> None:
    margin = max(cell_len(screen.say(label)) for label in LABELS) + 2
    width = max(min(screen.out.width, PARAGRAPH_WIDTH) - margin, 20)
    for clue in clues:
        words = Styled(printable(screen.say(clue.text)))
        lines = list(words.wrap(screen.out, width)) if screen.out.file.isatty() else [words]
        lines += [Styled.assemble((f"{line:>4} │ ", "dim"), code) for line, code in clue.source]
        label = Styled(screen.say(clue.label), "bold")
        for line in lines:
            line.rstrip()
            label.pad_right(margin - label.cell_len)
            screen.out.print(Styled.assemble(label, line), soft_wrap=True)
            label = Styled()
