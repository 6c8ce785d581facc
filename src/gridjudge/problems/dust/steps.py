"""Fine dust, a second a step."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from operator import itemgetter

from gridjudge.grid.case import Case, zeros
from gridjudge.model.story import (
    EXACT,
    Arrows,
    Convention,
    Labels,
    Scene,
    Step,
    Story,
    Tile,
    Tone,
    Tracking,
    changed,
)
from gridjudge.problems.dust import kernel
from gridjudge.problems.dust.rules import PURIFIER, Loop, Room, loops_in, room_in
from gridjudge.text import Text


def steps(case: Case) -> Iterator[Step]:
    """Run by the kernel, because the rules need several seconds for the longest input."""
    rows, columns, cells = case.grid
    grid, seconds = case.grid.lists(), case.numbers["T"]
    room, loops = room_in(grid), loops_in(grid)
    wind, top, width = arrows_along(loops), loops[0][0][0], columns + 2
    dust = memoryview(kernel.bordered(cells, rows, columns))
    shares = zeros(len(dust))
    amounts_in = itemgetter(*((row + 1) * width + column + 1 for row, column in room))
    before = room
    for second in range(seconds + 1):
        kernel.spread(dust, shares, rows, width, top)
        spread = amounts_in(dust) if second < seconds else ()
        yield Step(changed(before, room), partial(scene, second, before, room, spread, wind))
        kernel.blow(dust, rows, width, top)
        before, room = room, dict(zip(room, amounts_in(dust), strict=True))


def arrows_along(loops: list[Loop]) -> Arrows:
    directions = {
        cell: (following[0] - cell[0], following[1] - cell[1])
        for loop in loops
        for cell, following in pairwise([*loop, (loop[0][0], 0)])
    }
    return Arrows(directions, Text("the wind", "바람"))


def scene(second: int, before: Room, room: Room, spread: Sequence[int], wind: Arrows) -> Scene:
    """`spread` is what the cells hold after the next spreading; at the end there is none."""
    if second == 0:
        caption = Text("The start: {total:,} of dust in all.", "처음: 먼지는 모두 {total:,}입니다.")
    elif spread:
        caption = Text(
            "Second {second}: the purifier takes in {taken:,}, which leaves {total:,}.",
            "{second}초 뒤: 공기청정기가 {taken:,}만큼 빨아들여 남은 먼지는 {total:,}입니다.",
        )
    else:
        caption = Text(
            "Second {second}: the purifier takes in {taken:,}, so the answer is {total}.",
            "{second}초 뒤: 공기청정기가 {taken:,}만큼 빨아들였고 답은 {total}입니다.",
        )
    total = sum(room.values())
    caption = caption.format(second=second, taken=sum(before.values()) - total, total=total)
    if not spread:
        return Scene(caption, [wind])
    pairs = zip(room.items(), spread, strict=True)
    gains = {cell: f"{then - now:+}" for (cell, now), then in pairs if then != now}
    meaning = Text("what spreading does next, before the wind", "다음 확산으로 늘거나 주는 양")
    return Scene(caption, [wind, Labels(gains, meaning)])


UNMARKED_PURIFIER = Convention(
    lambda amount: (0, PURIFIER) if amount == 0 else (amount,),
    Text("A 0 is accepted for the purifier.", "공기청정기 칸은 0이어도 맞는 것으로 보았습니다."),
)

STORY = Story(
    steps,
    quantity=Text("dust", "먼지의 양"),
    tone=Tone.ORANGE,
    tiles={
        PURIFIER: Tile(Text("purifier", "공기청정기"), Tone.BLUE),
        0: Tile(Text("clean", "먼지 없음"), Tone.EMPTY),
    },
    tracking=Tracking(Text("After second {step}", "{step}초 뒤"), (EXACT, UNMARKED_PURIFIER)),
)
