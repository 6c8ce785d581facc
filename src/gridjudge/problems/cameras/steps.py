"""Surveillance: a camera a step, each turned as in one of the best assignments."""

from collections.abc import Iterator
from math import prod

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import DOWN, LEFT, RIGHT, UP, Cell, by_cell, cells_with
from gridjudge.model.story import Regions, Route, Scene, State, Story, Tile, Tone, from_states
from gridjudge.problems.cameras.kernel import Aim, distinct_aims, most_watched, views_in
from gridjudge.problems.cameras.rules import FLOOR, RAYS, WALL, Office, ray
from gridjudge.text import Text, counted

WATCHED = 7
NAMES = {
    UP: Text("up", "위"),
    RIGHT: Text("right", "오른쪽"),
    DOWN: Text("down", "아래"),
    LEFT: Text("left", "왼쪽"),
}
SIGHT = Text("line of sight", "시선")


@from_states
def steps(case: Case) -> Iterator[State]:
    grid = case.grid.lists()
    office, blind = by_cell(grid), cells_with(FLOOR, grid)
    yield office, start(office, len(blind))
    for camera, aim in best_aims(office).items():
        rays = [[camera, *ray(office, camera, direction)] for direction in aim]
        gained = {cell: WATCHED for cells in rays for cell in cells if cell in blind}
        blind.difference_update(gained)
        office |= gained
        yield office, turned(camera, aim, rays, len(gained), len(blind))
    yield office, end(sorted(blind))


def best_aims(office: Office) -> dict[Cell, Aim]:
    """Fixes the cameras one by one, each to a view that lies within the best set of cells."""
    cameras = views_in(office)
    best = most_watched(list(cameras.values()))
    chosen = {}
    for camera, views in cameras.items():
        for aim, view in zip(distinct_aims(office[camera]), views, strict=True):
            cameras[camera] = [view]
            others = [[each for each in one if each | best == best] for one in cameras.values()]
            if view | best == best and most_watched(others) == best:
                chosen[camera] = aim
                break
    return chosen


def start(office: Office, floor: int) -> Scene:
    kinds = [kind for kind in office.values() if kind in RAYS]
    ways = prod(len(distinct_aims(kind)) for kind in kinds)
    return Scene(
        Text(
            f"The start: {counted(floor, 'floor cell')}, {counted(len(kinds), 'camera')}, "
            f"{counted(ways, 'way')} to turn them.",
            f"처음: 빈칸은 {floor:,}개, 카메라는 {len(kinds)}대, 돌리는 방법은 {ways:,}가지입니다.",
        )
    )


def turned(camera: Cell, aim: Aim, rays: list[list[Cell]], gained: int, blind: int) -> Scene:
    names = [name for direction, name in NAMES.items() if direction in aim]
    english, korean = (", ".join(words) for words in zip(*names, strict=True))
    row, column = camera[0] + 1, camera[1] + 1
    caption = Text(
        f"Row {row}, column {column} looks {english}: {gained} more seen, {blind:,} unseen.",
        f"{row}행 {column}열의 방향은 {korean}입니다. {gained}칸을 더 보고 {blind:,}칸이 남습니다.",
    )
    outline = Regions([[camera]], Text("this camera", "이번 카메라"), Tone.ORANGE)
    return Scene(caption, [outline, *(Route(cells, SIGHT) for cells in rays if len(cells) > 1)])


def end(blind: list[Cell]) -> Scene:
    caption = Text(
        f"No other way leaves fewer blind spots, so the answer is {len(blind)}.",
        f"어떻게 돌려도 사각지대를 더 줄일 수 없으므로 답은 {len(blind)}입니다.",
    )
    outlines = Regions([blind], Text("blind spots", "사각지대"), Tone.RED)
    return Scene(caption, [outlines] if blind else [])


STORY = Story(
    steps,
    tone=Tone.BLUE,
    tiles={
        FLOOR: Tile(Text("floor", "빈칸"), Tone.EMPTY),
        **dict.fromkeys(RAYS, Tile(Text("camera", "카메라"), Tone.BLUE)),
        WALL: Tile(Text("wall", "벽"), Tone.WALL),
        WATCHED: Tile(Text("watched", "감시되는 칸"), Tone.YELLOW, "#"),
    },
)
