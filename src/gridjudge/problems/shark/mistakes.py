"""How solutions of Baby shark go wrong."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import DOWN, LEFT, RIGHT, UP, Cell, Direction, step
from gridjudge.grid.search import Moves, distances, waves
from gridjudge.model.mistake import Mistake, Model
from gridjudge.problems.shark import rules
from gridjudge.problems.shark.rules import SHARK, WATER, Prey, Sea, Shark

Choose = Callable[[Sea, Shark], Prey | None]


class _Ending(NamedTuple):
    seconds: int
    sea: Sea
    shark: Shark


def _by_the_rules(sea: Sea, shark: Shark) -> Prey | None:
    return min(rules.nearest_prey(sea, shark), default=None)


def _hunt(
    sea: Sea,
    shark: Shark,
    choose: Choose = _by_the_rules,
    grow: Callable[[Shark, Cell], Shark] = rules.after_meal,
) -> _Ending:
    seconds = 0
    while prey := choose(sea, shark):
        seconds += prey.distance
        sea[prey.cell], shark = WATER, grow(shark, prey.cell)
    return _Ending(seconds, sea, shark)


def _start(case: Case) -> tuple[Sea, Shark]:
    return rules.sea_and_shark(case.grid.lists())


def _choosing(choose: Choose) -> Model:
    return lambda case: _hunt(*_start(case), choose).seconds


def _first_wave(sea: Sea, start: Cell, moves: Moves, largest: int) -> list[Prey]:
    """The nearest fish up to the `largest` size, in the order in which a search meets them."""
    for distance, wave in enumerate(waves([start], moves)):
        if found := [Prey(distance, cell) for cell in wave if WATER < sea[cell] <= largest]:
            return found
    return []


def _edible(sea: Sea, shark: Shark) -> list[Cell]:
    return [cell for cell, fish in sea.items() if WATER < fish < shark.size]


def takes_first_found(order: Sequence[Direction], sea: Sea, shark: Shark) -> Prey | None:
    def moves(cell: Cell) -> list[Cell]:
        near = [step(cell, direction) for direction in order]
        return [side for side in near if side in sea and sea[side] <= shark.size]

    return next(iter(_first_wave(sea, shark.cell, moves, shark.size - 1)), None)


def prefers_left_to_top(sea: Sea, shark: Shark) -> Prey | None:
    return min(rules.nearest_prey(sea, shark), key=lambda prey: prey.cell[::-1], default=None)


def leaves_nine_behind(case: Case) -> int:
    sea, shark = _start(case)
    return _hunt(sea | {shark.cell: SHARK}, shark).seconds


def eats_own_nine(case: Case) -> int | None:
    """The 9 moves with the shark, which at size 10 finds it no distance away, again and again."""
    seconds, _, shark = _hunt(*_start(case))
    return seconds if shark.size <= SHARK else None


def misjudges_equal_fish(margin: int, sea: Sea, shark: Shark) -> Prey | None:
    """It has one limit, its size plus `margin`, both for passing a fish and for eating it."""
    largest = shark.size + margin
    return min(_first_wave(sea, shark.cell, rules.swims(sea, largest), largest), default=None)


def keeps_counting_meals(case: Case) -> int:
    def grow(shark: Shark, cell: Cell) -> Shark:
        return rules.after_meal(shark, cell)._replace(meals=shark.meals + 1)

    return _hunt(*_start(case), grow=grow).seconds


def measures_straight(checks_way: bool, sea: Sea, shark: Shark) -> Prey | None:
    (row, column), cells = shark.cell, _edible(sea, shark)
    if checks_way:
        reachable = distances([shark.cell], rules.swims(sea, shark.size))
        cells = [cell for cell in cells if cell in reachable]
    return min((Prey(abs(r - row) + abs(c - column), (r, c)) for r, c in cells), default=None)


def waits_for_unreachable(case: Case) -> int | None:
    seconds, sea, shark = _hunt(*_start(case))
    return None if _edible(sea, shark) else seconds


MISTAKES = (
    Mistake(
        "ties-by-search-order",
        "The shark eats the first fish that your search meets, but no order of directions "
        "always meets the topmost, leftmost one first. Look at what you do when several fish "
        "are equally near.",
        "탐색에서 처음 만난 물고기를 바로 먹습니다. 방향 순서를 어떻게 정해도 가장 위, 가장 "
        "왼쪽 물고기를 늘 먼저 만나지는 못합니다. 거리가 같은 물고기가 여럿일 때 어떻게 "
        "고르는지 살펴보세요.",
        (
            _choosing(partial(takes_first_found, (UP, LEFT, RIGHT, DOWN))),
            _choosing(partial(takes_first_found, (UP, LEFT, DOWN, RIGHT))),
            _choosing(partial(takes_first_found, (UP, DOWN, LEFT, RIGHT))),
            _choosing(partial(takes_first_found, (UP, RIGHT, DOWN, LEFT))),
        ),
    ),
    Mistake(
        "ties-left-before-top",
        "Among fish that are equally near, the leftmost is preferred to the topmost. Look at "
        "which of your two coordinates is the row, and which you compare first.",
        "거리가 같은 물고기 가운데 위쪽보다 왼쪽을 먼저 고릅니다. 두 좌표 중 어느 것이 행인지, "
        "어느 것을 먼저 비교하는지 살펴보세요.",
        (_choosing(prefers_left_to_top),),
    ),
    Mistake(
        "nine-left-in-grid",
        "The shark's 9 stays in the grid and acts as a fish: it blocks the way, and a shark "
        "that has grown past 9 eats it. Look at what the shark's own cell holds.",
        "상어를 뜻하는 9가 격자에 남아 물고기처럼 길을 막거나, 9보다 커진 상어의 먹이가 "
        "됩니다. 상어가 있던 칸에 어떤 값이 남는지 살펴보세요.",
        (leaves_nine_behind, eats_own_nine),
    ),
    Mistake(
        "eats-equal-fish",
        "The shark eats fish of its own size, which it may only swim past. Look at the "
        "comparison that decides what is food.",
        "크기가 같은 물고기까지 먹습니다. 크기가 같으면 지나갈 수만 있습니다. 먹이인지 가리는 "
        "부등호를 살펴보세요.",
        (_choosing(partial(misjudges_equal_fish, 0)),),
    ),
    Mistake(
        "blocked-by-equal-fish",
        "Fish of the shark's own size block its way, though it may swim past them. Look at "
        "the comparison that decides which cells it can enter.",
        "크기가 같은 물고기에 길이 막힙니다. 크기가 같으면 먹지는 못해도 지나갈 수 있습니다. "
        "들어갈 수 있는 칸인지 가리는 부등호를 살펴보세요.",
        (_choosing(partial(misjudges_equal_fish, -1)),),
    ),
    Mistake(
        "meals-not-reset",
        "After it first grows, the shark grows with every meal. Look at what happens to your "
        "count of meals when it grows.",
        "상어가 한 번 커진 뒤로는 먹을 때마다 커집니다. 커질 때 먹은 물고기 수를 어떻게 하는지 "
        "살펴보세요.",
        (keeps_counting_meals,),
    ),
    Mistake(
        "manhattan-distance",
        "Distances ignore the larger fish that the shark must swim round. Look at whether you "
        "take them from a search or from the coordinates.",
        "큰 물고기를 돌아가야 하는 것을 거리에 반영하지 않았습니다. 거리를 탐색으로 구하는지, "
        "좌표의 차로 구하는지 살펴보세요.",
        tuple(_choosing(partial(measures_straight, checks_way)) for checks_way in (False, True)),
    ),
    Mistake(
        "unreachable-fish-unhandled",
        "The hunt does not end properly when small fish remain but larger ones shut them off. "
        "Look at what your loop does when a search finds nothing.",
        "작은 물고기가 남았지만 큰 물고기에 막혀 갈 수 없을 때 제대로 끝나지 않습니다. "
        "탐색에서 먹이를 찾지 못했을 때 반복문이 어떻게 되는지 살펴보세요.",
        (waits_for_unreachable,),
    ),
)
