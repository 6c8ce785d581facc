"""Finding the marks that are too small to notice on a large grid, so that they can be circled."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from gridjudge.grid.geometry import Cell, around
from gridjudge.grid.search import groups, within
from gridjudge.model.story import Tone

# More cells than this are seen without help, and more circles than this would hide the grid.
MAX_CELLS, _MAX_SPOTS = 100, 40
# A piece is small if the grid is this many times as long.
_SMALL = 16


class Spot(NamedTuple):
    """The middle of a small piece, and the cells along its longer side."""

    row: float
    column: float
    side: int
    tone: Tone

    def covers(self, cell: Cell) -> bool:
        return max(abs(cell[0] - self.row), abs(cell[1] - self.column)) < self.side / 2


def small_pieces(marked: Iterable[tuple[Collection[Cell], Tone]], grid_side: int) -> list[Spot]:
    """The small pieces of all these sets of cells; none if they are many."""
    if grid_side < _SMALL:
        return []
    pieces = (
        spot for cells, tone in marked if len(cells) <= MAX_CELLS for spot in _pieces(cells, tone)
    )
    spots = list(islice((s for s in pieces if s.side * _SMALL <= grid_side), _MAX_SPOTS + 1))
    return spots if len(spots) <= _MAX_SPOTS else []


def _pieces(cells: Collection[Cell], tone: Tone) -> Iterator[Spot]:
    for piece in groups(cells, within(set(cells), around)):
        (top, bottom), (left, right) = ((min(at), max(at)) for at in zip(*piece, strict=True))
        yield Spot(
            (top + bottom) / 2, (left + right) / 2, max(bottom - top, right - left) + 1, tone
        )
