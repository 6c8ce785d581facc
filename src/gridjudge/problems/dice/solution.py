# Keep the six numbers by where they point. A roll moves four of them round a ring: the side that
# leads goes under, and the side that trails comes up. Each command takes constant time.

# A side of the die has the number of the command that rolls towards it.
TOP, EAST, WEST, NORTH, SOUTH, BOTTOM = range(6)
STEP = {EAST: (0, 1), WEST: (0, -1), NORTH: (-1, 0), SOUTH: (1, 0)}
OPPOSITE = {EAST: WEST, WEST: EAST, NORTH: SOUTH, SOUTH: NORTH}


def tipped(die: list[int], leading: int) -> list[int]:
    """A new die, so that no face is overwritten before it has been read."""
    trailing = OPPOSITE[leading]
    new = die[:]
    new[BOTTOM] = die[leading]
    new[trailing] = die[BOTTOM]
    new[TOP] = die[trailing]
    new[leading] = die[TOP]
    return new


def trade(die: list[int], board: list[list[int]], row: int, column: int) -> None:
    if board[row][column] == 0:
        board[row][column] = die[BOTTOM]  # A copy: the die keeps its number.
    else:
        die[BOTTOM] = board[row][column]
        board[row][column] = 0


def main() -> None:
    # The statement's x is the row, and its y the column.
    rows, columns, row, column, _ = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(rows)]
    die = [0] * 6
    for direction in map(int, input().split()):
        dr, dc = STEP[direction]
        # Test before anything changes: an ignored command must leave no trace.
        if not (0 <= row + dr < rows and 0 <= column + dc < columns):
            continue
        row, column = row + dr, column + dc
        die = tipped(die, direction)
        trade(die, board, row, column)
        print(die[TOP])


if __name__ == "__main__":
    main()
