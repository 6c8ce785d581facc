"""Safe areas, a water level a step. The last step goes back to the level that gives the answer."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, by_cell
from gridjudge.model.story import Regions, Scene, Step, Story, Tile, Tone
from gridjudge.problems.flood import kernel
from gridjudge.problems.flood.rules import Land, levels, safe_areas
from gridjudge.text import Text, counted

FLOODED = 0

_RISING = Text(
    "Level {level:,}: {areas}; the most so far is {most:,}.",
    "수위 {level:,}: 안전 영역은 {areas}이고, 지금까지 최대는 {most:,}개입니다.",
)
_BEST = Text(
    "Back to level {level:,}: no level leaves more than {areas}, so the answer is {most}.",
    "다시 수위 {level:,}: 안전 영역이 {areas}로 가장 많으므로 답은 {most}입니다.",
)


def steps(case: Case) -> Iterator[Step]:
    land = by_cell(case.grid.lists())
    # A scene may never be asked for, so the running best cannot come from the scenes' searches.
    areas = kernel.areas_by_level(case.grid.cells, case.grid.rows)
    at_height = defaultdict[int, list[Cell]](list)
    for cell, height in land.items():
        at_height[height].append(cell)
    best = 0
    for level in levels(land):
        best = level if areas[level] > areas[best] else best
        flooded = dict.fromkeys(at_height[level], FLOODED)
        yield Step(flooded, partial(scene, _RISING, land, level, areas[best]))
    drained = {cell: height for cell, height in land.items() if height > best}
    yield Step(drained, partial(scene, _BEST, land, best, areas[best]))


def scene(caption: Text, land: Land, level: int, most: int) -> Scene:
    found = safe_areas(land, level)
    areas = Text(counted(len(found), "safe area"), f"{len(found):,}개")
    outlines = [Regions(found, Text("a safe area", "안전 영역"))] if found else []
    return Scene(caption.format(level=level, areas=areas, most=most), outlines)


STORY = Story(
    steps,
    quantity=Text("height", "높이"),
    tone=Tone.GREEN,
    tiles={FLOODED: Tile(Text("under water", "물에 잠긴 칸"), Tone.WATER, "~")},
)
