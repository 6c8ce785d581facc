"""How solutions of Ramps go wrong.

Most learners walk along a road and mark the cells under each ramp. The models walk likewise, each
with one `Variant` that differs from the rules.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from itertools import pairwise, product
from typing import NamedTuple

from gridjudge.grid.case import Case, Rows
from gridjudge.grid.geometry import transposed
from gridjudge.model.mistake import Mistake, Model
from gridjudge.problems.ramps.rules import Road, passable, ramp_for, roads, steps

ANY = 10**9


class Variant(NamedTuple):
    # How many cells a ramp may hang over each end of the road. At -1 it must stay off the last.
    overhang: tuple[int, int] = (0, 0)
    # Whether a cell before the start is read from the end, as a negative index is in Python.
    wraps: bool = False
    # The rises that are given a ramp, and those that are walked over without one.
    ramped: range = range(-1, 2)
    ignored: range = range(0)
    # The cells that get a mark, out of those under a ramp.
    marked: slice = slice(None)
    # Whether a ramp that fails half-way leaves marks behind.
    marks_as_it_goes: bool = False
    # Whether the cells under a downward ramp are stepped over unseen.
    jumps: bool = False
    shortest_descent: int = 1


def _walk(
    variant: Variant, road: Road, length: int, marks: set[Hashable], names: Sequence[Hashable]
) -> bool:
    """Whether `road` passes. Its cells go into `marks` by their `names`."""
    resume = 0
    for step in steps(road):
        rise = road[step] - road[step - 1]
        if step < resume or (rise in variant.ignored and rise not in variant.ramped):
            continue
        if rise not in variant.ramped:
            return False
        ramp = ramp_for(step, road, length if rise > 0 else max(length, variant.shortest_descent))
        fits = -ramp.start <= variant.overhang[0] and ramp.stop - len(road) <= variant.overhang[1]
        outwards = ramp[::-1] if rise > 0 else ramp
        cells = [cell for cell in outwards if cell < len(road) and (cell >= 0 or variant.wraps)]
        if unseen := variant.jumps and rise < 0:
            resume = ramp.stop
        for cell in cells:
            level = unseen or road[cell] == road[cells[0]]
            if not level or names[cell] in marks:
                return False
            if variant.marks_as_it_goes:
                marks.add(names[cell])
        if not fits:
            return False
        marks.update(names[cell] for cell in cells[variant.marked])
    return True


def _walking(variant: Variant) -> Model:
    def model(case: Case) -> int:
        length, cells = case.numbers["L"], range(case.grid.rows)
        return sum(_walk(variant, road, length, set(), cells) for road in roads(case.grid.lists()))

    return model


def _judging(passes: Callable[[Road, int], bool]) -> Model:
    return lambda case: sum(passes(road, case.numbers["L"]) for road in roads(case.grid.lists()))


def descends_while_owing(road: Road, length: int) -> bool:
    """One counter of free cells, which a downward step resets without looking at it."""
    free = 1
    for before, height in pairwise(road):
        if abs(height - before) > 1 or (height > before and free < length):
            return False
        free = free + 1 if height == before else 1 if height > before else 1 - length
    return free >= 0


def keeps_marks(variant: Variant, case: Case, *, whole_grid: bool, alternates: bool) -> int:
    """One set of marks serves all roads: a mark for each cell of the `whole_grid`, or of a road.

    Rows come before columns, unless the program `alternates` between them.
    """
    grid, side = case.grid.lists(), case.grid.rows
    names = [[(r * whole_grid, c) for c in range(side)] for r in range(side)]
    named = list(
        zip(roads(grid), names + (transposed(names) if whole_grid else names), strict=True)
    )
    order = sorted(range(2 * side), key=lambda index: index % side if alternates else index)
    marks: set[Hashable] = set()
    return sum(_walk(variant, named[i][0], case.numbers["L"], marks, named[i][1]) for i in order)


def one_direction(turn: Callable[[Rows], Rows], times: int, case: Case) -> int:
    return times * sum(passable(road, case.numbers["L"]) for road in turn(case.grid.lists()))


MISTAKES = (
    Mistake(
        "ramps-overlap",
        "In a valley, the ramp down and the ramp up are laid on the same cells. Look at "
        "whether you remember which cells already carry a ramp.",
        "골짜기에서 내려가는 경사로와 올라가는 경사로를 같은 칸에 겹쳐 놓습니다. 이미 경사로를 "
        "놓은 칸을 기억하고 있는지 살펴보세요.",
        (_walking(Variant(marked=slice(0))),),
    ),
    Mistake(
        "ramp-off-the-road",
        "A road passes although a ramp would stick out past its end. Look at what happens when "
        "a step is fewer than L cells from either end.",
        "경사로가 길 밖으로 튀어나오는데도 지나갈 수 있다고 판단합니다. 단차에서 길 끝까지 "
        "L칸이 안 될 때 어떻게 되는지 살펴보세요.",
        (
            *(_walking(Variant(overhang=ends)) for ends in ((0, ANY), (ANY, 0), (ANY, ANY))),
            *(_walking(Variant(overhang=ends)) for ends in ((0, 1), (1, 0))),
            _walking(Variant(overhang=(ANY, 0), wraps=True)),
        ),
    ),
    Mistake(
        "edge-ramp-refused",
        "A ramp that ends exactly at the end of the road is refused, although it fits. Look at "
        "your bounds check, or at what your count of level cells starts from.",
        "길 끝에 딱 맞게 놓이는 경사로를 놓을 수 없다고 판단합니다. 범위 검사의 부등호나, "
        "평평한 칸을 세는 변수의 초깃값을 살펴보세요.",
        tuple(_walking(Variant(overhang=ends)) for ends in ((0, -1), (-1, 0), (-1, -1))),
    ),
    Mistake(
        "ramp-on-uneven-cells",
        "A downward ramp is laid although the height changes again underneath it. Look at what "
        "you check about the L cells after a step down.",
        "내려가는 경사로 밑에서 높이가 또 바뀌는데도 경사로를 놓습니다. 한 칸 내려간 뒤의 "
        "L칸에서 무엇을 확인하는지 살펴보세요.",
        (_walking(Variant(jumps=True)), _judging(descends_while_owing)),
    ),
    Mistake(
        "steep-step-accepted",
        "A road passes although its height changes by 2 or more at once. Look at what you do "
        "with such a step, going up and going down.",
        "높이가 한 번에 2 이상 바뀌는 길도 지나갈 수 있다고 판단합니다. 올라갈 때와 내려갈 때 "
        "각각 그런 단차를 어떻게 처리하는지 살펴보세요.",
        tuple(
            _walking(variant)
            for rises in (range(-9, 10), range(-1, 10), range(-9, 2), range(-2, 3))
            for variant in (Variant(ramped=rises), Variant(ignored=rises))
        ),
    ),
    Mistake(
        "marks-carried-over",
        "Ramps laid on one road get in the way of a later road, although each road is judged "
        "on its own. Look at when you clear your marks.",
        "길은 하나씩 따로 판단해야 하는데, 앞선 길에 놓은 경사로가 다음 길을 막습니다. 경사로 "
        "표시를 언제 초기화하는지 살펴보세요.",
        tuple(
            partial(keeps_marks, Variant(marks_as_it_goes=eager), whole_grid=grid, alternates=turns)
            for eager, grid, turns in product((False, True), repeat=3)
        ),
    ),
    Mistake(
        "one-direction-only",
        "Only the rows are judged, or only the columns. Look at how you read the roads that "
        "run the other way.",
        "가로 길과 세로 길 가운데 한쪽만 확인합니다. 나머지 방향의 길을 어떻게 읽는지 살펴보세요.",
        tuple(
            partial(one_direction, turn, times) for turn in (list, transposed) for times in (1, 2)
        ),
    ),
    Mistake(
        "length-one-mishandled",
        "Your answers are wrong only when L = 1, where the cell next to a step is the whole "
        "ramp. Look at whether that first cell is counted and marked like the others.",
        "L = 1일 때만 틀립니다. 이때는 단차 바로 옆의 한 칸이 경사로 전체입니다. 그 첫 칸도 "
        "다른 칸처럼 세고 표시하는지 살펴보세요.",
        (_walking(Variant(marked=slice(1, None))), _walking(Variant(shortest_descent=2))),
    ),
)
