"""What can happen as the tornado scatters the sand."""

from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import DOWN, LEFT, RIGHT, UP, by_cell, step
from gridjudge.model.situation import Situations
from gridjudge.problems.tornado.rules import PATTERN, Move, Sand, moves, scatter


class Run(NamedTuple):
    start: Sand
    moves: list[Move]  # those that lift some sand


def run_of(case: Case) -> Run:
    grid = case.grid.lists()
    return Run(by_cell(grid), [move for move in moves(grid) if move.lifted])


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("a move lifts enough for the 2% shares", "2% 칸에도 모래가 날아갈 만큼 모래가 많은")
def two_percent(run: Run) -> bool:
    return any(move.lifted >= 50 for move in run.moves)


@when("a move lifts enough for the 1% shares", "1% 칸에도 모래가 날아갈 만큼 모래가 많은")
def one_percent(run: Run) -> bool:
    return any(move.lifted >= 100 for move in run.moves)


@when("a move to the left lifts 10 or more", "왼쪽으로 움직이며 10 이상의 모래를 날리는")
def scatters_left(run: Run) -> bool:
    return any(move.heading == LEFT and move.lifted >= 10 for move in run.moves)


@when("a move down lifts 10 or more", "아래로 움직이며 10 이상의 모래를 날리는")
def scatters_down(run: Run) -> bool:
    return any(move.heading == DOWN and move.lifted >= 10 for move in run.moves)


@when("a move to the right lifts 10 or more", "오른쪽으로 움직이며 10 이상의 모래를 날리는")
def scatters_right(run: Run) -> bool:
    return any(move.heading == RIGHT and move.lifted >= 10 for move in run.moves)


@when("a move up lifts 10 or more", "위로 움직이며 10 이상의 모래를 날리는")
def scatters_up(run: Run) -> bool:
    return any(move.heading == UP and move.lifted >= 10 for move in run.moves)


@when("a share is rounded down", "비율을 계산할 때 소수점 아래를 버리는")
def share_rounded(run: Run) -> bool:
    return any(move.lifted * percent % 100 for move in run.moves for percent in PATTERN.values())


@when("sand lands on a cell that already holds some", "모래가 있는 칸에 모래가 더 날아오는")
def piles_up(run: Run) -> bool:
    sandy = {cell for cell, sand in run.start.items() if sand}
    for move in run.moves:
        landing = scatter(move.lifted, move.cell, move.heading)
        targets = {cell for cell, sand in landing.items() if sand and cell in run.start}
        if targets & sandy:
            return True
        sandy = (sandy - {move.cell}) | targets
    return False


@when("the sand left over lands outside the field", "비율대로 나누고 남은 모래가 밖으로 나가는")
def remainder_lost(run: Run) -> bool:
    return any(step(move.cell, move.heading) in move.lost for move in run.moves)


@when("sand is lost over the top or the left edge", "모래가 위쪽이나 왼쪽 밖으로 나가는")
def lost_at_near_edge(run: Run) -> bool:
    return any(sand and min(cell) < 0 for move in run.moves for cell, sand in move.lost.items())


@when("the last move lifts sand", "마지막 이동에서 모래가 날리는")
def last_move_scatters(run: Run) -> bool:
    return any(move.cell == (0, 0) for move in run.moves)
