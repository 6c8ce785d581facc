"""What can happen on the angler's walk."""

from collections import Counter
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, step
from gridjudge.model.situation import Situations
from gridjudge.problems.fishing import game_of
from gridjudge.problems.fishing.rules import Extent, Sea, lap, moved, visits


class Run(NamedTuple):
    extent: Extent
    seas: list[Sea]  # by the angler's column
    catch: dict[int, int]  # the size caught in each column that has a shark
    moves: list[dict[Cell, Cell]]  # from where to where, after each catch but the last


def run_of(case: Case) -> Run:
    start, extent = game_of(case)
    seen = list(visits(start, extent))
    catch = {column: sea[hooked].size for column, (sea, hooked) in enumerate(seen) if hooked}
    moves = [
        {cell: moved(cell, shark, extent)[0] for cell, shark in sea.items() if cell != hooked}
        for sea, hooked in seen[:-1]
    ]
    return Run(extent, [sea for sea, _ in seen], catch, moves)


def _turned(run: Run, seconds: int) -> set[int]:
    """The sizes of the sharks that going straight on for so long would take off the grid."""
    ends = {s.size: step(cell, s.heading, s.speed * seconds) for cell, s in run.seas[0].items()}
    rows, columns = map(range, run.extent)
    return {size for size, (r, c) in ends.items() if r not in rows or c not in columns}


def _largest_meeting(run: Run) -> int:
    return max((n for moves in run.moves for n in Counter(moves.values()).values()), default=0)


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("the angler catches a shark", "낚시왕이 상어를 잡는")
def catches(run: Run) -> bool:
    return bool(run.catch)


@when("a shark turns round at an edge", "상어가 가장자리에서 방향을 바꾸는")
def turns(run: Run) -> bool:
    swims = enumerate(zip(run.seas, run.moves, strict=False), 1)
    return any(_turned(run, n) & {sea[cell].size for cell in moves} for n, (sea, moves) in swims)


@when("a shark is eaten", "상어가 잡아먹히는")
def eaten(run: Run) -> bool:
    return _largest_meeting(run) >= 2


@when("three or more sharks end a move on one cell", "상어 세 마리 이상이 한 칸에 모이는")
def three_meet(run: Run) -> bool:
    return _largest_meeting(run) >= 3


@when(
    "a shark ends a move on the cell that another has just left",
    "다른 상어가 방금 떠난 칸에 상어가 도착하는",
)
def takes_a_place(run: Run) -> bool:
    return any(moves.get(end, end) != end for moves in run.moves for end in moves.values())


@when("a shark swims a whole lap or more in one second", "상어가 1초에 한 번 이상 왕복하는")
def swims_a_lap(run: Run) -> bool:
    sharks = (run.seas[0][cell] for cell in run.moves[0])
    return any(shark.speed >= lap(shark, run.extent) for shark in sharks)


@when("a shark has speed 0", "속력이 0인 상어가 있는")
def lies_still(run: Run) -> bool:
    return any(shark.speed == 0 for shark in run.seas[0].values())


@when("the angler finds two or more sharks in his column", "낚시왕의 열에 상어가 둘 이상 있는")
def column_shared(run: Run) -> bool:
    return any(sum(c == column for _, c in sea) > 1 for column, sea in enumerate(run.seas))


@when("the angler catches a shark that has turned round", "방향을 바꾼 적이 있는 상어가 잡히는")
def catches_turned(run: Run) -> bool:
    return any(size in _turned(run, seconds) for seconds, size in run.catch.items())


@when("the angler catches a shark in the last column", "마지막 열에서 상어가 잡히는")
def catches_last(run: Run) -> bool:
    return run.extent[1] - 1 in run.catch
