"""Cheese, an hour a step."""

from collections.abc import Iterator
from functools import partial

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, cells_with
from gridjudge.grid.search import pieces
from gridjudge.model.story import (
    EXACT,
    Convention,
    Regions,
    Scene,
    Step,
    Story,
    Tile,
    Tone,
    Tracking,
)
from gridjudge.problems.cheese.rules import CHEESE, EMPTY, hours
from gridjudge.text import Text, counted


def steps(case: Case) -> Iterator[Step]:
    board = case.grid.lists()
    sealed, left = cells_with(EMPTY, board), len(cells_with(CHEESE, board))
    air, melted, passed = set[Cell](), set[Cell](), 0
    for fresh_air, melting in hours(board):
        air |= fresh_air
        sealed -= fresh_air
        yield Step(dict.fromkeys(melted, EMPTY), partial(scene, passed, left, air, sealed, melting))
        melted, left, passed = melting, left - len(melting), passed + 1
    yield Step(dict.fromkeys(melted, EMPTY), partial(ending, passed, melted))


def scene(passed: int, left: int, air: set[Cell], sealed: set[Cell], melting: set[Cell]) -> Scene:
    holes = pieces(dict.fromkeys(sorted(sealed)))
    marks = [
        Regions([sorted(air)], Text("outside air", "바깥 공기"), Tone.BLUE),
        Regions(holes, Text("a sealed hole", "막힌 구멍"), Tone.PURPLE),
        Regions([sorted(melting)], Text("melts in the next hour", "곧 녹을 치즈"), Tone.RED),
    ]
    caption = Text(
        "{when}: the air touches {melting:,} of {cheese} of cheese; {holes} sealed.",
        "{when}: 치즈 {cheese} 중 {melting:,}칸이 바깥 공기에 닿았고, 막힌 구멍은 {holes}입니다.",
    ).format(
        when=_when(passed),
        melting=len(melting),
        cheese=Text(counted(left, "cell"), f"{left:,}칸"),
        holes=Text(counted(len(holes), "hole"), f"{len(holes):,}개"),
    )
    return Scene(caption, [mark for mark in marks if mark.groups])


def ending(passed: int, melted: set[Cell]) -> Scene:
    caption = Text(
        "{when}: no cheese is left, so the answer is {hours} and {cells}.",
        "{when}: 남은 치즈가 없으므로 답은 {hours}, {cells}입니다.",
    ).format(when=_when(passed), hours=passed, cells=len(melted))
    last = Regions([sorted(melted)], Text("melted last", "마지막에 녹은 치즈"), Tone.ORANGE)
    return Scene(caption, [last] if melted else [])


def _when(passed: int) -> Text:
    return Text(f"Hour {passed}", f"{passed}시간 뒤") if passed else Text("The start", "처음")


MARKED_AIR = Convention(
    lambda value: (CHEESE if value == CHEESE else EMPTY,),
    Text("Every value but 1 is read as empty.", "1이 아닌 값은 모두 빈칸으로 보았습니다."),
)

STORY = Story(
    steps,
    quantity=Text("content", "칸의 내용"),
    tone=Tone.YELLOW,
    tiles={
        EMPTY: Tile(Text("empty", "빈칸"), Tone.EMPTY),
        CHEESE: Tile(Text("cheese", "치즈"), Tone.YELLOW),
    },
    tracking=Tracking(Text("After hour {step}", "{step}시간 뒤"), (EXACT, MARKED_AIR)),
)
