"""Tomatoes, a day a step."""

from collections.abc import Iterator
from functools import partial

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, cells_with, sides
from gridjudge.grid.search import path_to
from gridjudge.model.story import (
    EXACT,
    Convention,
    Labels,
    Mark,
    Regions,
    Route,
    Scene,
    Step,
    Story,
    Tile,
    Tone,
    Tracking,
)
from gridjudge.problems.tomatoes.rules import RIPE, UNRIPE, VACANT, ripening
from gridjudge.text import Text, counted

# Past this many tomatoes, labels and routes are too small to see, and only make a replay slow.
MAX_LABELLED, MAX_TRACED = 1600, 40_000

_NEVER = Text("never ripens", "끝내 익지 않는 토마토")


def steps(case: Case) -> Iterator[Step]:
    box = case.grid.lists()
    ripe, unripe = cells_with(RIPE, box), cells_with(UNRIPE, box)
    if not ripe:
        yield Step({}, partial(nothing_ripe, unripe))
    is_small = len(ripe) + len(unripe) <= MAX_TRACED
    day_of: dict[Cell, int] = {}
    for day, front in enumerate(ripening(ripe, unripe)):
        unripe.difference_update(front)
        if is_small:
            day_of.update(dict.fromkeys(front, day))
        changes = dict.fromkeys(front, RIPE) if day else {}
        yield Step(changes, partial(scene, day, front, day_of, unripe))


def nothing_ripe(unripe: set[Cell]) -> Scene:
    if not unripe:
        return Scene(Text("The box is empty, so the answer is 0.", "빈 상자이므로 답은 0입니다."))
    caption = Text(
        "The start: no tomato is ripe, so none ever will be, and the answer is -1.",
        "처음: 익은 토마토가 없어 아무것도 익지 않으므로 답은 -1입니다.",
    )
    return Scene(caption, [Regions([unripe], _NEVER, Tone.PURPLE)])


def scene(day: int, front: list[Cell], day_of: dict[Cell, int], unripe: set[Cell]) -> Scene:
    marks: list[Mark] = [Regions([front], Text("newly ripe", "갓 익은 토마토"), Tone.YELLOW)]
    if day_of and len(day_of) + len(unripe) <= MAX_LABELLED:
        days = {cell: str(ripened) for cell, ripened in day_of.items()}
        marks.append(Labels(days, Text("the day on which it ripened", "익은 날")))
    if not unripe:
        caption = Text(
            "{when}: every tomato is ripe, so the answer is {day}.",
            "{when}: 토마토가 모두 익었으므로 답은 {day}입니다.",
        )
        if day and day_of:
            meaning = Text("the way to a tomato that ripened last", "마지막 토마토까지 번져 간 길")
            marks.append(Route(path_to(min(front), day_of), meaning, Tone.BLUE))
    elif any(side in unripe for cell in front for side in sides(cell)):
        caption = Text(
            "{when}: ripeness spreads from {front}, with {left:,} still unripe.",
            "{when}: 토마토 {front}개에서 번져 나갑니다. 덜 익은 토마토는 {left:,}개입니다.",
        )
    else:
        caption = Text(
            "{when}: ripeness spreads no further and leaves {left:,} unripe, so the answer is -1.",
            "{when}: 더 번질 곳이 없는데 {left:,}개가 덜 익었으므로 답은 -1입니다.",
        )
        marks.append(Regions([unripe], _NEVER, Tone.PURPLE))
    when = Text(f"Day {day:,}", f"{day:,}일 뒤") if day else Text("The start", "처음")
    newly = Text(counted(len(front), "tomato", "tomatoes"), f"{len(front):,}")
    return Scene(caption.format(when=when, day=day, front=newly, left=len(unripe)), marks)


def on_day(value: float, day: int) -> float:
    return min(value, RIPE) if value <= day + 1 else UNRIPE


COUNTED_UP = Convention(
    lambda value: (min(value, RIPE),),
    Text("Every value above 0 is read as ripe.", "0보다 큰 값은 모두 익은 토마토로 보았습니다."),
)
DATED = EXACT._replace(
    note=Text(
        "The last grid is read as dates: 1 is ripe at the start, 2 after day 1, and so on.",
        "마지막 격자의 값을 익은 날로 보았습니다. 1은 처음부터, 2는 1일 뒤에 익은 토마토입니다.",
    ),
    at_step=on_day,
)
DATED_APART = DATED._replace(read=lambda value: (RIPE,) if value == RIPE else (UNRIPE, VACANT))

STORY = Story(
    steps,
    quantity=Text("state", "상태"),
    tone=Tone.RED,
    tiles={
        VACANT: Tile(Text("vacant", "빈칸"), Tone.WALL, "#"),
        UNRIPE: Tile(Text("unripe", "덜 익은 토마토"), Tone.GREEN, "o"),
        RIPE: Tile(Text("ripe", "익은 토마토"), Tone.RED, "@"),
    },
    tracking=Tracking(
        Text("After day {step}", "{step}일 뒤"), (EXACT, COUNTED_UP, DATED, DATED_APART)
    ),
)
