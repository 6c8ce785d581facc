"""Every choice of walls, tried in one flood.

Idea: number the choices, and let a set of choices be one long integer with a bit for each. A cell
then holds not "infected or not" but the set of choices under which it is infected, and a single
`|` or `&` moves the virus in all the trials at once. Python's integers do that at the speed of C,
so this module needs no compiling.

Invariant: a bit is set in a cell only if, in that trial, a path of unwalled cells leads there from
a virus; and a cell is in the queue whenever it has bits that it has not offered to its neighbours.

Cost: F free cells give about F³/6 choices. A cell holds two such sets, and is visited a few times.
"""

from collections import deque
from functools import cache
from math import comb
from typing import NamedTuple

from gridjudge.grid.geometry import Cell, sides
from gridjudge.problems.lab.rules import NEW_WALLS, Lab

_USUAL_CELLS = 64


class Plan(NamedTuple):
    safe: int
    walls: list[Cell]


class Trials(NamedTuple):
    """Sets of trials: all of them, and for each free cell those that build a wall on it."""

    every: int
    walling: dict[Cell, int]


def best_plan(lab: Lab) -> Plan:
    return best_of(lab, all_trials(lab.free, NEW_WALLS))


def all_trials(free: list[Cell], walls: int) -> Trials:
    every = (1 << comb(len(free), walls)) - 1
    holding = _usual_choices(walls) if len(free) <= _USUAL_CELLS else _choices(len(free), walls)
    return Trials(every, {cell: holding[index] & every for index, cell in enumerate(free)})


def best_of(lab: Lab, trials: Trials) -> Plan:
    """The first of the trials that leave the most cells safe."""
    scores: list[int] = []
    for cell, infected in _flood(lab, trials).items():
        _add_one(scores, trials.every & ~(infected | trials.walling[cell]))
    safe, leaders = 0, trials.every
    for digit in reversed(scores):
        ahead = leaders & digit
        safe = 2 * safe + bool(ahead)
        leaders = ahead or leaders
    first = leaders & -leaders
    return Plan(safe, [cell for cell, walling in trials.walling.items() if walling & first])


def _flood(lab: Lab, trials: Trials) -> dict[Cell, int]:
    """For each free cell, the trials in which the virus reaches it."""
    infected = dict.fromkeys(lab.free, 0)
    queue = deque(lab.viruses)
    waiting = set(queue)
    while queue:
        cell = queue.popleft()
        waiting.remove(cell)
        arriving = infected.get(cell, trials.every)
        for side in sides(cell):
            if side in infected:
                grown = infected[side] | arriving ^ (arriving & trials.walling[side])
                if grown != infected[side]:
                    infected[side] = grown
                    if side not in waiting:
                        waiting.add(side)
                        queue.append(side)
    return infected


def _add_one(scores: list[int], trials: int) -> None:
    """Add 1 to the score of each of `trials`. `scores[k]` holds binary digit k of every score."""
    carry = trials
    for place, digit in enumerate(scores):
        scores[place], carry = digit ^ carry, digit & carry
        if not carry:
            return
    scores.append(carry)


def _choices(items: int, size: int) -> list[int]:
    """For each item, the choices of `size` items that hold it.

    Choices are numbered by their last item first, so those among fewer items come first, and one
    table serves every smaller lab.
    """
    if size == 0:
        return [0] * items
    smaller, holding = _choices(items, size - 1), list[int]()
    for last in range(items):
        start, ending_here = comb(last, size), (1 << comb(last, size - 1)) - 1
        for item in range(last):
            holding[item] |= (smaller[item] & ending_here) << start
        holding.append(ending_here << start)
    return holding


@cache
def _usual_choices(size: int) -> list[int]:
    return _choices(_USUAL_CELLS, size)
