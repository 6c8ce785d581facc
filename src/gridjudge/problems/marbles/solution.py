# Only the marbles move, so a state is the pair of their cells. Search the states breadth first,
# one round for each tilt, for at most ten rounds.
# There are fewer than 64 * 64 states, each with four tilts.

WALL, HOLE = "#", "O"
MAX_TILTS = 10
DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))

Cell = tuple[int, int]


def find(board: list[str], symbol: str) -> Cell:
    return next((r, row.index(symbol)) for r, row in enumerate(board) if symbol in row)


def has_dropped(board: list[str], marble: Cell) -> bool:
    return board[marble[0]][marble[1]] == HOLE


def roll(board: list[str], marble: Cell, other: Cell, direction: Cell) -> Cell:
    """Where `marble` stops while `other` keeps still. A marble that has dropped blocks nothing."""
    while not has_dropped(board, marble):
        r, c = marble[0] + direction[0], marble[1] + direction[1]
        if board[r][c] == WALL or ((r, c) == other and not has_dropped(board, other)):
            break
        marble = r, c
    return marble


def tilt(board: list[str], red: Cell, blue: Cell, direction: Cell) -> tuple[Cell, Cell]:
    red = roll(board, red, blue, direction)
    blue = roll(board, blue, red, direction)
    red = roll(board, red, blue, direction)  # Again, in case it was waiting behind blue.
    return red, blue


def fewest_tilts(board: list[str]) -> int:
    states = [(find(board, "R"), find(board, "B"))]
    seen = set(states)
    for tilts in range(1, MAX_TILTS + 1):
        reached = []
        for state in states:
            for direction in DIRECTIONS:
                red, blue = tilt(board, *state, direction)
                # Blue is asked about first: if both drop, this tilt loses.
                if has_dropped(board, blue):
                    continue
                if has_dropped(board, red):
                    return tilts
                if (red, blue) not in seen:
                    seen.add((red, blue))
                    reached.append((red, blue))
        states = reached
    return -1


def main() -> None:
    rows, _ = map(int, input().split())
    board = [input().strip() for _ in range(rows)]
    print(fewest_tilts(board))


if __name__ == "__main__":
    main()
