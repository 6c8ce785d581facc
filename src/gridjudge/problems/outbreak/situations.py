"""What can happen in an outbreak. Many choices may tie for the best, so these speak of them all."""

from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.model.situation import Situations
from gridjudge.problems.outbreak import lab_of
from gridjudge.problems.outbreak.mistakes import blocked_by_dormant, crosses_for_free
from gridjudge.problems.outbreak.rules import NEVER, Choice, Lab, arrivals, finishes


class Run(NamedTuple):
    case: Case
    lab: Lab
    finishes: dict[Choice, int]
    best: int


def run_of(case: Case) -> Run:
    lab = lab_of(case)
    seconds = finishes(lab, lab.empty)
    return Run(case, lab, seconds, min(seconds.values()))


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("there are more viruses than are chosen", "바이러스가 고를 수보다 많은")
def some_dormant(run: Run) -> bool:
    return len(run.finishes) > 1


@when("no choice reaches every empty cell", "어떻게 골라도 닿지 못하는 빈칸이 남는")
def impossible(run: Run) -> bool:
    return run.best == NEVER


@when("no cell is empty", "빈칸이 하나도 없는")
def nothing_empty(run: Run) -> bool:
    return not run.lab.empty


@when(
    "some choices reach every empty cell and others do not",
    "모든 빈칸에 닿는 조합과 닿지 못하는 조합이 함께 있는",
)
def some_choices_fail(run: Run) -> bool:
    return run.best < NEVER == max(run.finishes.values())


@when("the first M viruses are not a best choice", "앞에서부터 M개를 고른 조합이 최선이 아닌")
def first_choice_loses(run: Run) -> bool:
    return next(iter(run.finishes.values())) > run.best


@when("the best result needs the last virus chosen", "마지막 바이러스를 골라야 최선이 되는")
def last_virus_needed(run: Run) -> bool:
    best = (choice for choice, second in run.finishes.items() if second == run.best)
    return run.best < NEVER and all(run.lab.viruses[-1] in choice for choice in best)


@when("the best result needs a dormant virus crossed", "비활성 바이러스를 지나가야 최선이 되는")
def crossing_needed(run: Run) -> bool:
    return run.best < NEVER and blocked_by_dormant(run.case) != run.best


@when(
    "the answer would be smaller if crossing a dormant virus took no time",
    "비활성 바이러스를 지나는 데 시간이 들지 않는다면 답이 더 작아지는",
)
def crossing_costs(run: Run) -> bool:
    return run.best < NEVER and crosses_for_free(run.case) < run.best


@when(
    "every best choice ends with a virus still dormant",
    "어느 최선의 조합에서도 끝날 때 비활성 바이러스가 남아 있는",
)
def ends_with_dormant(run: Run) -> bool:
    return run.best < min(finishes(run.lab, run.lab.empty + run.lab.viruses).values())


@when(
    "walls cut a virus off from every empty cell",
    "벽에 막혀 어느 빈칸에도 닿지 못하는 바이러스가 있는",
)
def virus_walled_in(run: Run) -> bool:
    reached = arrivals(run.lab, run.lab.empty)
    return bool(reached) and any(virus not in reached for virus in run.lab.viruses)
