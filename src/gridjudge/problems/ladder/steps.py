"""Rigging the ladder: each walker goes down, the best rungs are added, and each goes down again."""

from collections.abc import Collection, Iterator, Sequence

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model.story import (
    Links,
    Mark,
    Regions,
    Route,
    Scene,
    State,
    Story,
    Tile,
    Tone,
    from_states,
)
from gridjudge.problems.ladder import RUNG, ladder_of
from gridjudge.problems.ladder.rules import Ladder, Place, all_plans, free_places
from gridjudge.text import Text, counted


@from_states
def steps(case: Case) -> Iterator[State]:
    ladder = ladder_of(case)
    given = _drawn(ladder.rungs, Text("a given rung", "주어진 가로선"), Tone.WALL)
    caption = Text(
        "The start: {rungs}. Each walker has the number of the line where it begins.",
        "처음: {rungs}입니다. 말의 번호는 출발하는 세로선의 번호와 같습니다.",
    )
    yield {}, Scene(caption.format(rungs=RUNG.counted(len(ladder.rungs))), given)
    *_, (cells, _) = walks = list(_walks(ladder, given))
    yield from walks
    plan = next(all_plans(ladder), None)
    if plan is None:
        yield cells, Scene(_no_way(len(free_places(ladder))), given)
        return
    marks = [*given, *_drawn(plan, Text("a new rung", "새 가로선"), Tone.GREEN)]
    if plan:
        places = ", ".join(f"({row + 1}, {line + 1})" for row, line in plan)
        caption = Text(
            f"Add {counted(len(plan), 'rung')}, at (row, left line) {places}. No fewer will do.",
            f"가로선 {len(plan)}개를 추가합니다. (행, 왼쪽 세로선)은 {places}입니다.",
        )
        yield {}, Scene(caption, marks)
        *_, (cells, _) = walks = list(_walks(ladder._replace(rungs={*ladder.rungs, *plan}), marks))
        yield from walks
    caption = Text(
        f"Every walker comes home with {counted(len(plan), 'new rung')}: the answer.",
        f"모두 제자리에 도착합니다. 새 가로선이 {len(plan)}개이므로 답은 {len(plan)}입니다.",
    )
    yield cells, Scene(caption, marks)


def _walks(ladder: Ladder, marks: Sequence[Mark]) -> Iterator[State]:
    cells: dict[Cell, int] = {}
    for start in range(ladder.lines):
        line, way = start, list[Cell]()
        for row in range(ladder.rows):
            way.append((row, line))
            if aside := ((row, line) in ladder.rungs) - ((row, line - 1) in ladder.rungs):
                line += aside
                way.append((row, line))
            cells[row, line] = start + 1
        caption = Text(
            f"Walker {start + 1} ends on line {line + 1}: {'home' if line == start else 'astray'}.",
            f"{start + 1}번 말이 {'제자리인 ' * (line == start)}{line + 1}번 세로선에 도착합니다.",
        )
        route = Route(way, Text("this walker's way", "이 말이 지나는 길"))
        yield dict(cells), Scene(caption, [*marks, route])


def _no_way(free: int) -> Text:
    return Text(
        f"With {counted(free, 'free place')}, no set of up to 3 rungs works. The answer is -1.",
        f"놓을 수 있는 자리는 {free}곳입니다. 3개 이하로는 되지 않으므로 답은 -1입니다.",
    )


def _drawn(rungs: Collection[Place], meaning: Text, tone: Tone) -> list[Mark]:
    pairs = [((row, line), (row, line + 1)) for row, line in sorted(rungs)]
    crossings = Links(pairs, Text("walkers cross here", "말이 건너가는 곳"))
    return [Regions(pairs, meaning, tone), crossings] if pairs else []


STORY = Story(
    steps,
    quantity=Text("the walker that leaves the row on this line", "이 세로선으로 내려가는 말"),
    tone=Tone.BLUE,
    tiles={0: Tile(Text("an upright line", "세로선"), Tone.EMPTY, "|")},
)
