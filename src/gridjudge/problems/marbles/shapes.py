"""Boards, named by shape."""

from collections.abc import Iterable
from itertools import islice

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import Cell, as_rows, by_cell, sides, step, transposed
from gridjudge.model import figures
from gridjudge.model.generation import SMALL_SIDE
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.marbles import ALPHABET, BLUE, FLOOR, HOLE, PIECES, RED, WALL, rules
from gridjudge.problems.marbles.rules import MAX_TILTS, Board, Marbles

# Insides of the smallest boards that take ten tilts, and eleven. An exhaustive search found them;
# at these sizes fewer than one board in 5,000 is as hard, so a random search would not.
HARD_ROOMS = (
    ("...B", "O#.R", "...#"),
    ("R..#", "B#..", "O#.#"),
    ("O.B..", ".R...", "..#.#"),
    ("....O", ".#.RB", "#..##"),
)


def scatter(rng: Rng, rows: int, columns: int) -> Case:
    """Walls and pieces anywhere."""
    inside = rng.sparse_grid(rows - 2, columns - 2, 0.45 * rng.fraction(), WALL)
    return _with_pieces(inside, rng.shuffled(figures.all_cells(rows - 2, columns - 2)))


def hall(rng: Rng, rows: int, columns: int) -> Case:
    """Few walls: long rolls, and the most states for a search that remembers none."""
    inside = rng.sparse_grid(rows - 2, columns - 2, 0.12, WALL)
    return _with_pieces(inside, rng.shuffled(figures.all_cells(rows - 2, columns - 2)))


def convoy(rng: Rng, rows: int, columns: int) -> Case:
    """The marbles start in one row or column, so they meet on the first tilts."""
    inside = rng.sparse_grid(rows - 2, columns - 2, 0.3 * rng.fraction(), WALL)
    first, *others = rng.shuffled(figures.all_cells(rows - 2, columns - 2))
    second = next(cell for cell in others if cell[0] == first[0] or cell[1] == first[1])
    others.remove(second)
    return _with_pieces(inside, (others[-1], first, second))


def maze(rng: Rng, rows: int, columns: int) -> Case:
    """Corridors one cell wide, with a wall or two knocked through."""

    def draw(height: int, width: int) -> Rows:
        cells = figures.all_cells(height, width)
        floor = figures.maze(rng, height, width) + rng.shuffled(cells)[:3]
        return as_rows(dict.fromkeys(floor, FLOOR), height, width, WALL)

    inside = figures.any_orientation(rng, rows - 2, columns - 2, draw)
    floor = [cell for cell, value in by_cell(inside).items() if value == FLOOR]
    return _with_pieces(inside, rng.shuffled(floor))


def far_hole(rng: Rng, rows: int, columns: int) -> Case:
    """The hole lies where red takes longest to get: if it can be, just at the limit or past it."""
    wanted = rng.pick((MAX_TILTS, MAX_TILTS + 1))
    cells = rng.shuffled(figures.all_cells(rows - 2, columns - 2))
    hole, start, spare = cells[0], Marbles(*cells[1:3]), cells[3:]
    walls = {side for cell in cells for side in sides(cell)}.difference(cells)
    walls.update(cell for cell in spare if rng.chance(0.25))
    # Each try costs a search, so small boards, of which a hunt wants thousands, get fewer.
    tries = len(spare) if max(rows, columns) > SMALL_SIDE else rng.log_uniform(1, len(cells))
    best = 0
    # A wall is put up or taken down, and stays so unless that brings the farthest cell nearer.
    for cell in spare[:tries]:
        tilts, farthest = _farthest(start, walls ^ {cell}, wanted)
        if farthest and tilts >= best:
            walls, best, hole = walls ^ {cell}, tilts, farthest
        if best == wanted:
            break
    inside = as_rows({cell: WALL for cell in cells if cell in walls}, rows - 2, columns - 2)
    return _with_pieces(inside, (hole, *start))


def knot(rng: Rng, rows: int, columns: int) -> Case:
    """A walled-off room that takes ten or eleven tilts, if the board is large enough for one."""
    rooms = [[[ALPHABET.index(symbol) for symbol in row] for row in room] for room in HARD_ROOMS]
    rooms += [transposed(room) for room in rooms]
    fitting = [room for room in rooms if len(room) <= rows - 2 and len(room[0]) <= columns - 2]
    if not fitting:
        return scatter(rng, rows, columns)
    room = figures.framed(rng.pick(fitting), WALL)
    board = figures.framed(rng.sparse_grid(rows - 2, columns - 2, 0.3, WALL), WALL)
    top, left = rng.between(0, rows - len(room)), rng.between(0, columns - len(room[0]))
    for row, cells in enumerate(room[::-1] if rng.chance(0.5) else room, top):
        board[row][left : left + len(cells)] = cells
    return Case.of([row[::-1] for row in board] if rng.chance(0.5) else board)


def _farthest(start: Marbles, walls: set[Cell], max_tilts: int) -> tuple[int, Cell | None]:
    """The last cell that red is first to roll over within `max_tilts`, and how many it takes."""
    board = Board(walls, hole=(-1, -1))
    crossed = set(start)
    farthest: tuple[int, Cell | None] = (0, None)
    for tilts, reached in enumerate(islice(rules.rounds(start, board), max_tilts), 1):
        for marbles, plan in reached.items():
            cell = marbles.red
            while cell not in crossed and cell not in walls:
                crossed.add(cell)
                farthest = tilts, cell
                cell = step(cell, plan[-1], -1)
    return farthest


def _with_pieces(inside: Rows, places: Iterable[Cell]) -> Case:
    """`inside`, walled in, with the hole, red and blue on the first three `places`."""
    for piece, (row, column) in zip(PIECES, places, strict=False):
        inside[row][column] = piece
    return Case.of(figures.framed(inside, WALL))


def advance(case: Case) -> Case | None:
    """The board after the first of the winning tilts, unless that is also the last."""
    board, start = rules.read_board(case.grid.strings(ALPHABET))
    plan = rules.winning_plan(start, board)
    if not plan or len(plan) == 1:
        return None
    red, blue = rules.tilt(start, plan[0], board)
    cells = dict.fromkeys(board.walls, WALL) | {board.hole: HOLE, red: RED, blue: BLUE}
    return case.with_rows(as_rows(cells, case.grid.rows, case.grid.columns))


SHAPES = (scatter, hall, convoy, maze, far_hole, knot)

INPUTS = Inputs(
    SHAPES,
    suite=(
        *entries([scatter], (6, 3), (4, 4), (5, 4), tests=4),
        *entries([convoy], (3, 10), (10, 3), tests=3),
        *entries(SHAPES, (5, 6)),
        *entries([far_hole], (6, 10), (10, 7), tests=12),
        *entries(SHAPES, (10, 10), tests=6),
        SuiteEntry(far_hole, 10, 10, 14, seed=6),
    ),
    fingerprint="6e7fb9c58e7581d7",
    advance=advance,
)
