"""What can happen as the balls roll."""

from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, around, by_cell, sides
from gridjudge.model.situation import Situations
from gridjudge.problems.balls import PROBLEM
from gridjudge.problems.balls.rules import Board, next_cell

MAX_NUMBER = PROBLEM.layout.cells.high


class Run(NamedTuple):
    board: Board
    rolls: dict[Cell, Cell]  # where a ball goes next, from each cell that it cannot rest on


def run_of(case: Case) -> Run:
    board = by_cell(case.grid.lists())
    return Run(board, {cell: to for cell in board if (to := next_cell(cell, board)) != cell})


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("a ball rolls", "공이 한 번이라도 구르는")
def rolls(run: Run) -> bool:
    return bool(run.rolls)


@when("a ball rolls diagonally", "공이 대각선으로 구르는")
def rolls_diagonally(run: Run) -> bool:
    return any(to not in sides(cell) for cell, to in run.rolls.items())


@when("a ball has several lower cells to choose from", "공 주위에 더 작은 수가 여럿 있는")
def several_lower(run: Run) -> bool:
    return any(
        sum(run.board.get(near, number) < number for near in around(cell)) > 1
        for cell, number in run.board.items()
    )


@when("a ball rolls two cells or more", "공이 두 칸 이상 구르는")
def rolls_twice(run: Run) -> bool:
    return any(to in run.rolls for to in run.rolls.values())


@when("a ball rolls three cells or more", "공이 세 칸 이상 구르는")
def rolls_three_times(run: Run) -> bool:
    return any(run.rolls.get(to) in run.rolls for to in run.rolls.values())


@when(
    "a ball rolls on after a move to the right or to a lower row",
    "공이 오른쪽 칸이나 아래 행으로 구른 뒤에 또 구르는",
)
def rolls_on_forwards(run: Run) -> bool:
    return any(to > cell and to in run.rolls for cell, to in run.rolls.items())


@when(
    "a ball rolls on after a move to the left or to a higher row",
    "공이 왼쪽 칸이나 위 행으로 구른 뒤에 또 구르는",
)
def rolls_on_backwards(run: Run) -> bool:
    return any(to < cell and to in run.rolls for cell, to in run.rolls.items())


@when("the balls come to rest on several cells", "공이 멈추는 칸이 여럿인")
def several_resting_places(run: Run) -> bool:
    return len(run.board) - len(run.rolls) > 1


@when("a cell holds 0", "0이 적힌 칸이 있는")
def least_number(run: Run) -> bool:
    return 0 in run.board.values()


@when(f"a cell holds {MAX_NUMBER:,}", f"{MAX_NUMBER:,}이 적힌 칸이 있는")
def greatest_number(run: Run) -> bool:
    return MAX_NUMBER in run.board.values()
