# A tomato ripens on the day that equals its distance from the nearest ripe one. One breadth-first
# search finds all these distances, if its queue starts with every ripe tomato.
# Each cell joins the queue at most once: O(NM).
import sys
from collections import deque

UNRIPE, RIPE = 0, 1
NEVER = -1


def days_to_ripen(box: list[list[int]]) -> int:
    rows, columns = len(box), len(box[0])
    # A deque, because a list's pop(0) moves all that is left, and that may be a million cells.
    queue = deque((r, c) for r in range(rows) for c in range(columns) if box[r][c] == RIPE)
    unripe = sum(row.count(UNRIPE) for row in box)
    days = 0
    while queue and unripe:
        days += 1
        for _ in range(len(queue)):  # Only those that were ripe before tonight.
            row, column = queue.popleft()
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and box[r][c] == UNRIPE:
                    box[r][c] = RIPE  # Marked as it joins the queue, so that it joins only once.
                    unripe -= 1
                    queue.append((r, c))
    return NEVER if unripe else days


def main() -> None:
    _, rows = map(int, sys.stdin.readline().split())  # The columns come first.
    box = [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]
    print(days_to_ripen(box))


if __name__ == "__main__":
    main()
