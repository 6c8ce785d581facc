"""Laboratory: the best walls go up, and then the virus spreads a wave a step."""

from collections.abc import Iterator
from itertools import groupby
from math import comb

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, by_cell
from gridjudge.grid.search import distances, pieces, within
from gridjudge.model.story import Regions, Scene, State, Story, Tile, Tone, from_states
from gridjudge.problems.lab.kernel import best_plan
from gridjudge.problems.lab.rules import FREE, NEW_WALLS, VIRUS, WALL, Lab, lab_in, safe_cells
from gridjudge.text import Text, counted

NEW_WALL = 3


@from_states
def steps(case: Case) -> Iterator[State]:
    cells, lab = by_cell(case.grid.lists()), lab_in(case.grid.lists())
    yield cells, start(lab)
    walls = best_plan(lab).walls
    cells |= dict.fromkeys(walls, NEW_WALL)
    yield cells, built(walls)
    arrival = distances(lab.viruses, within(set(lab.free).difference(walls)))
    for wave, group in groupby(arrival, arrival.__getitem__):
        if wave:
            reached = list(group)
            cells |= dict.fromkeys(reached, VIRUS)
            yield cells, spreading(wave, reached)
    yield cells, end(sorted(safe_cells(lab, walls)))


def start(lab: Lab) -> Scene:
    free, ways = len(lab.free), comb(len(lab.free), NEW_WALLS)
    return Scene(
        Text(
            f"The start: {free} free cells, so {counted(ways, 'way')} to place three walls.",
            f"처음: 빈칸이 {free}개이므로 벽 3개를 세우는 방법은 {ways:,}가지입니다.",
        )
    )


def built(walls: list[Cell]) -> Scene:
    places = ", ".join(f"({row + 1}, {column + 1})" for row, column in walls)
    return Scene(
        Text(
            f"No walls do better than these, at (row, column) {places}.",
            f"가장 좋은 자리에 벽을 세웁니다. (행, 열)은 {places}입니다.",
        ),
        [Regions([walls], Text("just built", "방금 세운 벽"), Tone.BLUE)],
    )


def spreading(wave: int, reached: list[Cell]) -> Scene:
    caption = Text(
        f"Wave {wave}: the virus takes {counted(len(reached), 'more cell')}.",
        f"{wave}번째 확산: 바이러스가 {len(reached)}칸 더 퍼집니다.",
    )
    return Scene(caption, [Regions([reached], Text("just infected", "방금 퍼진 칸"), Tone.YELLOW)])


def end(safe: list[Cell]) -> Scene:
    caption = Text(
        f"The virus can go no further. It has missed {counted(len(safe), 'cell')}: the answer.",
        f"바이러스가 더 퍼지지 못합니다. 안전한 칸이 {len(safe)}개이므로 답은 {len(safe)}입니다.",
    )
    outlines = Regions(pieces(dict.fromkeys(safe)), Text("safe", "안전 영역"), Tone.GREEN)
    return Scene(caption, [outlines] if safe else [])


STORY = Story(
    steps,
    tone=Tone.GREEN,
    tiles={
        FREE: Tile(Text("free", "빈칸"), Tone.EMPTY),
        WALL: Tile(Text("wall", "벽"), Tone.WALL),
        VIRUS: Tile(Text("virus", "바이러스"), Tone.RED),
        NEW_WALL: Tile(Text("new wall", "새로 세운 벽"), Tone.BLUE, "#"),
    },
)
