"""Safe areas, as the statement tells it: try every water level, and count what stays dry."""

from gridjudge.grid.geometry import Cell, by_cell
from gridjudge.grid.search import pieces

Land = dict[Cell, int]


def levels(land: Land) -> list[int]:
    """No water at all, and each height on the map: between these the shores do not move."""
    return sorted({0, *land.values()})


def safe_areas(land: Land, level: int) -> list[list[Cell]]:
    """Water covers every cell that is no higher than `level`, even one ringed by high ground."""
    dry = {cell: height for cell, height in land.items() if height > level}
    return pieces(dry)


def most_safe_areas(grid: list[list[int]]) -> int:
    """The count can fall and rise again as the water climbs, so no level may be left out."""
    land = by_cell(grid)
    return max(len(safe_areas(land, level)) for level in levels(land))
