# Each cell counts its trees by age, youngest first, so one division feeds a whole age.
# Seedlings are always the youngest and go in front, so nothing is ever sorted.
# Cost: K * N * N times the number of different ages on a cell.
import sys

FIRST_FOOD = 5
SEEDING_EVERY = 5
AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]

Trees = list[tuple[int, int]]  # an age and how many trees have it, youngest first


def spring_and_summer(trees: Trees, food: int) -> tuple[Trees, int]:
    """The trees that live on, and the food that is left."""
    survivors = []
    from_dead = 0  # Kept apart, since no tree may eat it in this spring.
    for age, count in trees:
        fed = min(count, food // age)
        food -= age * fed
        from_dead += age // 2 * (count - fed)
        if fed > 0:
            survivors.append((age + 1, fed))
    return survivors, food + from_dead


def autumn(trees: list[list[Trees]]) -> None:
    size = len(trees)
    seedlings = [[0] * size for _ in range(size)]
    for row in range(size):
        for column in range(size):
            parents = sum(count for age, count in trees[row][column] if age % SEEDING_EVERY == 0)
            if parents == 0:
                continue
            for down, right in AROUND:
                if 0 <= row + down < size and 0 <= column + right < size:
                    seedlings[row + down][column + right] += parents
    for row in range(size):
        for column in range(size):
            if seedlings[row][column] > 0:
                trees[row][column].insert(0, (1, seedlings[row][column]))


def main() -> None:
    size, planted, years = map(int, sys.stdin.readline().split())
    supply = [list(map(int, sys.stdin.readline().split())) for _ in range(size)]
    trees: list[list[Trees]] = [[[] for _ in range(size)] for _ in range(size)]
    for _ in range(planted):
        row, column, age = map(int, sys.stdin.readline().split())  # x is the row.
        trees[row - 1][column - 1].append((age, 1))

    food = [[FIRST_FOOD] * size for _ in range(size)]
    for _ in range(years):
        for row in range(size):
            for column in range(size):
                trees[row][column], left = spring_and_summer(trees[row][column], food[row][column])
                food[row][column] = left + supply[row][column]  # Winter: autumn uses no food.
        autumn(trees)
    print(sum(count for line in trees for cell in line for _, count in cell))


if __name__ == "__main__":
    main()
