"""Boards and journeys, named by shape."""

from collections.abc import Iterable
from itertools import cycle, islice

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import CLOCKWISE, Cell, Direction, opposite, step
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.dice import PROBLEM, start_of
from gridjudge.problems.dice.rules import DIRECTIONS, EAST, NORTH, SOUTH, WEST, is_on

MAX_NUMBER = PROBLEM.layout.cells.high
MAX_COMMANDS = PROBLEM.layout.numbers[-1].high
COMMANDS = {direction: command for command, direction in DIRECTIONS.items()}


def stagger(rng: Rng, rows: int, columns: int) -> Case:
    """Any commands, whether they can be obeyed or not."""
    ways = [rng.pick(CLOCKWISE) for _ in range(_length(rng, rows, columns))]
    return _case(_board(rng, rows, columns), rng.cell(rows, columns), ways)


def stroll(rng: Rng, rows: int, columns: int) -> Case:
    """A walk that keeps to the board, if the board has room for one."""
    board, start = _board(rng, rows, columns), rng.cell(rows, columns)
    cell, ways = start, []
    for _ in range(_length(rng, rows, columns)):
        open_ways = [way for way in CLOCKWISE if is_on(board, step(cell, way))]
        ways.append(rng.pick(open_ways or CLOCKWISE))
        cell = step(cell, ways[-1])
    return _case(board, start, ways)


def dashes(rng: Rng, rows: int, columns: int) -> Case:
    """Long straight runs, which often go on pushing at an edge."""
    length, ways = _length(rng, rows, columns), list[Direction]()
    while len(ways) < length:
        ways += [rng.pick(CLOCKWISE)] * rng.between(1, max(rows, columns))
    return _case(_board(rng, rows, columns), rng.cell(rows, columns), ways[:length])


def circuit(rng: Rng, rows: int, columns: int) -> Case:
    """Laps of one rectangle, so that the die keeps finding what it left behind."""
    height, width = rng.log_uniform(1, max(1, rows - 1)), rng.log_uniform(1, max(1, columns - 1))
    ring = CLOCKWISE if rng.chance(0.5) else CLOCKWISE[::-1]
    lap = [way for way in ring for _ in range(height if way[0] else width)]
    ways = islice(cycle(lap), _length(rng, rows, columns))
    return _case(_board(rng, rows, columns), rng.cell(rows, columns), ways)


def shuttle(rng: Rng, rows: int, columns: int) -> Case:
    """To and fro from edge to edge. Cells four apart meet the same face, and trade through it."""
    board, start = _board(rng, rows, columns), rng.cell(rows, columns)
    way = rng.pick((EAST, WEST) if columns > rows else (NORTH, SOUTH))
    cell, ways = start, []
    for _ in range(_length(rng, rows, columns)):
        if not is_on(board, step(cell, way)):
            way = opposite(way)
        ways.append(way)
        cell = step(cell, way)
    return _case(board, start, ways)


def cornered(rng: Rng, rows: int, columns: int) -> Case:
    """From a corner, every command leads off the board: the output is empty."""
    down, right = rng.pick((-1, 1)), rng.pick((-1, 1))
    corner = (rows - 1 if down > 0 else 0, columns - 1 if right > 0 else 0)
    ways = [rng.pick(((down, 0), (0, right))) for _ in range(_length(rng, rows, columns))]
    return _case(_board(rng, rows, columns), corner, ways)


def _length(rng: Rng, rows: int, columns: int) -> int:
    """Mostly a few commands for each cell; always the most on the longest boards."""
    if max(rows, columns) == PROBLEM.layout.height.high:
        return MAX_COMMANDS
    if rng.chance(0.03):
        return rng.log_uniform(1, MAX_COMMANDS)
    return rng.between(1, 12 + rows * columns)


def _board(rng: Rng, rows: int, columns: int) -> Rows:
    filled = rng.pick((1, 1, 0.7, 0.3))
    numbers = rng.grid(rows, columns, 1, MAX_NUMBER)
    return [[number if rng.chance(filled) else 0 for number in row] for row in numbers]


def _case(board: Rows, start: Cell, ways: Iterable[Direction]) -> Case:
    row, column = start
    board[row][column] = 0
    return Case.of(board, [(COMMANDS[way],) for way in ways], x=row, y=column)


def make_valid(case: Case) -> Case:
    """Clear the cell that the die starts on."""
    board, (row, column) = case.grid.lists(), start_of(case)
    if is_on(board, (row, column)):
        board[row][column] = 0
    return case.with_rows(board)


JOURNEYS = (stagger, stroll, dashes, circuit, shuttle)

INPUTS = Inputs(
    (*JOURNEYS, cornered),
    suite=(
        *entries(JOURNEYS, (1, 4), (5, 1)),
        *entries(JOURNEYS, (1, 20), (20, 1), (2, 20), (20, 3), (13, 17)),
        SuiteEntry(cornered, 20, 20, 2),
        *entries(JOURNEYS, (20, 20), tests=3),
    ),
    fingerprint="3d7ab4207be950e2",
    make_valid=make_valid,
)
