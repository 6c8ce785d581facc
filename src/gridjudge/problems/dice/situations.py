"""What can happen as the die rolls."""

from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, Direction
from gridjudge.model.situation import Situations
from gridjudge.problems.dice import start_of
from gridjudge.problems.dice.rules import EAST, NORTH, SOUTH, WEST, Roll, rolls


class Run(NamedTuple):
    start: Cell
    commands: int
    rolls: list[Roll]
    directions: set[Direction]
    returns: list[tuple[Roll, Roll]]  # two successive landings on one cell


def run_of(case: Case) -> Run:
    commands = [command for (command,) in case.records]
    made = list(rolls(case.grid.lists(), start_of(case), commands))
    latest: dict[Cell, Roll] = {}
    returns = []
    for roll in made:
        if roll.cell in latest:
            returns.append((latest[roll.cell], roll))
        latest[roll.cell] = roll
    return Run(start_of(case), len(commands), made, {roll.direction for roll in made}, returns)


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("every command leads off the board", "모든 명령이 지도 밖으로 나가는")
def all_ignored(run: Run) -> bool:
    return not run.rolls


@when("a number other than 0 comes to the top", "윗면에 0이 아닌 수가 오는")
def number_on_top(run: Run) -> bool:
    return any(roll.die.top for roll in run.rolls)


@when("a command leads off the board", "지도 밖으로 나가는 명령이 있는")
def command_ignored(run: Run) -> bool:
    return len(run.rolls) < run.commands


@when("the die starts with x ≠ y", "시작 위치가 x ≠ y인")
def starts_off_diagonal(run: Run) -> bool:
    return run.start[0] != run.start[1]


@when("the die rolls east", "주사위가 동쪽으로 구르는")
def rolls_east(run: Run) -> bool:
    return EAST in run.directions


@when("the die rolls west", "주사위가 서쪽으로 구르는")
def rolls_west(run: Run) -> bool:
    return WEST in run.directions


@when("the die rolls north", "주사위가 북쪽으로 구르는")
def rolls_north(run: Run) -> bool:
    return NORTH in run.directions


@when("the die rolls south", "주사위가 남쪽으로 구르는")
def rolls_south(run: Run) -> bool:
    return SOUTH in run.directions


@when("the die rolls along both a row and a column", "주사위가 가로로도 세로로도 구르는")
def rolls_both_ways(run: Run) -> bool:
    return bool(run.directions & {EAST, WEST} and run.directions & {NORTH, SOUTH})


@when("the die copies a number other than 0 to a cell", "바닥면의 0이 아닌 수가 칸에 복사되는")
def copies_to_cell(run: Run) -> bool:
    return any(roll.die.bottom and not roll.found for roll in run.rolls)


@when("the die returns to a cell whose number it took", "주사위가 수를 가져간 칸에 다시 오는")
def returns_to_emptied(run: Run) -> bool:
    return any(earlier.found for earlier, _ in run.returns)


@when(
    "the die takes back a number that it left on a cell",
    "칸에 복사해 둔 수를 주사위가 다시 가져가는",
)
def takes_back(run: Run) -> bool:
    return any(later.found for _, later in run.returns)
