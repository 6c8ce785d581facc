"""Rolling a die, as the statement tells it.

The faces are named by where they point, so a roll is a new die built from the old one, and no face
can be overwritten before it is read.
"""

from collections.abc import Iterator
from typing import NamedTuple

from gridjudge.grid.geometry import DOWN, LEFT, RIGHT, UP, Cell, Direction, step

Board = list[list[int]]

EAST, WEST, NORTH, SOUTH = RIGHT, LEFT, UP, DOWN
DIRECTIONS = {1: EAST, 2: WEST, 3: NORTH, 4: SOUTH}


class Die(NamedTuple):
    top: int = 0
    bottom: int = 0
    east: int = 0
    west: int = 0
    north: int = 0
    south: int = 0


class Roll(NamedTuple):
    direction: Direction
    cell: Cell
    found: int  # on the cell, before the die landed
    die: Die


def tip(die: Die, direction: Direction) -> Die:
    """The side that leads goes under, and the side that trails comes up."""
    top, bottom, east, west, north, south = die
    if direction == EAST:
        return die._replace(bottom=east, east=top, top=west, west=bottom)
    if direction == WEST:
        return die._replace(bottom=west, west=top, top=east, east=bottom)
    if direction == NORTH:
        return die._replace(bottom=north, north=top, top=south, south=bottom)
    return die._replace(bottom=south, south=top, top=north, north=bottom)


def land(die: Die, number: int) -> tuple[Die, int]:
    """The die and the number under it, once one has been copied to the other."""
    if number == 0:
        return die, die.bottom
    return die._replace(bottom=number), 0


def is_on(board: Board, cell: Cell) -> bool:
    row, column = cell
    return 0 <= row < len(board) and 0 <= column < len(board[0])


def rolls(board: Board, cell: Cell, commands: list[int]) -> Iterator[Roll]:
    """A command that leads off the board does nothing at all."""
    board, die = [row.copy() for row in board], Die()
    for command in commands:
        direction = DIRECTIONS[command]
        if is_on(board, step(cell, direction)):
            row, column = cell = step(cell, direction)
            found = board[row][column]
            die, board[row][column] = land(tip(die, direction), found)
            yield Roll(direction, cell, found, die)


def tops(board: Board, cell: Cell, commands: list[int]) -> list[int]:
    return [roll.die.top for roll in rolls(board, cell, commands)]
