"""What can happen in the search for a win. It goes on here past the limit of ten tilts."""

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import CLOCKWISE, step
from gridjudge.grid.search import distances
from gridjudge.model.situation import Situations
from gridjudge.problems.marbles import ALPHABET
from gridjudge.problems.marbles.rules import MAX_TILTS, Board, Marbles, read_board, tilt


class Tilt(NamedTuple):
    before: Marbles
    after: Marbles
    collides: bool  # one marble ends against the other, which is in its way


class Run(NamedTuple):
    board: Board
    start: Marbles
    fewest: float  # infinite if there is no win
    tilts: list[Tilt]  # all that can be made within `fewest` tilts, and within ten


def _tilts(marbles: Marbles, board: Board) -> Iterator[Tilt]:
    for way in CLOCKWISE if board.hole not in marbles else ():
        red, blue = after = tilt(marbles, way, board)
        touch = step(red, way) == blue or step(blue, way) == red
        yield Tilt(marbles, after, touch and board.hole not in after)


def _search(start: Marbles, board: Board, banned: Callable[[Tilt], bool]) -> dict[Marbles, int]:
    return distances([start], lambda at: [t.after for t in _tilts(at, board) if not banned(t)])


def _fewest(reached: dict[Marbles, int], board: Board) -> float:
    return min((n for at, n in reached.items() if at.red == board.hole != at.blue), default=inf)


def run_of(case: Case) -> Run:
    board, start = read_board(case.grid.strings(ALPHABET))
    reached = _search(start, board, lambda _: False)
    fewest = _fewest(reached, board)
    early = (marbles for marbles, count in reached.items() if count < min(fewest, MAX_TILTS))
    return Run(board, start, fewest, [each for at in early for each in _tilts(at, board)])


def _win_needs(run: Run, kind: Callable[[Tilt], bool]) -> bool:
    return wins(run) and _fewest(_search(run.start, run.board, kind), run.board) > run.fewest


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("one tilt wins", "한 번 만에 성공하는")
def wins_at_once(run: Run) -> bool:
    return run.fewest == 1


@when("ten tilts or fewer can win", "10번 안에 성공할 수 있는")
def wins(run: Run) -> bool:
    return run.fewest <= MAX_TILTS


@when("the shortest win takes exactly ten tilts", "정확히 10번 기울여야 성공하는")
def wins_at_limit(run: Run) -> bool:
    return run.fewest == MAX_TILTS


@when("the shortest win takes more than ten tilts", "11번 이상 기울여야 성공하는")
def wins_past_limit(run: Run) -> bool:
    return MAX_TILTS < run.fewest < inf


@when("no number of tilts can win", "아무리 기울여도 성공할 수 없는")
def never_wins(run: Run) -> bool:
    return run.fewest == inf


@when("the search meets a tilt that sinks both marbles", "탐색 중에 두 구슬이 함께 빠지는")
def both_drop(run: Run) -> bool:
    return any(each.after.red == each.after.blue for each in run.tilts)


@when("the search meets a tilt that sinks blue alone", "탐색 중에 파란 구슬만 빠지는")
def blue_drops(run: Run) -> bool:
    return any(each.after.blue == run.board.hole != each.after.red for each in run.tilts)


@when(
    "the search meets a tilt in which one marble stops the other",
    "탐색 중에 한 구슬이 다른 구슬에 막히는",
)
def marbles_collide(run: Run) -> bool:
    return any(each.collides for each in run.tilts)


@when(
    "the answer needs one marble to stop the other",
    "한 구슬이 다른 구슬에 막혀야 최소 횟수로 성공하는",
)
def needs_collision(run: Run) -> bool:
    return _win_needs(run, lambda each: each.collides)


@when(
    "the answer needs a tilt that moves only blue",
    "파란 구슬만 움직이는 기울이기가 있어야 최소 횟수로 성공하는",
)
def needs_red_still(run: Run) -> bool:
    return _win_needs(run, lambda each: each.before.red == each.after.red)


@when(
    "the answer needs a tilt that moves only red",
    "빨간 구슬만 움직이는 기울이기가 있어야 최소 횟수로 성공하는",
)
def needs_blue_still(run: Run) -> bool:
    return _win_needs(run, lambda each: each.before.blue == each.after.blue)
