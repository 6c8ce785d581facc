"""Cheeses, named by shape. Each is drawn without the empty border, which `_on_board` adds."""

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import as_rows
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.cheese.rules import CHEESE, EMPTY, hours


def crumbs(rng: Rng, rows: int, columns: int) -> Case:
    """Cheese at random, from a few crumbs to a nearly full board."""
    density = 1 - rng.fraction() * rng.fraction()
    return _on_board(rng, rng.sparse_grid(rows - 2, columns - 2, density))


def block(rng: Rng, rows: int, columns: int) -> Case:
    """A full board, which lasts the longest."""
    return _on_board(rng, figures.filled(rows - 2, columns - 2, CHEESE))


def lump(rng: Rng, rows: int, columns: int) -> Case:
    """One ragged piece."""
    room = (rows - 2) * (columns - 2)
    cells = figures.blob(rng, rows - 2, columns - 2, rng.between((room + 1) // 2, room))
    return _on_board(rng, as_rows(dict.fromkeys(cells, CHEESE), rows - 2, columns - 2))


def holey(rng: Rng, rows: int, columns: int) -> Case:
    """A block with ragged holes under a whole rind, through which the air leaps ahead."""
    if min(rows, columns) < 5:
        return block(rng, rows, columns)
    height, width = rows - 4, columns - 4
    core = figures.filled(height, width, CHEESE)
    for _ in range(rng.log_uniform(1, min(height, width))):
        size = rng.log_uniform(1, height + width)
        for row, column in figures.blob(rng, height, width, size):
            core[row][column] = EMPTY
    return _on_board(rng, figures.framed(core, CHEESE))


def onion(rng: Rng, rows: int, columns: int) -> Case:
    """Square or diamond shells with gaps between them. A diamond is sealed by corners alone."""
    height, width = rows - 2, columns - 2
    layers = [CHEESE, *(int(rng.chance(0.6)) for _ in range(height + width))]
    is_diamond = rng.chance(0.5)

    def content(row: int, column: int) -> int:
        down, across = min(row, height - 1 - row), min(column, width - 1 - column)
        depth = down + across - (min(height, width) - 1) // 2 if is_diamond else min(down, across)
        return layers[depth] if depth >= 0 else EMPTY

    return _on_board(rng, [[content(r, c) for c in range(width)] for r in range(height)])


def tunnel(rng: Rng, rows: int, columns: int) -> Case:
    """A winding passage, open or plugged, which the air must follow in every direction."""
    if min(rows, columns) < 5:
        return crumbs(rng, rows, columns)

    def draw(height: int, width: int) -> Rows:
        way = rng.pick((figures.serpentine, figures.spiral))(height - 2, width - 2)
        plugs = {rng.pick(way): CHEESE for _ in range(rng.between(0, 2))}
        core = as_rows(dict.fromkeys(way, EMPTY) | plugs, height - 2, width - 2, CHEESE)
        cheese = figures.framed(core, CHEESE)
        cheese[1][0] = rng.pick((EMPTY, EMPTY, CHEESE))
        return cheese

    return _on_board(rng, figures.any_orientation(rng, rows - 2, columns - 2, draw))


def _on_board(rng: Rng, cheese: Rows) -> Case:
    if not any(map(any, cheese)):
        rng.pick(cheese)[rng.between(0, len(cheese[0]) - 1)] = CHEESE
    return Case.of(figures.framed(cheese, EMPTY))


def advance(case: Case) -> Case:
    board = case.grid.lists()
    for row, column in next(hours(board)).melting:
        board[row][column] = EMPTY
    return case.with_rows(board)


SHAPES = (crumbs, block, lump, holey, onion, tunnel)

INPUTS = Inputs(
    SHAPES,
    suite=(
        *entries([block], (3, 4), (4, 4), (6, 6)),
        *entries(SHAPES, (5, 5), (12, 9), (17, 26), tests=2),
        *entries([crumbs], (3, 100), (100, 3), tests=2),
        *entries([holey], (9, 100), (100, 9)),
        *entries(SHAPES, (100, 100), tests=2),
    ),
    fingerprint="84b139ee04d41183",
    advance=advance,
)
