"""How solutions of Chicken delivery go wrong."""

from itertools import accumulate, combinations

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model.mistake import Mistake
from gridjudge.problems.chicken import game_of
from gridjudge.problems.chicken.rules import Choice, cost


def keeps_smallest_totals(case: Case) -> int:
    city, keep = game_of(case)
    return cost(city, sorted(city, key=lambda shop: sum(city[shop]))[:keep])


def opens_best_next(case: Case) -> int:
    city, keep = game_of(case)
    opened: list[Cell] = []
    for _ in range(keep):
        opened.append(min(city, key=lambda shop: cost(city, [*opened, shop])))
    return cost(city, opened)


def closes_least_missed(case: Case) -> int:
    city, keep = game_of(case)
    opened = list(city)
    while len(opened) > keep:
        opened.remove(min(opened, key=lambda shop: cost(city, set(opened) - {shop})))
    return cost(city, opened)


def sums_over_shops(case: Case) -> int:
    city, keep = game_of(case)
    return sum(sorted(map(min, city.values()))[:keep])


def carries_nearest_over(case: Case) -> int:
    city, keep = game_of(case)

    def carried(choice: Choice) -> int:
        by_house = zip(*(city[shop] for shop in choice), strict=True)
        return sum(accumulate(map(min, by_house), min))

    return min(map(carried, combinations(city, keep)))


MISTAKES = (
    Mistake(
        "greedy-choice",
        "Shops are picked or dropped one by one, each as seems best at the time. What a shop is "
        "worth depends on which others stay open; count how many choices there are in all.",
        "치킨집을 그때그때 가장 좋아 보이는 대로 하나씩 고르거나 버립니다. 치킨집의 가치는 함께 "
        "남는 치킨집에 따라 달라집니다. 고르는 방법이 모두 몇 가지인지 세어 보세요.",
        (keeps_smallest_totals, opens_best_next, closes_least_missed),
    ),
    Mistake(
        "summed-over-shops",
        "Each open shop counts its nearest house, but it is each house that counts its nearest "
        "shop. Look at which of your two loops is the outer one.",
        "치킨집마다 가장 가까운 집까지의 거리를 더합니다. 더해야 하는 것은 집마다 가장 가까운 "
        "치킨집까지의 거리입니다. 두 반복문 중 어느 쪽이 바깥에 있는지 살펴보세요.",
        (sums_over_shops,),
    ),
    Mistake(
        "nearest-not-reset",
        "A house takes over the distance of an earlier house, if that is shorter than its own. "
        "Look at where your smallest distance gets its first value.",
        "앞에서 본 집의 거리가 더 짧으면 그 거리를 다음 집에도 씁니다. 최소 거리를 어디서 "
        "초기화하는지 살펴보세요.",
        (carries_nearest_over,),
    ),
)
