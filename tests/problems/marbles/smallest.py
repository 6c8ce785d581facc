from functools import cache
from itertools import combinations, permutations

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import CLOCKWISE, cells_with, sides
from gridjudge.model.figures import all_cells, framed
from gridjudge.problems import marbles
from gridjudge.problems.marbles.rules import MAX_TILTS, Board, Marbles, tilt
from tests.problems.every_grid import grids


def every_input(layout, rows, columns):
    for inside in grids((marbles.FLOOR, marbles.WALL), rows - 2, columns - 2):
        for places in permutations(sorted(cells_with(marbles.FLOOR, inside)), 3):
            board = framed(inside, marbles.WALL)
            for piece, (row, column) in zip(marbles.PIECES, places, strict=True):
                board[row + 1][column + 1] = piece
            yield Case.of(board)


def no_win_is_long_enough_for_the_limit_to_matter(claim, rows, columns):
    """The limits differ only on a board whose shortest win is longer than the lower of them."""
    limit = min(MAX_TILTS, claim.model.keywords["max_tilts"])
    assert longest_win(*sorted((rows - 2, columns - 2))) <= limit


@cache
def longest_win(height, width):
    """The most tilts that any board needs. Mirror images need as many, so the hole is kept to one
    quarter. All starts on a board are solved together, backwards from the win.
    """
    inside, longest = set(all_cells(height, width)), 0
    border = {side for cell in inside for side in sides(cell)} - inside
    for hole in all_cells((height + 1) // 2, (width + 1) // 2):
        others = sorted(inside - {hole})
        for floor in (some for n in range(len(others)) for some in combinations(others, n + 1)):
            board = Board(border.union(others).difference(floor), hole)
            unsolved = {
                start: {tilt(Marbles(*start), direction, board) for direction in CLOCKWISE}
                for start in permutations(floor, 2)
            }
            solved, tilts = {(hole, blue) for blue in floor}, 0
            while solved := {start for start, after in unsolved.items() if after & solved}:
                unsolved = {start: unsolved[start] for start in unsolved.keys() - solved}
                tilts += 1
            longest = max(longest, tilts)
    return longest


ARGUMENTS = {"limit-off-by-one": no_win_is_long_enough_for_the_limit_to_matter}
