# Do what the statement says, second by second. Dust spreads from the old room into a new one, and
# each loop of air is listed once in the order of the wind, so that its corners need no care.
# O(RCT): at most 2,500 cells for 1,000 seconds.

PURIFIER = -1

Cell = tuple[int, int]
Room = list[list[int]]


def takers(room: Room, row: int, column: int) -> list[Cell]:
    """The neighbours that dust can spread to: not the purifier, and none beyond a wall."""
    sides = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
    inside = [(r, c) for r, c in sides if 0 <= r < len(room) and 0 <= c < len(room[0])]
    return [(r, c) for r, c in inside if room[r][c] != PURIFIER]


def spread(room: Room, takers_of: dict[Cell, list[Cell]]) -> Room:
    # Shares are read from the old room, so that dust that has just arrived does not spread again.
    after = [row[:] for row in room]
    for (row, column), neighbours in takers_of.items():
        share = room[row][column] // 5
        if share > 0:
            after[row][column] -= share * len(neighbours)
            for r, c in neighbours:
                after[r][c] += share
    return after


def loop_of_air(home: int, far: int, last_column: int) -> list[Cell]:
    """Out along row `home`, over to row `far`, back along it, and home by the first column."""
    away = 1 if far > home else -1
    loop = [(home, c) for c in range(1, last_column)]
    loop += [(r, last_column) for r in range(home, far, away)]
    loop += [(far, c) for c in range(last_column, 0, -1)]
    loop += [(r, 0) for r in range(far, home, -away)]
    return loop


def blow(room: Room, loop: list[Cell]) -> None:
    carried = 0  # The air comes out clean, and what it carries at the end is gone.
    for r, c in loop:
        room[r][c], carried = carried, room[r][c]


def main() -> None:
    rows, columns, seconds = map(int, input().split())
    room = [list(map(int, input().split())) for _ in range(rows)]
    upper, lower = (r for r in range(rows) if room[r][0] == PURIFIER)
    loops = loop_of_air(upper, 0, columns - 1), loop_of_air(lower, rows - 1, columns - 1)
    # The neighbours never change, and finding them anew each second would take most of the time.
    takers_of = {(r, c): takers(room, r, c) for r in range(rows) for c in range(columns)}
    for _ in range(seconds):
        room = spread(room, takers_of)
        for loop in loops:
            blow(room, loop)
    print(sum(dust for row in room for dust in row if dust != PURIFIER))


if __name__ == "__main__":
    main()
