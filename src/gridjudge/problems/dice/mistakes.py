"""How solutions of Rolling a die go wrong."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from itertools import pairwise

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Direction, step
from gridjudge.model.mistake import Mistake, misreads
from gridjudge.problems.dice import rules, start_of
from gridjudge.problems.dice.rules import DIRECTIONS, EAST, NORTH, SOUTH, WEST, Die

# For each roll, the faces in an order in which each takes the number of the next.
RINGS = {
    EAST: ("top", "west", "bottom", "east"),
    WEST: ("top", "east", "bottom", "west"),
    NORTH: ("top", "south", "bottom", "north"),
    SOUTH: ("top", "north", "bottom", "south"),
}


class AtEdge(Enum):
    """What a program does with a command that leads off the board."""

    SKIPS = auto()
    PRINTS = auto()
    TIPS = auto()
    MOVES = auto()
    STOPS = auto()


def _tops(
    case: Case,
    *,
    tip: Callable[[Die, Direction], Die] = rules.tip,
    land: Callable[[Die, int], tuple[Die, int]] = rules.land,
    at_edge: AtEdge = AtEdge.SKIPS,
) -> list[int]:
    """The simulation, which with no options is right."""
    board, cell, die, seen = case.grid.lists(), start_of(case), Die(), []
    for (command,) in case.records:
        direction = DIRECTIONS[command]
        row, column = target = step(cell, direction)
        if rules.is_on(board, target):
            cell = target
            die, board[row][column] = land(tip(die, direction), board[row][column])
            seen.append(die.top)
        elif at_edge is AtEdge.PRINTS:
            seen.append(die.top)
        elif at_edge is AtEdge.TIPS:
            die = tip(die, direction)
        elif at_edge is AtEdge.MOVES:
            cell = target
        elif at_edge is AtEdge.STOPS:
            break
    return seen


def starts_transposed(case: Case) -> list[int]:
    row, column = start_of(case)
    return _tops(case.with_numbers(x=column, y=row))


def keeps_the_cell(die: Die, number: int) -> tuple[Die, int]:
    return rules.land(die, number)[0], number or die.bottom


def wipes_the_bottom(die: Die, number: int) -> tuple[Die, int]:
    return die._replace(bottom=number), rules.land(die, number)[1]


def takes_the_copy_back(die: Die, number: int) -> tuple[Die, int]:
    return rules.land(die, number)[0], 0


def tips_in_place(first: int, die: Die, direction: Direction) -> Die:
    """Four assignments round the ring from its `first` face, which the last one needed."""
    faces, ring = die._asdict(), RINGS[direction] * 2
    for face, source in pairwise(ring[first : first + 5]):
        faces[face] = faces[source]
    return Die(**faces)


MISTAKES = (
    Mistake(
        "x-is-the-row",
        "The die starts in the wrong cell. Here x is the row and y is the column; look at the "
        "order in which you read them.",
        "주사위가 엉뚱한 칸에서 출발합니다. 이 문제에서는 x가 행이고 y가 열입니다. 입력을 읽는 "
        "순서를 살펴보세요.",
        (starts_transposed,),
    ),
    Mistake(
        "prints-when-skipped",
        "A command that leads off the board still prints a line. Look at where your output "
        "stands in relation to the bounds check.",
        "지도 밖으로 나가는 명령에서도 출력을 합니다. 출력하는 줄이 범위 검사의 안쪽에 있는지 "
        "살펴보세요.",
        (partial(_tops, at_edge=AtEdge.PRINTS),),
    ),
    Mistake(
        "skipped-command-has-effect",
        "A command that leads off the board prints nothing, but still turns the die, moves it "
        "or ends the loop. Look at what you change before the bounds check, and how you leave "
        "it.",
        "지도 밖으로 나가는 명령에서 출력은 하지 않지만 주사위가 돌거나, 위치가 바뀌거나, "
        "반복문이 끝납니다. 범위를 검사하기 전에 바꾸는 값과 검사한 뒤의 흐름을 살펴보세요.",
        tuple(partial(_tops, at_edge=way) for way in (AtEdge.TIPS, AtEdge.MOVES, AtEdge.STOPS)),
    ),
    Mistake(
        "cell-not-cleared",
        "A cell keeps its number after the die has taken it. Look at what should be left in "
        "the cell.",
        "칸의 수를 바닥면으로 옮긴 뒤에도 그 수가 칸에 남아 있습니다. 칸에 무엇이 남아야 "
        "하는지 살펴보세요.",
        (partial(_tops, land=keeps_the_cell),),
    ),
    Mistake(
        "copy-to-cell-lost",
        "On a cell that holds 0, the bottom's number ends up in only one place, but the die "
        "and the cell should both have it. Look for a reset, or a second `if` that should be "
        "an `else`.",
        "0인 칸에서는 바닥면의 수가 주사위와 칸 양쪽에 남아야 하는데 한쪽에만 남습니다. 값을 "
        "0으로 지우거나 `else` 자리에 `if`를 쓰지 않았는지 살펴보세요.",
        (partial(_tops, land=wipes_the_bottom), partial(_tops, land=takes_the_copy_back)),
    ),
    Mistake(
        "face-overwritten",
        "Each roll loses one face, which is overwritten before it is read. Look at the first "
        "and the last assignment of your rotation.",
        "굴릴 때마다 한 면의 값이 읽기도 전에 덮어써져 사라집니다. 면을 옮기는 첫 대입과 "
        "마지막 대입을 살펴보세요.",
        tuple(partial(_tops, tip=partial(tips_in_place, first)) for first in range(4)),
    ),
    Mistake(
        "north-south-swapped",
        "Commands 3 and 4 are the wrong way round. The order is east, west, north, south, and "
        "north is towards row 0.",
        "명령 3과 4의 방향이 서로 바뀌었습니다. 순서는 동, 서, 북, 남이고 북쪽은 행 번호가 "
        "작아지는 쪽입니다.",
        (misreads(_tops, lambda command: (7 - command if command > 2 else command,)),),
    ),
)
