"""What can happen among the trees."""

from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.model.situation import Situations
from gridjudge.problems.trees import land_of
from gridjudge.problems.trees.rules import SEEDING_EVERY, Plot, Trees, living_after, number_of


class Spring(NamedTuple):
    """How one spring ended on one cell. The survivors are a year older by then."""

    survivors: Trees
    dead: Trees
    food: int


class Run(NamedTuple):
    case: Case
    springs: list[Spring]
    living: int

    def parents(self) -> Trees:
        trees = (each for spring in self.springs for each in spring.survivors)
        has_room = self.case.grid.rows > 1
        return [(age, count) for age, count in trees if has_room and age % SEEDING_EVERY == 0]


def run_of(case: Case) -> Run:
    springs = []

    class Watched(Plot):
        def spring(self) -> None:
            super().spring()
            if self.trees or self.dead:
                springs.append(Spring(self.trees.copy(), self.dead, self.food))

    return Run(case, springs, living_after(case.numbers["K"], land_of(case, Watched)))


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("a tree starves", "나무가 굶어 죽는")
def starves(run: Run) -> bool:
    return any(spring.dead for spring in run.springs)


@when("a seedling is born", "묘목이 생기는")
def seeds(run: Run) -> bool:
    return bool(run.parents())


@when("no tree is left", "나무가 하나도 남지 않는")
def dies_out(run: Run) -> bool:
    return run.living == 0


@when("a tree finds exactly its age in food", "남은 양분이 나무의 나이와 똑같은")
def exactly_enough(run: Run) -> bool:
    return any(spring.survivors and spring.food == 0 for spring in run.springs)


@when(
    "a tree starves while a younger one on its cell eats",
    "한 칸에서 어린 나무는 먹고 더 나이 든 나무는 굶는",
)
def younger_eats(run: Run) -> bool:
    return any(fed and dead and fed[0][0] - 1 < dead[-1][0] for fed, dead, _ in run.springs)


@when("only some of a cell's trees of one age starve", "한 칸의 동갑 나무 중 일부만 굶는")
def age_is_split(run: Run) -> bool:
    return any(fed and dead and fed[-1][0] - 1 == dead[0][0] for fed, dead, _ in run.springs)


@when("several trees starve on one cell in one spring", "한 칸에서 여러 그루가 같은 봄에 굶는")
def several_starve(run: Run) -> bool:
    return any(number_of(spring.dead) > 1 for spring in run.springs)


@when("a tree starves at an age that is a multiple of 5", "나이가 5의 배수인 나무가 굶는")
def starves_at_seeding_age(run: Run) -> bool:
    return any(age % SEEDING_EVERY == 0 for spring in run.springs for age, _ in spring.dead)


@when("a tree of age 10 or more leaves seedlings", "10살 이상인 나무가 번식하는")
def seeds_again(run: Run) -> bool:
    return any(age > SEEDING_EVERY for age, _ in run.parents())


@when("a given tree has x ≠ y", "x와 y가 다른 나무가 주어지는")
def off_the_diagonal(run: Run) -> bool:
    return any(x != y for x, y, _ in run.case.records)
