"""What a board of 2048 can ask of a search."""

from itertools import groupby, pairwise
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import CLOCKWISE, LEFT, UP
from gridjudge.model.situation import Situations
from gridjudge.problems.merge import TILES, board_of, rules
from gridjudge.problems.merge.rules import EMPTY, MAX_MOVES, Board, Row, largest_tile


class Run(NamedTuple):
    start: Board
    lines: list[Row]  # its rows and columns, read from either end
    best: int
    moves: int  # the fewest that make the best tile


def run_of(case: Case) -> Run:
    start = board_of(case)
    plans = rules.reachable(start)
    end = max(plans, key=largest_tile)
    lines = [line for way in CLOCKWISE for line in rules.mirrored(start, way)]
    return Run(start, lines, largest_tile(end), len(plans[end]))


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("the moves can make a tile larger than any given", "처음보다 큰 블록을 만들 수 있는")
def grows(run: Run) -> bool:
    return run.moves > 0


@when("the best tile takes all five moves", "가장 큰 블록을 만들려면 다섯 번을 다 써야 하는")
def needs_every_move(run: Run) -> bool:
    return run.moves == MAX_MOVES


@when("no move changes the board", "어느 쪽으로 밀어도 보드가 그대로인")
def jammed(run: Run) -> bool:
    return all(rules.pushed_left(line) == line for line in run.lines)


@when("the answer is larger than 1024", "답이 1024보다 큰")
def past_largest_input(run: Run) -> bool:
    return run.best > TILES[-1]


@when(
    "only empty cells lie between two equal tiles of a line at the start",
    "처음에 한 줄의 같은 블록 둘이 빈칸만 사이에 두고 떨어져 있는",
)
def pair_across_gap(run: Run) -> bool:
    placed = ([(at, tile) for at, tile in enumerate(line) if tile != EMPTY] for line in run.lines)
    return any(a == b and j > i + 1 for line in placed for (i, a), (j, b) in pairwise(line))


@when(
    "three equal tiles follow one another in a line at the start",
    "처음에 한 줄에서 같은 블록 세 개가 잇따르는",
)
def three_in_line(run: Run) -> bool:
    return any(len(list(same)) > 2 for line in run.lines for _, same in groupby(_tiles(line)))


@when(
    "a first move can leave two equal tiles side by side in its direction",
    "첫 이동 뒤에도 민 방향으로 같은 블록이 맞닿아 있을 수 있는",
)
def pair_is_left(run: Run) -> bool:
    return any(a == b for line in run.lines for a, b in pairwise(_tiles(rules.pushed_left(line))))


@when(
    "the best tile cannot be made by moves left and up alone",
    "왼쪽과 위로만 밀어서는 가장 큰 블록을 만들 수 없는",
)
def needs_right_or_down(run: Run) -> bool:
    boards = {run.start}
    for _ in range(MAX_MOVES):
        boards = {rules.moved(board, way) for board in boards for way in (LEFT, UP)}
    return max(map(largest_tile, boards)) < run.best


def _tiles(line: Row) -> list[int]:
    return [tile for tile in line if tile != EMPTY]
