"""Boards and journeys, named by shape."""

from collections.abc import Iterable
from itertools import cycle, islice

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import CLOCKWISE, Cell, Direction, step
from gridjudge.problem.chance import Chance
from gridjudge.problem.inputs import Entry, Inputs
from gridjudge.problems.dice import PROBLEM, start_of
from gridjudge.problems.dice.rules import DIRECTIONS, EAST, NORTH, SOUTH, WEST, is_on

LARGEST = PROBLEM.layout.cells.high
MOST_COMMANDS = PROBLEM.layout.numbers[-1].high
COMMANDS = {direction: command for command, direction in DIRECTIONS.items()}


def stagger(chance: Chance, rows: int, columns: int) -> Case:
    """Any commands, whether they can be obeyed or not."""
    ways = [chance.pick(CLOCKWISE) for _ in range(_length(chance, rows, columns))]
    return _case(_board(chance, rows, columns), _any_cell(chance, rows, columns), ways)


def stroll(chance: Chance, rows: int, columns: int) -> Case:
    """A walk that keeps to the board, if the board has room for one."""
    board, start = _board(chance, rows, columns), _any_cell(chance, rows, columns)
    cell, ways = start, []
    for _ in range(_length(chance, rows, columns)):
        open_ways = [way for way in CLOCKWISE if is_on(board, step(cell, way))]
        ways.append(chance.pick(open_ways or CLOCKWISE))
        cell = step(cell, ways[-1])
    return _case(board, start, ways)


def dashes(chance: Chance, rows: int, columns: int) -> Case:
    """Long straight runs, which often go on pushing at an edge."""
    length, ways = _length(chance, rows, columns), list[Direction]()
    while len(ways) < length:
        ways += [chance.pick(CLOCKWISE)] * chance.between(1, max(rows, columns))
    return _case(_board(chance, rows, columns), _any_cell(chance, rows, columns), ways[:length])


def circuit(chance: Chance, rows: int, columns: int) -> Case:
    """Laps of one rectangle, so that the die keeps finding what it left behind."""
    height, width = chance.smallish(1, max(1, rows - 1)), chance.smallish(1, max(1, columns - 1))
    ring = CLOCKWISE if chance.happens(0.5) else CLOCKWISE[::-1]
    lap = [way for way in ring for _ in range(height if way[0] else width)]
    ways = islice(cycle(lap), _length(chance, rows, columns))
    return _case(_board(chance, rows, columns), _any_cell(chance, rows, columns), ways)


def shuttle(chance: Chance, rows: int, columns: int) -> Case:
    """To and fro from edge to edge. Cells four apart meet the same face, and trade through it."""
    board, start = _board(chance, rows, columns), _any_cell(chance, rows, columns)
    way = chance.pick((EAST, WEST) if columns > rows else (NORTH, SOUTH))
    cell, ways = start, []
    for _ in range(_length(chance, rows, columns)):
        if not is_on(board, step(cell, way)):
            way = -way[0], -way[1]
        ways.append(way)
        cell = step(cell, way)
    return _case(board, start, ways)


def cornered(chance: Chance, rows: int, columns: int) -> Case:
    """From a corner, every command leads off the board: the output is empty."""
    down, right = chance.pick((-1, 1)), chance.pick((-1, 1))
    corner = (rows - 1 if down > 0 else 0, columns - 1 if right > 0 else 0)
    ways = [chance.pick(((down, 0), (0, right))) for _ in range(_length(chance, rows, columns))]
    return _case(_board(chance, rows, columns), corner, ways)


def _length(chance: Chance, rows: int, columns: int) -> int:
    """Mostly a few commands for each cell; always the most on the longest boards."""
    if max(rows, columns) == PROBLEM.layout.height.high:
        return MOST_COMMANDS
    if chance.happens(0.03):
        return chance.smallish(1, MOST_COMMANDS)
    return chance.between(1, 12 + rows * columns)


def _board(chance: Chance, rows: int, columns: int) -> Rows:
    filled = chance.pick((1, 1, 0.7, 0.3))
    numbers = chance.grid(rows, columns, 1, LARGEST)
    return [[number if chance.happens(filled) else 0 for number in row] for row in numbers]


def _any_cell(chance: Chance, rows: int, columns: int) -> Cell:
    return chance.between(0, rows - 1), chance.between(0, columns - 1)


def _case(board: Rows, start: Cell, ways: Iterable[Direction]) -> Case:
    row, column = start
    board[row][column] = 0
    return Case.of(board, [(COMMANDS[way],) for way in ways], x=row, y=column)


def mend(case: Case) -> Case:
    """Clear the cell that the die starts on."""
    board, (row, column) = case.grid.lists(), start_of(case)
    if is_on(board, (row, column)):
        board[row][column] = 0
    return case.with_rows(board)


JOURNEYS = (stagger, stroll, dashes, circuit, shuttle)

INPUTS = Inputs(
    (*JOURNEYS, cornered),
    suite=(
        Entry(stagger, 1, 1, 2),
        Entry(cornered, 2, 3, 4),
        *(
            Entry(shape, rows, columns, 2)
            for shape in JOURNEYS
            for rows, columns in ((1, 4), (5, 1), (2, 2), (3, 4), (6, 3), (7, 9))
        ),
        *(
            Entry(shape, rows, columns)
            for shape in JOURNEYS
            for rows, columns in ((1, 20), (20, 1), (2, 20), (20, 3), (13, 17))
        ),
        Entry(cornered, 20, 20, 2),
        *(Entry(shape, 20, 20, 3) for shape in JOURNEYS),
    ),
    fingerprint="3d7ab4207be950e2",
    mend=mend,
)
