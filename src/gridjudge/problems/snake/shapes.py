"""Games, named by shape. Most are drawn as the head's route, from which the turns follow."""

from collections import deque
from collections.abc import Iterable
from itertools import cycle, islice, pairwise

from gridjudge.grid.case import Case, Record
from gridjudge.grid.geometry import DOWN, LEFT, RIGHT, UP, Cell, Direction, step, turn_left
from gridjudge.model.inputs import Inputs, SuiteEntry, entries
from gridjudge.model.rng import Rng
from gridjudge.problems.snake import LAST_SECOND, LETTERS, MAX_APPLES, MAX_TURNS
from gridjudge.problems.snake.rules import START, is_on_board, turned


def blind(rng: Rng, size: int, _: int) -> Case:
    """Any apples and any turns: mostly a short life."""
    second, turns = 0, []
    for _ in range(rng.log_uniform(1, min(MAX_TURNS, 4 * size))):
        second += rng.log_uniform(1, size)
        turns.append((second, rng.between(0, 1)))
    return _case(size, _random_apples(rng, size), turns)


def straight(rng: Rng, size: int, _: int) -> Case:
    """Along the top row into the wall, before any turn is due."""
    apples = [(0, column) for column in range(size) if rng.chance(0.5)]
    first = rng.pick((size, LAST_SECOND, rng.between(size, LAST_SECOND)))
    return _case(size, apples, [(first, rng.between(0, 1))])


def forager(rng: Rng, size: int, _: int) -> Case:
    """It roams a corner or the whole board, and avoids a crash for as long as it can."""
    room = rng.pick((size, rng.between(2, min(size, 12))))
    apples = _random_apples(rng, room)
    uneaten, body, ways = set(apples), deque([START]), list[Direction]()
    heading, restless = RIGHT, rng.pick((0.5, 1 / room))
    for _ in range(rng.between(2, min(6 * room + room * room, 1500))):
        if ways:
            options = [turned(heading, letter) for letter in rng.shuffled(LETTERS)]
            options.insert(2 if rng.chance(restless) else 0, heading)
            safe = (
                way
                for way in options
                if is_on_board(ahead := step(body[-1], way), room) and ahead not in body
            )
            heading = next(safe, options[0])
        ways.append(heading)
        head = step(body[-1], heading)
        if head in body or not is_on_board(head, room):
            break
        body.append(head)
        if head in uneaten:
            uneaten.remove(head)
        else:
            body.popleft()
    return _game_along(rng, size, apples, ways)


def tail_chase(rng: Rng, size: int, _: int) -> Case:
    """Laps of a ring that the snake just fits, or is just too long for."""
    height, width = (rng.log_uniform(1, min(size - 1, 25)) for _ in range(2))
    top, left = rng.between(0, size - 1 - height), rng.between(0, size - 1 - width)
    if top and left and rng.chance(0.5):
        approach, lap = [RIGHT] * left + [DOWN] * top, _lap(height, width, DOWN)
    else:
        approach, lap = [RIGHT] * left + [DOWN] * (top if left else 0), _lap(height, width, RIGHT)
    route = _route(approach + lap)[:-1]
    apples = rng.shuffled(route)[: len(lap) - rng.between(1, 2)]
    ways = approach + list(islice(cycle(lap), rng.between(len(lap), 3 * len(lap))))
    return _game_along(rng, size, apples, ways)


def laps(rng: Rng, size: int, _: int) -> Case:
    """Round the edge; on large boards until the turns are used up, which is the longest game."""
    lap = _lap(size - 1, size - 1, RIGHT)
    sides = MAX_TURNS + 1 if size > 20 or rng.chance(0.05) else rng.between(2, 12)
    apples = rng.shuffled(_route(lap)[:-1])[: rng.between(0, len(lap) - 2)]
    return _game_along(rng, size, apples, islice(cycle(lap), sides * (size - 1)))


def hook(rng: Rng, size: int, _: int) -> Case:
    """A meal and a long run, then a tight turn back into the body, if that is long enough."""
    run, depth = rng.between(1, size - 1), rng.log_uniform(1, size - 1)
    back = rng.log_uniform(1, run)
    ways = [RIGHT] * run + [DOWN] * depth + [LEFT] * back + [UP] * depth
    eaten = 2 * (depth + back) + rng.between(-2, 1)
    apples = rng.shuffled(_route(ways))[:eaten]
    return _game_along(rng, size, apples, [*ways, rng.pick((LEFT, RIGHT))])


def _lap(height: int, width: int, first: Direction) -> list[Direction]:
    """Round a rectangle from its top left corner."""
    across, down = [RIGHT] * width, [DOWN] * height
    out = across + down if first == RIGHT else down + across
    return out + [(-row, -column) for row, column in out]


def _route(ways: Iterable[Direction]) -> list[Cell]:
    """The cell that each move ends on."""
    cell = START
    return [cell := step(cell, way) for way in ways]


def _random_apples(rng: Rng, size: int) -> list[Cell]:
    count = min(rng.between(0, 2 * size * size), 2 * MAX_APPLES)
    cells = [rng.cell(size, size) for _ in range(count)]
    return [cell for cell in dict.fromkeys(cells) if cell != START][:MAX_APPLES]


def _game_along(rng: Rng, size: int, apples: list[Cell], ways: Iterable[Direction]) -> Case:
    """The game in which the snake makes these moves, and sometimes has a turn to spare."""
    turns: list[Record] = [
        (second, LETTERS.index("L" if after == turn_left(before) else "D"))
        for second, (before, after) in enumerate(pairwise(ways), 1)
        if after != before
    ]
    last = turns[-1][0] if turns else 0
    if last < LAST_SECOND and (not turns or rng.chance(0.3)):
        turns.append((rng.log_uniform(last + 1, LAST_SECOND), rng.between(0, 1)))
    return _case(size, apples, turns[:MAX_TURNS])


def _case(size: int, apples: Iterable[Cell], turns: Iterable[Record]) -> Case:
    case = Case.on_board(size, size, turns)
    for row, column in islice((cell for cell in apples if cell != START), MAX_APPLES):
        case.grid.cells[row * size + column] = 1
    return case


def make_valid(case: Case) -> Case:
    """Take the apple from under the snake, and put the turns in order, one to a second."""
    board = case.grid.lists()
    board[0][0] = 0
    return Case.of(board, sorted({turn[0]: turn for turn in case.records}.values()))


GAMES = (forager, tail_chase, laps, hook)

INPUTS = Inputs(
    (blind, straight, *GAMES),
    suite=(
        *entries(GAMES, (4, 4), (30, 30), tests=2),
        SuiteEntry(forager, 7, 7, 12),
        *entries([blind, straight], (100, 100), tests=3),
        *entries(GAMES, (100, 100), tests=5),
    ),
    fingerprint="6c5d6754696e9d45",
    make_valid=make_valid,
)
