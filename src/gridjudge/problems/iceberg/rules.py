"""Iceberg, as the statement tells it.

The ice is a dictionary from cell to height. Whatever is not in it is sea, so there are no bounds
to check, and each year looks only at the ice that is left.
"""

from collections.abc import Iterator

from gridjudge.grid.geometry import Cell, sides
from gridjudge.grid.search import pieces

Ice = dict[Cell, int]


def ice_in(grid: list[list[int]]) -> Ice:
    return {(r, c): height for r, row in enumerate(grid) for c, height in enumerate(row) if height}


def sides_on_sea(cell: Cell, ice: Ice) -> int:
    return sum(side not in ice for side in sides(cell))


def melt(ice: Ice) -> Ice:
    """One year. It builds new ice from the old, so that every cell melts at the same moment."""
    lowered = {cell: height - sides_on_sea(cell, ice) for cell, height in ice.items()}
    return {cell: height for cell, height in lowered.items() if height > 0}


def years(ice: Ice) -> Iterator[Ice]:
    """The ice at the start and after each year, until it is not one piece any more."""
    yield ice
    while len(pieces(ice)) == 1:
        ice = melt(ice)
        yield ice


def year_of_split(grid: list[list[int]]) -> int:
    """The year in which the ice first lies in several pieces; 0 if it melts away whole."""
    for year, ice in enumerate(years(ice_in(grid))):
        if not ice:
            return 0
        last_year = year
    return last_year
