"""What can happen as the dust spreads and is blown round."""

from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, sides
from gridjudge.model.situation import Situations
from gridjudge.problems.dust.rules import Loop, Room, blow, loops_in, room_in, spread


class Run(NamedTuple):
    upper: Loop
    lower: Loop
    before_spreading: list[Room]  # one for each second
    before_blowing: list[Room]


def run_of(case: Case) -> Run:
    room, loops = room_in(case.grid.lists()), loops_in(case.grid.lists())
    run = Run(loops[0], loops[1], [], [])
    for _ in range(case.numbers["T"]):
        run.before_spreading.append(room)
        run.before_blowing.append(spread(room))
        room = blow(run.before_blowing[-1], loops)
    return run


def _spreads_from(run: Run, *cells: Cell) -> bool:
    return any(room[cell] >= 5 for room in run.before_spreading for cell in cells)


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("some dust spreads", "먼지가 한 번이라도 퍼지는")
def spreads(run: Run) -> bool:
    return _spreads_from(run, *run.before_spreading[0])


@when("a cell spreads while it holds exactly 5", "먼지가 정확히 5인 칸에서 먼지가 퍼지는")
def spreads_five(run: Run) -> bool:
    return any(5 in room.values() for room in run.before_spreading)


@when("two neighbouring cells spread in the same second", "이웃한 두 칸에서 동시에 먼지가 퍼지는")
def neighbours_spread(run: Run) -> bool:
    thick = ({cell for cell in room if room[cell] >= 5} for room in run.before_spreading)
    return any(cells.intersection(sides(cell)) for cells in thick for cell in cells)


@when("dust spreads from a cell beside the purifier", "공기청정기와 맞닿은 칸에서 먼지가 퍼지는")
def spreads_by_purifier(run: Run) -> bool:
    return _spreads_from(run, run.upper[0], run.upper[-1], run.lower[0], run.lower[-1])


@when("the upper loop blows dust into the purifier", "위쪽 바람이 먼지를 공기청정기에 넣는")
def upper_loop_cleans(run: Run) -> bool:
    return any(room[run.upper[-1]] for room in run.before_blowing)


@when("the lower loop blows dust into the purifier", "아래쪽 바람이 먼지를 공기청정기에 넣는")
def lower_loop_cleans(run: Run) -> bool:
    return any(room[run.lower[-1]] for room in run.before_blowing)


@when(
    "there is time for air from the top or bottom row to enter the purifier",
    "맨 윗행이나 맨 아랫행의 공기가 공기청정기에 들어갈 만큼 시간이 긴",
)
def air_from_corner(run: Run) -> bool:
    ways_home = (sum(column == 0 for _, column in loop) for loop in (run.upper, run.lower))
    return len(run.before_blowing) >= min(ways_home)


@when("there is time for the air to go right round a loop", "바람이 한 바퀴를 다 돌 만큼 시간이 긴")
def full_lap(run: Run) -> bool:
    return len(run.before_blowing) >= min(len(run.upper), len(run.lower))


@when("the two loops differ in length", "위아래 바람의 경로 길이가 다른")
def uneven_loops(run: Run) -> bool:
    return len(run.upper) != len(run.lower)


@when("a cell comes to hold more than 1,000", "한 칸의 먼지가 1,000을 넘게 되는")
def over_a_thousand(run: Run) -> bool:
    return any(max(room.values()) > 1000 for room in run.before_blowing)
