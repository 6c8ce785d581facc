"""What can happen on the grid. Many placements may tie for the best, so these speak of all."""

from typing import NamedTuple

from gridjudge.grid.case import Case, Rows
from gridjudge.model.situation import Situations
from gridjudge.problems.tetromino.mistakes import needs_a_whole_cross
from gridjudge.problems.tetromino.rules import FORMS, best_placements, best_score


class Run(NamedTuple):
    case: Case
    grid: Rows
    best: int
    winners: set[str]  # the letters of the pieces that reach the best score


def run_of(case: Case) -> Run:
    grid = case.grid.lists()
    placements = best_placements(grid)
    best = max(each.score for each in placements)
    return Run(case, grid, best, {FORMS[each.form] for each in placements if each.score == best})


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("only the T reaches the best score", "T 조각으로만 최고 점수가 나오는")
def only_t(run: Run) -> bool:
    return run.winners == {"T"}


@when(
    "only the L, turned or mirrored, reaches the best score",
    "L 조각(뒤집은 것 포함)으로만 최고 점수가 나오는",
)
def only_l(run: Run) -> bool:
    return run.winners == {"L"}


@when(
    "only the S, turned or mirrored, reaches the best score",
    "S 조각(뒤집은 것 포함)으로만 최고 점수가 나오는",
)
def only_s(run: Run) -> bool:
    return run.winners == {"S"}


@when("only the I reaches the best score", "I 조각으로만 최고 점수가 나오는")
def only_i(run: Run) -> bool:
    return run.winners == {"I"}


@when("only the O reaches the best score", "O 조각으로만 최고 점수가 나오는")
def only_o(run: Run) -> bool:
    return run.winners == {"O"}


@when(
    "the best score needs a T with its long side along an edge",
    "긴 변을 가장자리에 붙인 T로만 최고 점수가 나오는",
)
def t_along_edge(run: Run) -> bool:
    return only_t(run) and needs_a_whole_cross(run.case) < run.best


@when("the best score needs a cell of the first row", "첫 행을 덮어야 최고 점수가 나오는")
def needs_first_row(run: Run) -> bool:
    return best_score(run.grid[1:]) < run.best


@when("the best score needs a cell of the last row", "마지막 행을 덮어야 최고 점수가 나오는")
def needs_last_row(run: Run) -> bool:
    return best_score(run.grid[:-1]) < run.best


@when("the best score needs a cell of the first column", "첫 열을 덮어야 최고 점수가 나오는")
def needs_first_column(run: Run) -> bool:
    return best_score([row[1:] for row in run.grid]) < run.best


@when("the best score needs a cell of the last column", "마지막 열을 덮어야 최고 점수가 나오는")
def needs_last_column(run: Run) -> bool:
    return best_score([row[:-1] for row in run.grid]) < run.best


@when("no piece covers the four largest numbers", "가장 큰 네 수를 한 조각으로 덮을 수 없는")
def largest_apart(run: Run) -> bool:
    return run.best < sum(sorted(run.case.grid.cells)[-4:])
