"""The fishing king: a catch and a swim, in turn."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model.story import (
    Arrows,
    Labels,
    Mark,
    Regions,
    Route,
    Scene,
    Step,
    Story,
    Tile,
    Tone,
    changed,
)
from gridjudge.problems.fishing import SHARK, game_of
from gridjudge.problems.fishing.rules import Extent, Sea, Shark, lap, moved, visits
from gridjudge.text import Text, joined

MAX_ROUTES = 5  # More would hide one another.

START = Text(
    "The start: {sharks}. The angler will visit columns 1 to {columns}.",
    "처음: {sharks}가 있습니다. 낚시왕은 1열부터 {columns}열까지 지나갑니다.",
)
CATCH = Text(
    "Column {column}: the angler catches its top shark, of size {size:,}.",
    "{column}열: 가장 위에 있는 크기 {size:,}의 상어를 잡습니다.",
)
MISS = Text("Column {column}: no shark is there.", "{column}열: 상어가 없습니다.")
TOTAL = Text("Total so far: {total:,}.", "지금까지의 합은 {total:,}입니다.")
ANSWER = Text("The answer is {total}.", "답은 {total}입니다.")
SWIM = Text("All sharks move at once.", "모든 상어가 동시에 움직입니다.")
EATING = Text(
    "Only the largest stays in each cell: {sharks} eaten.",
    "칸마다 가장 큰 상어만 남아 {sharks}가 잡아먹힙니다.",
)
LAPS = Text(
    "Size {size:,} has a lap of {lap} steps, so speed {speed:,} acts as {rest}.",
    "크기 {size:,}의 상어는 왕복이 {lap}칸이므로 속력이 {speed:,}이면 {rest}칸 가는 것과 같습니다.",
)


def steps(case: Case) -> Iterator[Step]:
    start, extent = game_of(case)
    left: Sea = {}
    total = 0
    for column, (sea, hooked) in enumerate(visits(start, extent)):
        changes = changed(_sizes(left), _sizes(sea))
        if not column:
            yield Step(changes, partial(_start, sea, extent))
        elif left:
            yield Step(changes, partial(_swum, left, sea, extent))
        left = {cell: shark for cell, shark in sea.items() if cell != hooked}
        size = sea[hooked].size if hooked else 0
        total += size
        parts = CATCH if hooked else MISS, ANSWER if column == extent[1] - 1 else TOTAL
        caption = joined(" ", parts).format(column=column + 1, size=size, total=total)
        scene = partial(_fished, caption, left, column, hooked, extent)
        yield Step({hooked: 0} if hooked else {}, scene)


def _sizes(sea: Sea) -> dict[Cell, int]:
    return {cell: shark.size for cell, shark in sea.items()}


def _start(sea: Sea, extent: Extent) -> Scene:
    caption = START.format(sharks=SHARK.counted(len(sea)), columns=extent[1])
    return Scene(caption, _courses(sea, extent))


def _fished(caption: Text, left: Sea, column: int, hooked: Cell | None, extent: Extent) -> Scene:
    line = [(row, column) for row in range(extent[0])]
    marks: list[Mark] = [Regions([line], Text("the angler's column", "낚시왕의 열"), Tone.GREEN)]
    if hooked:
        marks.append(Regions([[hooked]], Text("caught here", "상어를 잡은 칸"), Tone.YELLOW))
    return Scene(caption, marks + _courses(left, extent))


def _swum(before: Sea, sea: Sea, extent: Extent) -> Scene:
    caption, marks = [SWIM], _courses(sea, extent)
    if eaten := len(before) - len(sea):
        caption.append(EATING.format(sharks=SHARK.counted(eaten)))
        arrivals = Counter(moved(cell, shark, extent)[0] for cell, shark in before.items())
        meetings = [[cell] for cell, count in arrivals.items() if count > 1]
        marks.append(Regions(meetings, Text("sharks met here", "상어가 만난 칸"), Tone.RED))
    elif lapping := [shark for shark in sea.values() if shark.speed >= lap(shark, extent)]:
        size, speed, _ = shark = max(lapping)
        steps = lap(shark, extent)
        caption.append(LAPS.format(size=size, lap=steps, speed=speed, rest=speed % steps))
    for cell, shark in before.items() if len(before) <= MAX_ROUTES else ():
        if rest := shark.speed % lap(shark, extent):
            way = [_after_steps(n, cell, shark, extent) for n in range(rest + 1)]
            marks.append(Route(way, Text("a move, less whole laps", "왕복을 빼고 남은 이동")))
    return Scene(joined(" ", caption), marks)


def _courses(sea: Sea, extent: Extent) -> list[Mark]:
    ahead = {cell: _after_steps(1, cell, s, extent) for cell, s in sea.items() if s.speed}
    arrows = {(r, c): (row - r, column - c) for (r, c), (row, column) in ahead.items()}
    speeds = {cell: f"s={shark.speed}" for cell, shark in sea.items()}
    marks: list[Mark] = [Labels(speeds, Text("speed", "속력"))] if sea else []
    return [*marks, Arrows(arrows, Text("its next step", "다음에 갈 방향"))] if arrows else marks


def _after_steps(steps: int, cell: Cell, shark: Shark, extent: Extent) -> Cell:
    return moved(cell, Shark(shark.size, steps, shark.heading), extent)[0]


STORY = Story(
    steps,
    quantity=Text("a shark's size", "상어의 크기"),
    tone=Tone.BLUE,
    tiles={0: Tile(Text("no shark", "빈칸"), Tone.EMPTY, ".")},
)
