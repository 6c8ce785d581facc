# One more open shop never raises the cost, so keep exactly M. At most 13 shops give at most 1,716
# choices: try them all. Nothing is in the way, so a distance needs no search of the grid.
# O(choices * houses * M).
from itertools import combinations

HOUSE, SHOP = 1, 2

Cell = tuple[int, int]


def cells_with(wanted: int, city: list[list[int]]) -> list[Cell]:
    size = len(city)
    return [(r, c) for r in range(size) for c in range(size) if city[r][c] == wanted]


def distance(house: Cell, shop: Cell) -> int:
    return abs(house[0] - shop[0]) + abs(house[1] - shop[1])


def city_cost(houses: list[Cell], open_shops: tuple[Cell, ...]) -> int:
    total = 0
    for house in houses:
        total += min(distance(house, shop) for shop in open_shops)
    return total


def main() -> None:
    size, keep = map(int, input().split())
    city = [list(map(int, input().split())) for _ in range(size)]
    houses = cells_with(HOUSE, city)
    shops = cells_with(SHOP, city)
    # Combinations, not permutations: the order in which shops are picked does not matter.
    print(min(city_cost(houses, choice) for choice in combinations(shops, keep)))


if __name__ == "__main__":
    main()
