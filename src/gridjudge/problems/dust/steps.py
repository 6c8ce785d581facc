"""Fine dust, in two steps a second: the dust spreads, and then the purifier blows."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from gridjudge.grid.case import Case
from gridjudge.problem.story import Arrows, Labels, Scene, Step, Story, Tile, Tone, changed
from gridjudge.problems.dust.rules import PURIFIER, Loop, Room, blow, loops_in, room_in, spread
from gridjudge.text import Text, counted


def steps(case: Case) -> Iterator[Step]:
    grid, seconds = case.grid.lists(), case.numbers["T"]
    room, loops = room_in(grid), loops_in(grid)
    wind = arrows_along(loops)
    yield Step({}, partial(start, room, wind))
    for second in range(1, seconds + 1):
        between = spread(room)
        changes = changed(room, between)
        yield Step(changes, partial(spreading, second, room, changes))
        room = blow(between, loops)
        taken = sum(between[loop[-1]] for loop in loops)
        changes = {cell: room[cell] for loop in loops for cell in loop}
        yield Step(changes, partial(blowing, second, seconds, room, taken, wind))


def arrows_along(loops: list[Loop]) -> Arrows:
    directions = {
        cell: (following[0] - cell[0], following[1] - cell[1])
        for loop in loops
        for cell, following in pairwise([*loop, (loop[0][0], 0)])
    }
    return Arrows(directions, Text("the wind", "바람"))


def start(room: Room, wind: Arrows) -> Scene:
    total = sum(room.values())
    caption = Text(f"The start: {total:,} of dust in all.", f"처음: 먼지는 모두 {total:,}입니다.")
    return Scene(caption, [wind])


def spreading(second: int, before: Room, changes: Room) -> Scene:
    caption = Text(
        f"Second {second}: the dust spreads, and {counted(len(changes), 'cell')} changed.",
        f"{second}초: 먼지가 퍼져서 {len(changes):,}칸의 양이 바뀌었습니다.",
    )
    gains = {cell: f"{dust - before[cell]:+}" for cell, dust in changes.items()}
    return Scene(caption, [Labels(gains, Text("gained or lost", "늘거나 준 양"))])


def blowing(second: int, seconds: int, room: Room, taken: int, wind: Arrows) -> Scene:
    caption = Text(
        "Second {second}: the purifier takes in {taken:,}, which leaves {total:,}.",
        "{second}초: 공기청정기가 {taken:,}만큼 빨아들여 남은 먼지는 {total:,}입니다.",
    )
    if second == seconds:
        caption = Text(
            "Second {second}: the purifier takes in {taken:,}, so the answer is {total}.",
            "{second}초: 공기청정기가 {taken:,}만큼 빨아들였고 답은 {total}입니다.",
        )
    return Scene(caption.format(second=second, taken=taken, total=sum(room.values())), [wind])


STORY = Story(
    steps,
    quantity=Text("dust", "먼지의 양"),
    tone=Tone.ORANGE,
    tiles={
        PURIFIER: Tile(Text("purifier", "공기청정기"), Tone.BLUE),
        0: Tile(Text("clean", "먼지 없음"), Tone.EMPTY),
    },
    comparable=True,
)
