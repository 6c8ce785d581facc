"""Boards, named by shape."""

from collections.abc import Sequence

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import transposed
from gridjudge.model import figures
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.merge import TILES
from gridjudge.problems.merge.rules import EMPTY, MAX_MOVES


def close_values(rng: Rng, size: int, _: int) -> Case:
    """Two to four neighbouring values, so that many merges compete."""
    count, density = rng.between(2, 4), rng.pick((0.5, 0.8, 1, 1))
    lowest = rng.between(0, len(TILES) - count)
    return _scattered(rng, size, TILES[lowest : lowest + count], density)


def any_values(rng: Rng, size: int, _: int) -> Case:
    """Tiles of every value, from a single one to a full board."""
    return _scattered(rng, size, TILES, rng.fraction())


def one_value(rng: Rng, size: int, _: int) -> Case:
    """A full board of one value, which is the largest as often as not."""
    return Case.of(figures.filled(size, size, TILES[-1] if rng.chance(0.5) else rng.pick(TILES)))


def jammed(rng: Rng, size: int, _: int) -> Case:
    """A full board with no two equal tiles side by side, so that no move changes anything."""
    return Case.of(_chequered(rng, size, rng.shuffled(TILES)))


def triple(rng: Rng, size: int, _: int) -> Case:
    """Three equal tiles in a line, on a jammed board: all depends on which two of them merge."""
    lowest = rng.between(0, len(TILES) - 5)
    board = _chequered(rng, size, TILES[lowest + 1 : lowest + rng.between(3, 5)])
    start = rng.between(0, max(0, size - 3))
    rng.pick(board)[start : start + 3] = [TILES[lowest]] * min(size, 3)
    return Case.of(transposed(board) if rng.chance(0.5) else board)


def split_tile(rng: Rng, size: int, _: int) -> Case:
    """A large tile, taken apart by about five moves played backwards: few plans rebuild it."""
    board = figures.filled(size, size, EMPTY)
    board[0][0] = TILES[-1]
    for _ in range(MAX_MOVES + rng.between(-1, 2)):
        board = figures.mirrored(rng, transposed(board) if rng.chance(0.7) else board)
        board = [_pulled_apart(rng, row) for row in board]
    return Case.of(board)


def _pulled_apart(rng: Rng, row: list[int]) -> list[int]:
    """The tiles in their order but in any cells, and some of them halved if there is room."""
    tiles, room = [], row.count(EMPTY)
    for tile in filter(None, row):
        splits = room > 0 and tile > TILES[0] and rng.chance(0.6)
        tiles += [tile // 2, tile // 2] if splits else [tile]
        room -= splits
    placed = dict(zip(sorted(rng.shuffled(range(len(row)))[: len(tiles)]), tiles, strict=True))
    return [placed.get(column, EMPTY) for column in range(len(row))]


def _chequered(rng: Rng, size: int, tiles: Sequence[int]) -> Rows:
    return [[rng.pick(tiles[(r + c) % 2 :: 2]) for c in range(size)] for r in range(size)]


def _scattered(rng: Rng, size: int, tiles: Sequence[int], density: float) -> Case:
    rows = range(size)
    board = [[rng.pick(tiles) if rng.chance(density) else EMPTY for _ in rows] for _ in rows]
    row, column = rng.cell(size, size)
    board[row][column] = rng.pick(tiles)
    return Case.of(board)


SHAPES = (close_values, any_values, one_value, jammed, triple, split_tile)

INPUTS = Inputs(
    SHAPES,
    suite=(
        # A slip in one direction seldom changes the answer, since another plan does as well. On
        # these boards each kind of slip does, in each direction.
        *(SuiteEntry(close_values, 3, 3, seed=seed) for seed in (65, 150)),
        *(SuiteEntry(close_values, 4, 4, seed=seed) for seed in (145, 281, 295, 307, 338)),
        SuiteEntry(split_tile, 4, 4, seed=268),
        *entries([close_values, split_tile], (3, 3), (4, 4), (5, 5), tests=8),
        *entries(
            [one_value, jammed, triple, split_tile, any_values, close_values], (20, 20), tests=2
        ),
    ),
    fingerprint="fd0c3d71a31615a8",
)
