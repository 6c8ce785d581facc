"""Putting blocks of lines beside each other."""

from collections.abc import Sequence

from rich.text import Text as Line

GAP = 3


def side_by_side(blocks: Sequence[list[Line]]) -> list[Line]:
    blocks = [block for block in blocks if block]
    lines = [Line() for _ in range(max(map(len, blocks), default=0))]
    column = 0
    for block in blocks:
        for line, piece in zip(lines, block, strict=False):
            line.append(" " * (column - line.cell_len))
            line.append_text(piece)
        column += max(piece.cell_len for piece in block) + GAP
    return lines
