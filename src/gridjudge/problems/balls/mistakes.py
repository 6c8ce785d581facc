"""How solutions of Balls on a chessboard go wrong."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from gridjudge.grid.case import Case, Grid
from gridjudge.grid.geometry import CLOCKWISE, Cell, Direction, as_rows, by_cell, step
from gridjudge.model.mistake import Mistake, Model
from gridjudge.problems.balls.rules import Board, next_cell

# Where a ball goes from a cell: to a lower cell, off the board, or nowhere.
Roll = Callable[[Cell, Board], Cell]

_READING_ORDER = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))
_USUAL_ORDERS = (
    _READING_ORDER,
    ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)),
    ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)),
    ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)),
    ((-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)),
    ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)),
)


def _counted(case: Case, ends: Counter[Cell]) -> Grid:
    rows, columns, _ = case.grid
    return Grid.of([[ends[row, column] for column in range(columns)] for row in range(rows)])


def _rolling(roll: Roll) -> Model:
    def model(case: Case) -> Grid:
        board = by_cell(case.grid.lists())
        rest: dict[Cell, Cell] = {}
        for cell in sorted(board, key=board.__getitem__):
            lower = roll(cell, board)
            rest[cell] = rest.get(lower, lower)
        return _counted(case, Counter(rest.values()))

    return model


def _lower(cell: Cell, board: Board, order: Sequence[Direction] = _READING_ORDER) -> list[Cell]:
    near = (step(cell, direction) for direction in order)
    return [other for other in near if other in board and board[other] < board[cell]]


def to_lowest_side(cell: Cell, board: Board) -> Cell:
    return min(_lower(cell, board, CLOCKWISE), key=board.__getitem__, default=cell)


def to_first_lower(order: Sequence[Direction], cell: Cell, board: Board) -> Cell:
    return next(iter(_lower(cell, board, order)), cell)


def to_lowest_below(ceiling: int, cell: Cell, board: Board) -> Cell:
    lowest = next_cell(cell, board)
    return lowest if board[lowest] < ceiling else cell


def never_to_zero(cell: Cell, board: Board) -> Cell:
    return min(filter(board.get, _lower(cell, board)), key=board.__getitem__, default=cell)


def into_zero_padding(cell: Cell, board: Board) -> Cell:
    block = [cell, *(step(cell, direction) for direction in _READING_ORDER)]
    return min(block, key=lambda near: board.get(near, 0))


def counts_next_cells(case: Case) -> Grid:
    board = by_cell(case.grid.lists())
    return _counted(case, Counter(next_cell(cell, board) for cell in board))


def counts_parents(case: Case, *, compresses: bool) -> Grid:
    """Each cell in reading order is hung on the root that its next cell has at that moment."""
    board = by_cell(case.grid.lists())
    parent = {cell: cell for cell in board}
    for cell in board:
        path = [cell, next_cell(cell, board)]
        while parent[path[-1]] != path[-1]:
            path.append(parent[path[-1]])
        parent.update(dict.fromkeys(path if compresses else [cell], path[-1]))
    return _counted(case, Counter(parent.values()))


def numbers_by_rows(case: Case, *, roomy: bool) -> Grid | None:
    """Cells are numbered `row * R + column`, in an array of R × C or in a `roomy` fixed one."""
    rows, columns, _ = case.grid
    board = by_cell(case.grid.lists())
    number = {(row, column): row * rows + column for row, column in board}
    if not roomy and max(number.values()) >= len(board):
        return None
    parent = {number[cell]: number[next_cell(cell, board)] for cell in board}
    root = parent
    for _ in range(len(parent).bit_length()):  # Each pass doubles how far the pointers reach.
        root = {child: root[above] for child, above in root.items()}
    if any(parent[top] != top for top in root.values()):
        return None
    balls = Counter(root[number[cell]] for cell in board)
    return Grid.of(as_rows({cell: balls[number[cell]] for cell in board}, rows, columns))


MISTAKES = (
    Mistake(
        "four-neighbours",
        "Balls never roll diagonally. Look at how many directions you try.",
        "공이 대각선으로는 굴러가지 않습니다. 몇 방향을 살피는지 확인해 보세요.",
        (_rolling(to_lowest_side),),
    ),
    Mistake(
        "any-lower-neighbour",
        "A ball rolls to the first or the last lower neighbour that you look at, not to the "
        "lowest. Look at what you compare each neighbour with, and at when you stop looking.",
        "공이 가장 작은 이웃이 아니라, 자기보다 작은 이웃 가운데 처음이나 마지막에 본 칸으로 "
        "갑니다. 이웃을 무엇과 비교하는지, 언제 비교를 멈추는지 살펴보세요.",
        tuple(
            _rolling(partial(to_first_lower, order))
            for order in dict.fromkeys(way[::turn] for way in _USUAL_ORDERS for turn in (1, -1))
        ),
    ),
    Mistake(
        "parent-not-root",
        "Some balls are counted on a cell that they only pass through. A cell's parent need "
        "not be the root of its tree. Look at what you read when you add up the balls.",
        "공이 지나가기만 하는 칸에서 세어집니다. 어떤 칸의 부모가 곧 루트인 것은 아닙니다. "
        "공을 셀 때 어떤 값을 읽는지 살펴보세요.",
        (counts_next_cells, *(partial(counts_parents, compresses=way) for way in (False, True))),
    ),
    Mistake(
        "numbered-by-rows",
        "On a board that is not square, two cells get the same number, or a number runs past "
        "the end of your array. Look at how you turn a row and a column into one index.",
        "정사각형이 아닌 판에서 두 칸의 번호가 겹치거나 번호가 배열을 벗어납니다. 행과 열을 "
        "번호 하나로 바꾸는 식을 살펴보세요.",
        tuple(partial(numbers_by_rows, roomy=way) for way in (False, True)),
    ),
    Mistake(
        "infinity-too-small",
        "A ball stays put when even its lowest neighbour holds a large number. Look at the "
        "value that your search for the minimum starts from, and at the limits.",
        "가장 작은 이웃의 수가 크면 공이 움직이지 않습니다. 최솟값을 찾을 때 쓰는 초깃값을 "
        "문제의 제한과 견주어 보세요.",
        tuple(
            _rolling(partial(to_lowest_below, ceiling))
            for ceiling in (1000, 10_000, 30_000, 100_000, 250_000, 250_001)
        ),
    ),
    Mistake(
        "zero-for-off-the-board",
        "The cells around the board hold 0 in your program, but 0 is an ordinary value, and "
        "the lowest of all. Look at how you tell that a neighbour is off the board.",
        "판 바깥을 0으로 나타내고 있는데, 0은 판에도 나올 수 있는 가장 작은 수입니다. 이웃이 "
        "판을 벗어났는지 어떻게 가려내는지 살펴보세요.",
        (_rolling(never_to_zero), _rolling(into_zero_padding)),
    ),
)
