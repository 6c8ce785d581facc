# Keep a list of the fireballs, not a grid. A round lands them all in a dictionary by cell, and then
# builds the next list from it, so none moves twice. A move is one multiplication and one remainder.
# A round leaves at most four fireballs to a cell, so the cost is O(K * N^2).
from collections import defaultdict

DIRECTIONS = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
STRAIGHT, DIAGONAL = (0, 2, 4, 6), (1, 3, 5, 7)

Fireball = tuple[int, int, int, int, int]  # row, column, mass, speed, direction


def move(fireballs: list[Fireball], size: int) -> list[list[Fireball]]:
    """The fireballs after their move, in one group for each cell."""
    landed = defaultdict(list)
    for row, column, mass, speed, direction in fireballs:
        down, right = DIRECTIONS[direction]
        # Python's % is never negative. The speed itself stays whole: averages will need it.
        row = (row + down * speed) % size
        column = (column + right * speed) % size
        landed[row, column].append((row, column, mass, speed, direction))
    return list(landed.values())


def split(met: list[Fireball]) -> list[Fireball]:
    rows, columns, masses, speeds, directions = zip(*met)
    mass = sum(masses) // 5
    if mass == 0:
        return []
    speed = sum(speeds) // len(met)
    # The parity of the sum would not do: 1 + 1 + 2 is even, and 1 + 1 + 1 is odd.
    alike = len({direction % 2 for direction in directions}) == 1
    return [(rows[0], columns[0], mass, speed, way) for way in (STRAIGHT if alike else DIAGONAL)]


def mass_left(fireballs: list[Fireball], size: int, rounds: int) -> int:
    quiet_rounds = 0
    for _ in range(rounds):
        groups = move(fireballs, size)
        quiet_rounds = quiet_rounds + 1 if len(groups) == len(fireballs) else 0
        # After N rounds all are back where they were. If none met on the way, none ever will.
        if quiet_rounds == size:
            break
        fireballs = []
        for group in groups:
            fireballs += group if len(group) == 1 else split(group)
    return sum(mass for _, _, mass, _, _ in fireballs)


def main() -> None:
    size, count, rounds = map(int, input().split())
    fireballs = []
    for _ in range(count):
        row, column, mass, speed, direction = map(int, input().split())
        fireballs.append((row - 1, column - 1, mass, speed, direction))
    print(mass_left(fireballs, size, rounds))


if __name__ == "__main__":
    main()
