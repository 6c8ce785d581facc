"""Gears, a command a step. The grid has a gear in each row, and figures show them as rings."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import by_cell
from gridjudge.model.story import Inset, Mark, Regions, Scene, Step, Story, Tile, Tone, Tracking
from gridjudge.problems.gears import GEARS, TEETH, game_of
from gridjudge.problems.gears.rules import TOP, Command, Gear, links, score, states, turns
from gridjudge.text import Text, joined

START = Text(
    "The start: each row is a gear, clockwise from its top tooth.",
    "처음: 한 행이 톱니바퀴 하나이고, 맨 위 톱니부터 시계 방향 순서입니다.",
)
COMMAND = Text(
    "Command {count:,}: gear {gear} turns {way}{others}.",
    "{count:,}번째 명령: {gear}번이 {way} 방향으로 {others}.",
)
WAYS = {1: Text("clockwise", "시계"), -1: Text("anticlockwise", "반시계")}
ALONE = Text(", alone", "혼자 돕니다")
DRAGGING = Text(", and drags {gears}", "돌고, {gears}번이 따라 돕니다")
ANSWER = Text("The top teeth score {sum} = {score}.", "맨 위 톱니의 점수는 {sum} = {score}입니다.")

AT_FIRST = Text("gears 1 to 4 (linked at !=)", "1~4번 톱니바퀴(!= 표시가 맞물린 곳)")
BEFORE = Text(
    "before (linked at !=; +1 is clockwise)", "명령 전(!= 표시가 맞물린 곳, +1은 시계 방향)"
)
AFTER = Text("after", "명령 후")


def steps(case: Case) -> Iterator[Step]:
    gears, commands = game_of(case)
    yield Step({}, partial(_scene, START, [_rings(gears, AT_FIRST)], gears, not commands))
    moves = zip(pairwise(states(gears, commands)), commands, strict=True)
    for count, ((before, after), command) in enumerate(moves, 1):
        is_last = count == len(commands)
        yield Step(by_cell(after), partial(_obeyed, count, command, before, after, is_last))


def _obeyed(
    count: int, command: Command, before: list[Gear], after: list[Gear], is_last: bool
) -> Scene:
    (named, direction), ways = command, turns(before, command)
    turning = [gear for gear in range(GEARS) if ways[gear]]
    dragged = ", ".join(str(gear + 1) for gear in turning if gear != named)
    others = DRAGGING.format(gears=dragged) if dragged else ALONE
    caption = COMMAND.format(count=count, gear=named + 1, way=WAYS[direction], others=others)
    rows = [[(gear, tooth) for tooth in range(TEETH)] for gear in turning]
    marks: list[Mark] = [
        Regions(rows, Text("has just turned", "방금 돈 톱니바퀴"), Tone.YELLOW),
        _rings(before, BEFORE, ways),
        _rings(after, AFTER),
    ]
    return _scene(caption, marks, after, is_last)


def _scene(caption: Text, marks: Sequence[Mark], gears: list[Gear], is_last: bool) -> Scene:
    if is_last:
        terms = " + ".join(str(gear[TOP] * 2**place) for place, gear in enumerate(gears))
        caption = joined(" ", (caption, ANSWER.format(sum=terms, score=score(gears))))
    return Scene(caption, marks)


def _rings(gears: list[Gear], meaning: Text, ways: Sequence[int] = (0,) * GEARS) -> Inset:
    """Each gear as a ring around its direction, and between two rings how their poles compare."""
    signs = ["!=" if linked else "==" for linked in links(gears)]
    top, middle, bottom = rows = list[str](), list[str](), list[str]()
    for gear, way, sign in zip(gears, ways, [*signs, ""], strict=True):
        teeth = list(map(str, gear))
        top += teeth[7], teeth[0], teeth[1], ""
        middle += teeth[6], f"{way:+}" if way else "", teeth[2], sign
        bottom += teeth[5], teeth[4], teeth[3], ""
    return Inset([row[:-1] for row in rows], meaning)


STORY = Story(
    steps,
    tiles={
        0: Tile(Text("north pole", "N극"), Tone.EMPTY),
        1: Tile(Text("south pole", "S극"), Tone.BLUE),
    },
    tracking=Tracking(Text("After command {step}", "{step}번째 명령 뒤")),
)
