"""Rolling a die, a command a step, with the die unfolded beside the board."""

from collections.abc import Callable, Iterator
from functools import partial

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, Direction, step
from gridjudge.model.story import (
    Actor,
    Inset,
    Mark,
    Output,
    Route,
    Scene,
    Step,
    Story,
    Tile,
    Tone,
    Tracking,
)
from gridjudge.problems.dice import rules, start_of
from gridjudge.problems.dice.rules import DIRECTIONS, EAST, NORTH, SOUTH, WEST, Die
from gridjudge.text import Text

# How many printed numbers a step shows. The last step has room for all that the judge allows.
LATEST, AT_THE_END = 8, 1000

TOWARDS = {
    EAST: Text("east", "동쪽"),
    WEST: Text("west", "서쪽"),
    NORTH: Text("north", "북쪽"),
    SOUTH: Text("south", "남쪽"),
}


def steps(case: Case) -> Iterator[Step]:
    board, cell, die = case.grid.lists(), start_of(case), Die()
    caption = Text("The start: every face is 0.", "처음: 주사위의 모든 면이 0입니다.")
    printed: list[int] = []
    yield Step({}, partial(Scene, caption, [*_die(die, cell), _output([], not case.records)]))
    for count, (command,) in enumerate(case.records, 1):
        direction, changes = DIRECTIONS[command], {}
        if rules.is_on(board, step(cell, direction)):
            row, column = cell = step(cell, direction)
            found = board[row][column]
            die, left = rules.land(rules.tip(die, direction), found)
            board[row][column] = left
            printed.append(die.top)
            changes = {cell: left} if left != found else {}
            scene = partial(_rolled, count, direction, die, cell, found)
        else:
            scene = partial(_skipped, count, direction, die, cell)
        yield Step(changes, partial(_with_output, scene, printed, count == len(case.records)))


def _with_output(scene: Callable[[], Scene], printed: list[int], is_last: bool) -> Scene:
    caption, marks = scene()
    return Scene(caption, [*marks, _output(printed, is_last)])


def _output(printed: list[int], is_last: bool) -> Output:
    shown = printed[-(AT_THE_END if is_last else LATEST) :]
    if not printed:
        meaning = Text("Nothing has been printed.", "출력한 수가 없습니다.")
    elif len(shown) < len(printed):
        meaning = Text("Last {shown:,} of {all:,} printed:", "출력 {all:,}개 중 끝 {shown:,}개:")
    elif is_last:
        meaning = Text("The whole output:", "전체 출력:")
    else:
        meaning = Text("Printed so far:", "지금까지의 출력:")
    return Output(shown, meaning.format(shown=len(shown), all=len(printed)))


def _rolled(count: int, direction: Direction, die: Die, cell: Cell, found: int) -> Scene:
    caption = Text(
        "{when}: the bottom takes the cell's {bottom}. Print {top}.",
        "{when}: 칸의 수({bottom})가 바닥면으로 옮겨 갑니다. 출력은 {top}입니다.",
    )
    if not found:
        caption = Text(
            "{when}: the cell gets a copy of the bottom's {bottom}. Print {top}.",
            "{when}: 바닥면의 수({bottom})가 칸에 복사됩니다. 출력은 {top}입니다.",
        )
    roll = Route([step(cell, direction, -1), cell], Text("the roll", "굴러온 길"))
    return Scene(
        caption.format(when=_when(count, direction), bottom=die.bottom, top=die.top),
        [roll, *_die(die, cell)],
    )


def _skipped(count: int, direction: Direction, die: Die, cell: Cell) -> Scene:
    caption = Text(
        "{when}: that is off the board, so nothing moves and nothing is printed.",
        "{when}: 지도 밖이므로 움직이지 않고 출력도 하지 않습니다.",
    )
    return Scene(caption.format(when=_when(count, direction)), _die(die, cell, direction))


def _when(count: int, direction: Direction) -> Text:
    when = Text("Command {count:,}, {towards}", "{count:,}번째 명령, {towards}")
    return when.format(count=count, towards=TOWARDS[direction])


def _die(die: Die, cell: Cell, heading: Direction | None = None) -> list[Mark]:
    top, bottom, east, west, north, south = map(str, die)
    net = [["", north, ""], [west, top, east], ["", south, ""], ["", bottom, ""]]
    return [
        Actor(cell, "D", Text("the die", "주사위"), Tone.RED, heading),
        Inset(net, Text("unfolded, top in centre", "전개도(가운데가 윗면)")),
    ]


STORY = Story(
    steps,
    quantity=Text("number", "칸의 수"),
    tone=Tone.GREEN,
    tiles={0: Tile(Text("holds 0", "0인 칸"), Tone.EMPTY)},
    tracking=Tracking(Text("After command {step}", "{step}번째 명령 뒤")),
)
