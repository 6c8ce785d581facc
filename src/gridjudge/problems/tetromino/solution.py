# Turn and mirror the five pieces to get all 19 forms, so that none can be mistyped or forgotten.
# Then slide each form over the grid. Cost: 19 * N * M sums of four cells.
import sys

Form = tuple[tuple[int, int], ...]  # the (row, column) of each square

PIECES = [
    [(0, 0), (0, 1), (0, 2), (0, 3)],  # I
    [(0, 0), (0, 1), (1, 0), (1, 1)],  # O
    [(0, 0), (1, 0), (2, 0), (2, 1)],  # L
    [(0, 1), (0, 2), (1, 0), (1, 1)],  # S
    [(0, 0), (0, 1), (0, 2), (1, 1)],  # T
]


def pushed_to_corner(squares: list[tuple[int, int]]) -> Form:
    """Equal forms come out equal, and no offset is negative: Python would wrap that round."""
    top = min(row for row, _ in squares)
    left = min(column for _, column in squares)
    return tuple(sorted((row - top, column - left) for row, column in squares))


def all_forms() -> set[Form]:
    forms = set()
    for squares in PIECES:
        for _ in range(4):
            squares = [(column, -row) for row, column in squares]
            forms.add(pushed_to_corner(squares))
            forms.add(pushed_to_corner([(row, -column) for row, column in squares]))
    return forms


def best_score(grid: list[list[int]], form: Form) -> int:
    height = 1 + max(row for row, _ in form)
    best = 0
    for top in range(len(grid) - height + 1):
        # What each square covers as the form slides right. zip stops with the shortest strip,
        # which is when the form reaches the right edge.
        strips = [grid[top + row][column:] for row, column in form]
        best = max(best, max(map(sum, zip(*strips))))
    return best


def main() -> None:
    rows, _ = map(int, sys.stdin.readline().split())
    grid = [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]
    print(max(best_score(grid, form) for form in all_forms()))


if __name__ == "__main__":
    main()
