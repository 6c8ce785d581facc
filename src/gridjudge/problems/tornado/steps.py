"""Tornado, a move a step."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import islice

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import LEFT, Cell, Direction, by_cell, step
from gridjudge.model.story import (
    EXACT,
    Actor,
    Inset,
    Labels,
    Route,
    Scene,
    Step,
    Story,
    Tile,
    Tone,
    Tracking,
)
from gridjudge.problems.tornado.rules import Sand, scatter, spiral
from gridjudge.text import Text

TRAIL = 80
TORNADO = Text("tornado", "토네이도")


def steps(case: Case) -> Iterator[Step]:
    side = case.grid.rows
    sand, lost = by_cell(case.grid.lists()), 0
    path = [(side // 2, side // 2)]
    yield Step({}, partial(start, path[0], sum(sand.values())))
    for cell, heading in spiral(side):
        lifted, sand[cell] = sand[cell], 0
        changes, landed, blown_off = {cell: 0}, {}, 0
        for target, amount in scatter(lifted, cell, heading).items() if lifted else ():
            if target not in sand:
                blown_off += amount
            elif amount:
                landed[target] = amount
                changes[target] = sand[target] = sand[target] + amount
        lost += blown_off
        path.append(cell)
        yield Step(changes, partial(moved, path, heading, landed, blown_off, lost))


def start(centre: Cell, total: int) -> Scene:
    caption = Text(f"The start: {total:,} of sand in all.", f"처음: 모래는 모두 {total:,}입니다.")
    return Scene(caption, [Actor(centre, "@", TORNADO, Tone.PURPLE, LEFT), pattern(LEFT)])


def moved(path: Sequence[Cell], heading: Direction, landed: Sand, off: int, lost: int) -> Scene:
    caption = Text(
        "Move {move:,}: {lifted:,} scattered, {off:,} of it off the grid; {lost:,} lost so far.",
        "{move:,}번째 이동: 모래 {lifted:,} 중 {off:,}만큼 밖으로 나가 누적 {lost:,}입니다.",
    )
    if path[-1] == (0, 0):
        caption = Text(
            "Last move: {lifted:,} scattered, {off:,} of it off the grid, so the answer is {lost}.",
            "마지막 이동: 모래 {lifted:,} 중 {off:,}만큼 밖으로 나가 답은 {lost}입니다.",
        )
    gains = {cell: f"+{amount}" for cell, amount in landed.items()}
    lifted = off + sum(landed.values())
    return Scene(
        caption.format(move=len(path) - 1, lifted=lifted, off=off, lost=lost),
        [
            Route(path[-TRAIL:], Text("its path", "지나온 길"), Tone.PURPLE),
            Labels(gains, Text("sand that has just landed", "방금 쌓인 모래")),
            Actor(path[-1], "@", TORNADO, Tone.PURPLE, heading),
            pattern(heading),
        ],
    )


@cache
def pattern(heading: Direction) -> Inset:
    centre = (2, 2)
    boxes = {cell: f"{percent}%" for cell, percent in scatter(100, centre, heading).items()}
    boxes |= {centre: "@", step(centre, heading): "*"}
    return Inset(
        [[boxes.get((row, column), "") for column in range(5)] for row in range(5)],
        Text("shares (* is the rest)", "흩어지는 비율(*는 나머지)"),
    )


def passed(case: Case, moves: int) -> set[Cell]:
    """The tornado never comes back, so the sand on these cells cannot change the answer."""
    side = case.grid.rows
    return {(side // 2, side // 2), *(cell for cell, _ in islice(spiral(side), moves))}


UNSWEPT = EXACT._replace(
    note=Text(
        "Cells that the tornado has passed are not compared.",
        "토네이도가 지나간 칸은 비교하지 않았습니다.",
    ),
    spent=passed,
)

STORY = Story(
    steps,
    quantity=Text("sand", "모래의 양"),
    tone=Tone.YELLOW,
    tiles={0: Tile(Text("bare", "모래 없음"), Tone.EMPTY)},
    tracking=Tracking(Text("After move {step}", "{step}번째 이동 뒤"), (EXACT, UNSWEPT)),
)
