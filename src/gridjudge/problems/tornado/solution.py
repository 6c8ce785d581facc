# Walk the spiral, and scatter the sand of each cell by one pattern that turns with the tornado.
# Each of the N * N - 1 moves drops sand on ten cells.
from collections.abc import Iterator

# (steps ahead, steps aside, percent). REST is what the others leave over, so it comes last.
REST = -1
SHARES = [
    (2, 0, 5),
    (1, -1, 10), (1, 1, 10),
    (0, -2, 2), (0, -1, 7), (0, 1, 7), (0, 2, 2),
    (-1, -1, 1), (-1, 1, 1),
    (1, 0, REST),
]  # fmt: skip
HEADINGS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # Left, down, right, up.
# For each heading: (rows down, columns right, percent). A step aside is (dc, dr), and since the
# pattern is symmetric it does not matter which side that is.
PATTERNS = [
    [(ahead * dr + aside * dc, ahead * dc + aside * dr, part) for ahead, aside, part in SHARES]
    for dr, dc in HEADINGS
]


def spiral(side: int) -> Iterator[tuple[int, int, int]]:
    """Each cell that the tornado enters, with its heading. The runs are 1, 1, 2, 2... long."""
    row = column = side // 2
    for run in range(2 * side - 1):
        heading = run % 4
        dr, dc = HEADINGS[heading]
        for _ in range(min(run // 2 + 1, side - 1)):  # The corner cuts the last run short.
            row, column = row + dr, column + dc
            yield row, column, heading


def scatter(sand: list[list[int]], row: int, column: int, heading: int) -> int:
    """Returns how much is lost."""
    side, lost = len(sand), 0
    lifted = rest = sand[row][column]
    sand[row][column] = 0
    for dr, dc, percent in PATTERNS[heading]:
        # The shares are rounded down, so the rest is often more than 55%.
        amount = rest if percent == REST else lifted * percent // 100
        rest -= amount
        r, c = row + dr, column + dc
        # Test both ends: a negative index would quietly count from the far side.
        if 0 <= r < side and 0 <= c < side:
            sand[r][c] += amount
        else:
            lost += amount
    return lost


def main() -> None:
    side = int(input())
    sand = [list(map(int, input().split())) for _ in range(side)]
    print(sum(scatter(sand, row, column, heading) for row, column, heading in spiral(side)))


if __name__ == "__main__":
    main()
