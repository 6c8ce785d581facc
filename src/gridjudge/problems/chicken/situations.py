"""What can be so in a city. Several choices may tie for the best, so these speak of all of them."""

from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.model.situation import Situations
from gridjudge.problems.chicken import game_of
from gridjudge.problems.chicken.rules import HOUSE, Choice, City, cost, costs


class Run(NamedTuple):
    size: int
    houses: int
    city: City
    keep: int
    least: int
    best: list[Choice]


def run_of(case: Case) -> Run:
    city, keep = game_of(case)
    tried = costs(city, keep)
    least = min(tried.values())
    best = [choice for choice in tried if tried[choice] == least]
    return Run(case.grid.rows, case.grid.cells.tolist().count(HOUSE), city, keep, least, best)


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("a shop has to close", "문을 닫아야 하는 치킨집이 있는")
def some_close(run: Run) -> bool:
    return run.keep < len(run.city)


@when("there is more than one house", "집이 둘 이상인")
def several_houses(run: Run) -> bool:
    return run.houses > 1


@when("there is more than one shop", "치킨집이 둘 이상인")
def several_shops(run: Run) -> bool:
    return len(run.city) > 1


@when("there are more than N houses", "집이 N개보다 많은")
def many_houses(run: Run) -> bool:
    return run.houses > run.size


@when("the least cost needs the input's first shop", "입력의 첫 치킨집을 남겨야 최선이 되는")
def needs_first(run: Run) -> bool:
    return all(min(run.city) in choice for choice in run.best)


@when("the least cost needs the input's last shop", "입력의 마지막 치킨집을 남겨야 최선이 되는")
def needs_last(run: Run) -> bool:
    return all(max(run.city) in choice for choice in run.best)


@when("keeping the first M shops is not best", "앞에서부터 M개를 남기는 것이 최선이 아닌")
def first_choice_loses(run: Run) -> bool:
    return cost(run.city, list(run.city)[: run.keep]) > run.least


@when(
    "the least cost is more than it would be with every shop open",
    "치킨집을 모두 남길 때보다 답이 커지는",
)
def closing_costs(run: Run) -> bool:
    return run.least > cost(run.city, run.city)


@when("fewer than M shops would do as well", "M개보다 적게 남겨도 답이 같은")
def shop_to_spare(run: Run) -> bool:
    fewer = (set(choice) - {shop} for choice in run.best for shop in choice)
    return run.keep > 1 and any(cost(run.city, shops) == run.least for shops in fewer)


@when(
    "a shop that would be best on its own is in no best choice of M",
    "하나만 남긴다면 가장 좋았을 치킨집이 최선의 M개에는 들지 못하는",
)
def best_alone_closes(run: Run) -> bool:
    least_alone = min(map(sum, run.city.values()))
    best_alone = (shop for shop in run.city if sum(run.city[shop]) == least_alone)
    return any(all(shop not in choice for choice in run.best) for shop in best_alone)
