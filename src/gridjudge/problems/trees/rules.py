"""Investing in trees, as the statement tells it.

Trees of one age on one cell are all alike, so a plot only counts them, and feeds a whole age with
one division. Seedlings go in front of the rest, so the ages never need sorting.
"""

from collections.abc import Iterable

from gridjudge.grid.geometry import Cell, around, by_cell

FIRST_FOOD = 5
SEEDING_EVERY = 5

Trees = list[tuple[int, int]]  # an age and how many trees have it, youngest first


class Plot:
    """One cell. `dead` holds the trees that starved in the latest spring."""

    def __init__(self, supply: int) -> None:
        self.supply = supply
        self.food = FIRST_FOOD
        self.trees: Trees = []
        self.dead: Trees = []
        self.neighbours: list[Plot] = []
        self.seedlings = 0

    def spring(self) -> None:
        """The youngest eat first. A tree eats its age and grows a year older, or it starves."""
        hungry, self.trees, self.dead = self.trees, [], []
        for age, count in hungry:
            fed = count if age * count <= self.food else self.food // age
            if fed:
                self.food -= age * fed
                self.trees.append((age + 1, fed))
            if fed < count:
                self.dead.append((age, count - fed))

    def summer(self) -> None:
        for age, count in self.dead:
            self.food += age // 2 * count

    def autumn(self) -> None:
        for age, count in self.trees:
            if age % SEEDING_EVERY == 0:
                for neighbour in self.neighbours:
                    neighbour.seedlings += count

    def winter(self) -> None:
        """The autumn's seedlings join the trees, and the cell gets its supply of food."""
        if self.seedlings:
            self.trees.insert(0, (1, self.seedlings))
            self.seedlings = 0
        self.food += self.supply


Land = dict[Cell, Plot]


def planted(supplies: list[list[int]], ages: dict[Cell, int], kind: type[Plot] = Plot) -> Land:
    land = {cell: kind(supply) for cell, supply in by_cell(supplies).items()}
    for cell, plot in land.items():
        plot.neighbours = [land[near] for near in around(cell) if near in land]
        plot.trees = [(ages[cell], 1)] if cell in ages else []
    return land


def pass_year(land: Land) -> None:
    """Only autumn reaches other cells, and its seedlings wait for winter to be counted in."""
    for plot in land.values():
        plot.spring()
        plot.summer()
        plot.autumn()
    for plot in land.values():
        plot.winter()


def number_of(trees: Iterable[tuple[int, int]]) -> int:
    return sum(count for _, count in trees)


def living(land: Land) -> int:
    return sum(number_of(plot.trees) for plot in land.values())


def living_after(years: int, land: Land) -> int:
    for _ in range(years):
        pass_year(land)
    return living(land)
