"""What can happen as the shark hunts."""

from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell
from gridjudge.model.situation import Situations
from gridjudge.problems.shark import rules
from gridjudge.problems.shark.rules import SHARK, WATER, Prey, Sea, Shark, nearest_prey


class Meal(NamedTuple):
    sea: Sea  # before it, like the shark
    shark: Shark
    nearest: list[Prey]  # the one that is eaten comes first


class Run(NamedTuple):
    start: Cell
    meals: list[Meal]
    sea: Sea  # at the end, like the shark
    shark: Shark


def run_of(case: Case) -> Run:
    sea, shark = rules.sea_and_shark(case.grid.lists())
    start, meals = shark.cell, []
    for prey in rules.hunt(sea, shark):
        meals.append(Meal(sea, shark, sorted(nearest_prey(sea, shark))))
        sea, shark = sea | {prey.cell: WATER}, rules.after_meal(shark, prey.cell)
    return Run(start, meals, sea, shark)


def _equal_fish(sea: Sea, shark: Shark) -> list[Cell]:
    return [cell for cell, fish in sea.items() if fish == shark.size]


def _must_cross(meal: Meal, cells: list[Cell]) -> bool:
    """Whether every shortest way to the fish leads over one of `cells`."""
    blocked = meal.sea | dict.fromkeys(cells, meal.shark.size + 1)
    return meal.nearest[0] not in nearest_prey(blocked, meal.shark)


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("the shark eats a fish", "상어가 물고기를 먹는")
def eats(run: Run) -> bool:
    return bool(run.meals)


@when("the shark eats a second fish", "상어가 물고기를 두 마리 이상 먹는")
def eats_twice(run: Run) -> bool:
    return len(run.meals) > 1


@when("the shark eats again after it has grown", "상어가 커진 뒤에도 물고기를 먹는")
def eats_after_growing(run: Run) -> bool:
    return any(meal.shark.size > 2 for meal in run.meals)


@when("the shark grows larger than 9", "상어의 크기가 9를 넘는")
def outgrows_nine(run: Run) -> bool:
    return run.shark.size > SHARK


@when("several fish are equally near", "가장 가까운 물고기가 여럿인")
def tie(run: Run) -> bool:
    return any(len(meal.nearest) > 1 for meal in run.meals)


@when("two nearest fish tie in the topmost row", "가장 가깝고 가장 위에 있는 물고기가 여럿인")
def tie_in_row(run: Run) -> bool:
    rows = ([prey.cell[0] for prey in meal.nearest] for meal in run.meals)
    return any(each.count(each[0]) > 1 for each in rows)


@when(
    "the topmost of the nearest fish is not the leftmost",
    "가장 가까운 물고기 중 맨 위의 것과 맨 왼쪽의 것이 다른",
)
def top_before_left(run: Run) -> bool:
    columns = ([prey.cell[1] for prey in meal.nearest] for meal in run.meals)
    return any(each[0] > min(each) for each in columns)


@when("the shark must swim back over its starting cell", "상어가 처음 있던 칸을 다시 지나가야 하는")
def crosses_start(run: Run) -> bool:
    return any(_must_cross(meal, [run.start]) for meal in run.meals[1:])


@when(
    "the shark can reach a fish of its own size as soon as any smaller one",
    "크기가 같은 물고기에 더 작은 물고기보다 늦지 않게 갈 수 있는",
)
def meets_equal(run: Run) -> bool:
    return any(
        sorted(nearest_prey(sea | dict.fromkeys(_equal_fish(sea, shark), 1), shark)) != nearest
        for sea, shark, nearest in (*run.meals, Meal(run.sea, run.shark, []))
    )


@when(
    "the shark must swim past a fish of its own size", "상어가 크기가 같은 물고기를 지나가야 하는"
)
def passes_equal(run: Run) -> bool:
    return any(_must_cross(meal, _equal_fish(meal.sea, meal.shark)) for meal in run.meals)


@when("the shark must swim round a larger fish", "상어가 더 큰 물고기를 피해 돌아가야 하는")
def detour(run: Run) -> bool:
    swims = ((meal.shark.cell, *meal.nearest[0]) for meal in run.meals)
    return any(moves > abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, moves, b in swims)


@when("a smaller fish is left out of reach", "더 작은 물고기가 남았는데 갈 수 없는")
def out_of_reach(run: Run) -> bool:
    return any(WATER < fish < run.shark.size for fish in run.sea.values())
