# Try every set of M viruses, each with one breadth-first search that starts from all M at once.
# The search crosses dormant viruses like any cell, but only the empty cells count for the finish.
# There are at most 252 sets, and a search costs O(N^2).
from collections import deque
from itertools import combinations

EMPTY, WALL, VIRUS = 0, 1, 2
NEVER = 10**9

# A cell is one number, row * size + column, so that it can index a plain list.
Exits = list[list[int]]


def find_exits(lab: list[int], size: int) -> Exits:
    """For each cell, the neighbours that are no walls. All the searches share this."""
    exits = []
    for cell in range(size * size):
        row, column = divmod(cell, size)
        sides = ((row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1))
        inside = [r * size + c for r, c in sides if 0 <= r < size and 0 <= c < size]
        exits.append([side for side in inside if lab[side] != WALL])
    return exits


def spread(active: tuple[int, ...], exits: Exits) -> list[int]:
    """The second in which each cell is reached. Every choice gets its own times and queue."""
    seconds = [NEVER] * len(exits)
    for cell in active:
        seconds[cell] = 0
    queue = deque(active)
    while queue:
        cell = queue.popleft()
        for side in exits[cell]:
            if seconds[side] == NEVER:
                seconds[side] = seconds[cell] + 1
                queue.append(side)
    return seconds


def main() -> None:
    size, to_choose = map(int, input().split())
    lab = [int(word) for _ in range(size) for word in input().split()]
    empty = [cell for cell, value in enumerate(lab) if value == EMPTY]
    viruses = [cell for cell, value in enumerate(lab) if value == VIRUS]
    exits = find_exits(lab, size)
    best = NEVER
    for active in combinations(viruses, to_choose):
        seconds = spread(active, exits)
        # A choice that misses a cell finishes at NEVER, and so cannot win as -1 would.
        finish = max((seconds[cell] for cell in empty), default=0)
        best = min(best, finish)
    print(-1 if best == NEVER else best)


if __name__ == "__main__":
    main()
