"""Marble escape 2, as the statement tells it.

Only the marbles move, so their two cells are the whole state, and the fewest tilts are found by a
breadth-first search over such pairs.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from gridjudge.grid.geometry import CLOCKWISE, Cell, Direction, cells_with, step

MAX_TILTS = 10


class Board(NamedTuple):
    walls: set[Cell]
    hole: Cell


class Marbles(NamedTuple):
    red: Cell
    blue: Cell


Plan = tuple[Direction, ...]


def read_board(rows: list[str]) -> tuple[Board, Marbles]:
    (hole,), (red,), (blue,) = (cells_with(symbol, rows) for symbol in "ORB")
    return Board(cells_with("#", rows), hole), Marbles(red, blue)


def roll(marble: Cell, other: Cell, direction: Direction, board: Board) -> Cell:
    """Where one marble ends up while the `other` keeps still. In the hole it blocks nothing."""
    while marble != board.hole:
        ahead = step(marble, direction)
        if ahead in board.walls or (ahead == other and other != board.hole):
            break
        marble = ahead
    return marble


def tilt(marbles: Marbles, direction: Direction, board: Board) -> Marbles:
    """Red rolls a second time, in case it was waiting behind blue."""
    red, blue = marbles
    red = roll(red, blue, direction, board)
    blue = roll(blue, red, direction, board)
    red = roll(red, blue, direction, board)
    return Marbles(red, blue)


def rounds(start: Marbles, board: Board) -> Iterator[dict[Marbles, Plan]]:
    """The states that are first reached by 1, 2, 3 ... tilts, each with the tilts that do it."""
    seen = {start}
    latest: dict[Marbles, Plan] = {start: ()}
    while latest:
        earlier, latest = latest, {}
        for marbles, plan in earlier.items():
            for direction in CLOCKWISE:
                after = tilt(marbles, direction, board)
                if after.blue != board.hole and after not in seen:
                    seen.add(after)
                    latest[after] = (*plan, direction)
        yield latest


def winning_plan(start: Marbles, board: Board) -> Plan | None:
    """The shortest way to sink red and not blue, if there is one of at most ten tilts."""
    for reached in islice(rounds(start, board), MAX_TILTS):
        for marbles, plan in reached.items():
            if marbles.red == board.hole:
                return plan
    return None


def fewest_tilts(rows: list[str]) -> int:
    board, start = read_board(rows)
    plan = winning_plan(start, board)
    return len(plan) if plan else -1
