"""Chicken delivery, as the statement tells it.

One more open shop never raises the cost, so exactly M stay open. With at most 13 shops there are at
most 1,716 ways to choose them: try them all. The distances never change, so each is found once.
"""

from collections.abc import Iterable
from itertools import combinations

from gridjudge.grid.geometry import Cell, cells_with

EMPTY, HOUSE, SHOP = 0, 1, 2

# For each shop, its distance to each house. Shops and houses are in reading order.
City = dict[Cell, list[int]]
Choice = tuple[Cell, ...]


def distance(house: Cell, shop: Cell) -> int:
    return abs(house[0] - shop[0]) + abs(house[1] - shop[1])


def city_in(grid: list[list[int]]) -> City:
    houses, shops = sorted(cells_with(HOUSE, grid)), sorted(cells_with(SHOP, grid))
    return {shop: [distance(house, shop) for house in houses] for shop in shops}


def cost(city: City, open_shops: Iterable[Cell]) -> int:
    """Each house counts its distance to the nearest open shop."""
    by_house = zip(*(city[shop] for shop in open_shops), strict=True)
    return sum(min(distances) for distances in by_house)


def costs(city: City, keep: int) -> dict[Choice, int]:
    return {choice: cost(city, choice) for choice in combinations(city, keep)}


def least_cost(city: City, keep: int) -> int:
    return min(costs(city, keep).values())
