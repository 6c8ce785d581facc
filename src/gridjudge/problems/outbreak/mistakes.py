"""How solutions of Laboratory 3 go wrong."""

from collections import deque
from functools import partial

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, sides
from gridjudge.grid.search import distances, within
from gridjudge.model.mistake import Mistake
from gridjudge.problems.outbreak import lab_of
from gridjudge.problems.outbreak.rules import NEVER, Lab, arrivals, earliest, finishes


def awaits_dormant(case: Case, *, required: bool, timed: bool, zero_if_full: bool) -> int:
    """Dormant viruses may be `required` to wake, and those that do may be `timed`."""
    lab = lab_of(case)
    if zero_if_full and not lab.empty:
        return 0
    of_empty = finishes(lab, lab.empty)
    of_required = finishes(lab, lab.empty + lab.viruses) if required else of_empty
    done = (choice for choice, second in of_required.items() if second < NEVER)
    seconds = (max(arrivals(lab, each).values()) if timed else of_empty[each] for each in done)
    return min(seconds, default=-1)


def _round_dormant(lab: Lab, active: list[Cell]) -> dict[Cell, int]:
    return distances(active, within(set(lab.empty)))


def _through_dormant_at_once(lab: Lab, active: list[Cell]) -> dict[Cell, int]:
    cost = dict.fromkeys(lab.empty, 1) | dict.fromkeys(lab.viruses, 0)
    arrival, queue = dict.fromkeys(active, 0), deque(active)
    while queue:
        cell = queue.popleft()
        for side in sides(cell):
            if side in cost and side not in arrival:
                arrival[side] = arrival[cell] + cost[side]
                (queue.append if cost[side] else queue.appendleft)(side)
    return arrival


def blocked_by_dormant(case: Case) -> int:
    lab = lab_of(case)
    return earliest(finishes(lab, lab.empty, _round_dormant).values())


def crosses_for_free(case: Case) -> int:
    lab = lab_of(case)
    return earliest(finishes(lab, lab.empty, _through_dormant_at_once).values())


MISTAKES = (
    Mistake(
        "dormant-awaited",
        "Dormant viruses count towards the finish: the clock waits for them, or a choice fails "
        "for missing one. Only the empty cells matter; look at which cells you check at the end.",
        "비활성 바이러스도 끝나는 조건에 넣습니다. 깨어날 때까지 시간을 세거나, 닿지 못하면 실패로 "
        "봅니다. 중요한 것은 빈칸뿐입니다. 마지막에 어느 칸들을 검사하는지 살펴보세요.",
        tuple(
            partial(awaits_dormant, required=required, timed=timed, zero_if_full=zero_if_full)
            for required, timed in ((False, True), (True, True), (True, False))
            for zero_if_full in (False, True)
        ),
    ),
    Mistake(
        "dormant-as-wall",
        "The virus never passes through a dormant one. Look at which cells your search may enter.",
        "바이러스가 비활성 바이러스가 있는 칸을 지나가지 못합니다. 탐색이 어떤 칸에 들어갈 수 "
        "있는지 살펴보세요.",
        (blocked_by_dormant,),
    ),
    Mistake(
        "dormant-crossed-free",
        "Crossing a dormant virus takes no time. It takes a second, like any cell; look at the "
        "time that you give to such a cell.",
        "비활성 바이러스가 있는 칸을 지날 때 시간이 흐르지 않습니다. 그 칸도 1초가 걸립니다. 그런 "
        "칸에 어떤 시각을 적는지 살펴보세요.",
        (crosses_for_free,),
    ),
)
