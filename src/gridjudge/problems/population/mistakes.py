"""How solutions of Population moves go wrong.

Each model is the rules with one part replaced: how unions are found, or what they are set to.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import ceil, floor
from typing import cast

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import DOWN, LEFT, RIGHT, UP, Cell, Direction, by_cell, sides, step
from gridjudge.grid.search import distances, pieces
from gridjudge.model.mistake import Mistake, Model, miscounted, off_by
from gridjudge.problems.population import MAX_ROUNDS, PROBLEM
from gridjudge.problems.population.rules import Land, Union, linked, mean, rounds, unions

# May be lazy: each union is written to the land before the next is asked for.
FindUnions = Callable[[Land, int, int], Iterable[Union]]
# What a union's cells are set to; None if they are left alone.
Share = Callable[[Union, Land], int | None]

# No program gets through a queue of this many cells in time.
_MAX_QUEUE = 10**8

_USUAL_ORDERS = (
    (UP, DOWN, LEFT, RIGHT),
    (UP, RIGHT, DOWN, LEFT),
    (DOWN, UP, RIGHT, LEFT),
    (DOWN, RIGHT, UP, LEFT),
    (RIGHT, LEFT, DOWN, UP),
    (RIGHT, DOWN, LEFT, UP),
    (LEFT, RIGHT, UP, DOWN),
)


def _start(case: Case) -> tuple[Land, int, int]:
    return by_cell(case.grid.lists()), case.numbers["L"], case.numbers["R"]


def _rounds(case: Case, find: FindUnions = unions, share: Share = mean) -> int | None:
    land, low, high = _start(case)
    for count in range(MAX_ROUNDS + 1):
        before, found = land.copy(), False
        for union in find(land, low, high):
            found = True
            if (value := share(union, land)) is not None:
                land.update(dict.fromkeys(union, value))
        if not found:
            return count
        if land == before:
            break
    return None


def _finding(find: FindUnions) -> Model:
    return partial(_rounds, find=find)


def _sharing(share: Share) -> Model:
    return partial(_rounds, share=share)


def one_union_of_all(land: Land, low: int, high: int) -> list[Union]:
    opened = [cell for cell in land if linked(cell, land, low, high)]
    return [opened] if opened else []


def touching_unions_merged(land: Land, low: int, high: int) -> list[Union]:
    return pieces(dict.fromkeys(cell for cell in land if linked(cell, land, low, high)))


def narrowed(at_low: int, at_high: int, land: Land, low: int, high: int) -> list[Union]:
    return unions(land, low + at_low, high - at_high)


def counts_unions(case: Case) -> int:
    land, low, high = _start(case)
    return sum(len(unions(each, low, high)) for each in (land, *rounds(land, low, high)))


def measured_from_first_cell(land: Land, low: int, high: int) -> Iterator[Union]:
    left = land.copy()

    def joining(first: int, cell: Cell) -> list[Cell]:
        return [s for s in sides(cell) if s in left and low <= abs(left[s] - first) <= high]

    for start in land:
        if start in left:
            union = list(distances([start], partial(joining, left[start])))
            for cell in union:
                del left[cell]
            if len(union) > 1:
                yield union


def marked_though_unlinked(
    order: tuple[Direction, ...], land: Land, low: int, high: int
) -> Iterator[Union]:
    unseen = set(land)
    for start in land:
        if start in unseen:
            unseen.remove(start)
            union = [start]
            for cell in union:
                near = [side for direction in order if (side := step(cell, direction)) in unseen]
                unseen.difference_update(near)
                union += [side for side in near if low <= abs(land[side] - land[cell]) <= high]
            if len(union) > 1:
                yield union


def linked_to_new_values(land: Land, low: int, high: int, *, restarts: bool) -> Iterator[Union]:
    """A search that takes in cells of earlier unions, and with `restarts` also starts on them."""
    seen: set[Cell] = set()
    for start in land:
        if restarts or start not in seen:
            union = list(distances([start], lambda cell: linked(cell, land, low, high)))
            seen.update(union)
            if len(union) > 1:
                yield union


def rounded(to_whole: Callable[[float], float], union: Union, land: Land) -> int:
    return cast(int, to_whole(sum(land[cell] for cell in union) / len(union)))


def mean_unless_zero(union: Union, land: Land) -> int | None:
    return mean(union, land) or None


def unions_with_a_mean(land: Land, low: int, high: int) -> list[Union]:
    return [union for union in unions(land, low, high) if mean(union, land)]


def first_cell_twice(union: Union, land: Land) -> int:
    return mean([union[0], *union], land)


def marked_on_leaving(case: Case, *, skips_repeats: bool) -> int | None:
    """A cell is queued, and added up, once by each queued neighbour that is nearer the start."""
    low, high = case.numbers["L"], case.numbers["R"]

    def weighted_mean(union: Union, land: Land) -> int | None:
        queued, left = Counter(union[:1]), set(union)
        for cell in union:
            left.remove(cell)
            for side in left.intersection(linked(cell, land, low, high)):
                queued[side] += 1 if skips_repeats else queued[cell]
        if queued.total() > _MAX_QUEUE:
            return None
        return sum(land[cell] * times for cell, times in queued.items()) // queued.total()

    return _rounds(case, share=weighted_mean)


MISTAKES = (
    Mistake(
        "touching-unions-merged",
        "Separate unions are averaged together. Two cells can each have an open border and "
        "still have a closed one between them. Look at whether you remember which borders are "
        "open, or only which cells have one.",
        "서로 다른 연합을 하나로 묶어 평균을 냅니다. 두 칸이 저마다 국경을 열었더라도 둘 "
        "사이의 국경은 닫혀 있을 수 있습니다. 어느 국경이 열렸는지가 아니라 어느 칸이 국경을 "
        "열었는지만 기록하고 있지 않은지 살펴보세요.",
        (_finding(touching_unions_merged), _finding(one_union_of_all)),
    ),
    Mistake(
        "open-bound",
        "A border stays closed when the difference is exactly L or exactly R. Look at your "
        "comparisons with the two bounds.",
        "인구 차이가 딱 L이거나 딱 R일 때 국경이 열리지 않습니다. 두 경곗값과 비교하는 "
        "부등호를 살펴보세요.",
        tuple(_finding(partial(narrowed, *ends)) for ends in ((1, 0), (0, 1), (1, 1))),
    ),
    Mistake(
        "counts-unions",
        "You count unions, but the question is about rounds, and one round can move several "
        "unions. Look at where your counter goes up.",
        "이동이 일어난 날이 아니라 연합의 수를 세고 있습니다. 하루에 여러 연합이 함께 움직일 "
        "수 있습니다. 답을 어디에서 늘리는지 살펴보세요.",
        (counts_unions,),
    ),
    miscounted(
        "counts-idle-round",
        "The last round, in which nobody moves, is counted too.",
        "아무도 이동하지 않은 마지막 날까지 세고 있습니다.",
        off_by(1, PROBLEM.answer),
    ),
    Mistake(
        "compares-with-first-cell",
        "Each neighbour is compared with the cell where the search began, not with the cell "
        "next to it. Look at which coordinates go into the difference.",
        "이웃 칸을 바로 옆 칸이 아니라 탐색을 시작한 칸과 비교합니다. 인구 차이를 구할 때 어느 "
        "좌표를 쓰는지 살펴보세요.",
        (_finding(measured_from_first_cell),),
    ),
    Mistake(
        "marks-unlinked-cell",
        "A neighbour behind a closed border is marked visited, so it cannot join a union by "
        "any other border. Look at the order of marking and of testing the difference.",
        "국경이 닫힌 이웃까지 방문 처리해서, 그 칸이 다른 국경으로도 연합에 들어가지 못합니다. "
        "방문 표시와 인구 차이 검사의 순서를 살펴보세요.",
        tuple(_finding(partial(marked_though_unlinked, order)) for order in _USUAL_ORDERS),
    ),
    Mistake(
        "links-on-new-values",
        "A cell that has already taken its union's mean is compared again in the same round, "
        "and joins a second union. Look at how long your visited marks last.",
        "이미 연합의 평균으로 바뀐 칸을 같은 날에 다시 비교해서 또 다른 연합에 넣습니다. 방문 "
        "표시가 언제까지 유지되는지 살펴보세요.",
        tuple(_finding(partial(linked_to_new_values, restarts=way)) for way in (False, True)),
    ),
    Mistake(
        "mean-not-rounded-down",
        "The fraction of a union's mean is not dropped. Look at how you divide.",
        "연합의 평균에서 소수점 아래를 버리지 않습니다. 나눗셈을 어떻게 하는지 살펴보세요.",
        tuple(
            _sharing(partial(rounded, to_whole))
            for to_whole in (round, lambda exact: floor(exact + 0.5), ceil, float)
        ),
    ),
    Mistake(
        "zero-mean-unwritten",
        "A union whose mean is 0 keeps its old values. Look at whether 0 also stands for "
        "“nothing to write” somewhere.",
        "평균이 0인 연합은 인구가 바뀌지 않습니다. 0을 ‘바꿀 값 없음’이라는 뜻으로도 쓰고 있지 "
        "않은지 살펴보세요.",
        (_sharing(mean_unless_zero), _finding(unions_with_a_mean)),
    ),
    Mistake(
        "cell-counted-twice",
        "A cell enters its union more than once, which shifts the mean. Look at the moment "
        "when each cell is marked visited, the first one of a search included.",
        "같은 칸이 연합에 두 번 이상 들어가서 평균이 달라집니다. 탐색의 첫 칸을 포함해, 칸마다 "
        "방문 표시를 언제 하는지 살펴보세요.",
        (
            _sharing(first_cell_twice),
            partial(marked_on_leaving, skips_repeats=False),
            partial(marked_on_leaving, skips_repeats=True),
        ),
    ),
)
