"""What can happen as people move."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import by_cell, sides
from gridjudge.grid.search import pieces
from gridjudge.model.situation import Situations
from gridjudge.problems.population.rules import Land, Union, linked, mean, move, unions


class Run(NamedTuple):
    low: int
    high: int
    rounds: list[tuple[Land, list[Union]]]  # the land as each round finds it, and its unions
    differences: set[int]  # between neighbours, at any time


def run_of(case: Case) -> Run:
    land, low, high = by_cell(case.grid.lists()), case.numbers["L"], case.numbers["R"]
    lands, rounds = [land], []
    while found := unions(land, low, high):
        rounds.append((land, found))
        lands.append(land := move(land, found))
    borders = [(cell, side) for cell in land for side in sides(cell)[:2] if side in land]
    return Run(low, high, rounds, {abs(each[a] - each[b]) for each in lands for a, b in borders})


def _unions(run: Run) -> Iterator[tuple[Union, Land]]:
    return ((union, land) for land, found in run.rounds for union in found)


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("some border opens", "국경이 하나라도 열리는")
def moves(run: Run) -> bool:
    return bool(run.rounds)


@when("people move in two rounds or more", "인구 이동이 이틀 이상 일어나는")
def several_rounds(run: Run) -> bool:
    return len(run.rounds) > 1


@when("two neighbours differ by exactly L", "이웃한 두 나라의 인구 차이가 정확히 L인")
def differs_by_low(run: Run) -> bool:
    return run.low in run.differences


@when("two neighbours differ by exactly R", "이웃한 두 나라의 인구 차이가 정확히 R인")
def differs_by_high(run: Run) -> bool:
    return run.high in run.differences


@when("a round has several unions", "하루에 연합이 여럿 생기는")
def several_unions(run: Run) -> bool:
    return any(len(found) > 1 for _, found in run.rounds)


@when("two different unions share a side", "서로 다른 두 연합이 맞닿는")
def unions_touch(run: Run) -> bool:
    return any(len(pieces(set().union(*found))) < len(found) for _, found in run.rounds)


@when("a union has three cells or more", "세 나라 이상으로 이루어진 연합이 생기는")
def large_union(run: Run) -> bool:
    return any(len(union) > 2 for union, _ in _unions(run))


@when("open borders form a ring", "열린 국경이 고리를 이루는")
def ring(run: Run) -> bool:
    # Without a ring, a union has one border fewer than cells. Each is counted from both sides.
    return any(
        sum(len(linked(cell, land, run.low, run.high)) for cell in union) >= 2 * len(union)
        for union, land in _unions(run)
    )


@when("a union's mean is rounded down", "연합의 평균이 나누어떨어지지 않는")
def mean_rounded(run: Run) -> bool:
    return any(sum(land[cell] for cell in union) % len(union) for union, land in _unions(run))


@when("a union's mean rounds down to 0", "연합의 인구가 0이 되는")
def mean_zero(run: Run) -> bool:
    return any(mean(union, land) == 0 for union, land in _unions(run))


@when("a cell of a union has a closed border", "연합에 든 나라에 닫힌 국경도 있는")
def closed_border(run: Run) -> bool:
    return any(
        len(linked(cell, land, run.low, run.high)) < sum(side in land for side in sides(cell))
        for union, land in _unions(run)
        for cell in union
    )


@when("a cell joins a union after a round in none", "전날 연합에 들지 않았던 나라가 연합에 드는")
def joins_later(run: Run) -> bool:
    members = [set().union(*found) for _, found in run.rounds]
    return any(later - earlier for earlier, later in pairwise(members))
