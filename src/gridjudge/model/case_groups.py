"""Which cases share an input, and in what order, so that whatever one leaves behind shows.

A *tiny* case takes next to no time. A group has tiny cases and at most one other, or else just two
cases. So a program that passes each case by itself passes the group in twice the time.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.model.generation import (
    SMALL_SIDE,
    hunting_cases,
    large_case,
    sizes_up_to,
    suite_cases,
)
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.rng import Rng
from gridjudge.model.testcase import Test

Group = Sequence[Test]

# Two cases of more cells than this could need more memory together than the limit allows.
MAX_PAIRED_CELLS = 100_000
# The answers at which a program is apt to leave its loop early.
_SPECIAL_ANSWERS = (b"", b"0\n", b"-1\n")
# The suite has so many tests for each order that it is after, and puts so many tiny cases in one.
_EACH_ORDER, _TINY_IN_A_TEST = 2, 4


class _Sized(NamedTuple):
    test: Test
    cells: int
    is_tiny: bool


def generated_seeds(problem: GridProblem, seed: int) -> list[int]:
    """The seed of each case that `generate` prints."""
    rng = Rng(problem.name, "cases", seed)
    return [rng.between(0, 999_999) for _ in range(rng.between(2, 4))]


def suite_groups(problem: GridProblem) -> Iterator[tuple[str, Group]]:
    """Every case of the single suite, in fewer tests. Only tiny ones come up more than once."""
    cases = (_sized(problem, case, name) for name, case in suite_cases(problem))
    tiny, others = list[_Sized](), list[_Sized]()
    for each in cases:
        if each.cells > _tiny_cells(problem):
            others.append(each)
            break
        (tiny if each.is_tiny else others).append(each)
    tests = [each.test for each in tiny] or problem.examples()
    for group in _telling_orders(tests):
        yield _name(group), group
    shuffled = Rng(problem.name, "groups").shuffled(tests)
    for start in range(0, len(shuffled), _TINY_IN_A_TEST):
        group = shuffled[start : start + _TINY_IN_A_TEST]
        yield _name(group), group
    yield "ten-cases", list(islice(cycle(tests), 10))
    for group in _with_company(chain(others, cases), cycle(shuffled)):
        yield _name(group), group


def hunting_groups(problem: GridProblem, seed: int, batch: int) -> list[Group]:
    """The single hunt's batch, dealt into groups. The shortest come first."""
    rng = Rng(problem.name, "groups", seed, batch)
    waiting = rng.shuffled(_sized(problem, case) for case in hunting_cases(problem, seed, batch))
    groups = []
    while waiting:
        group, wanted = [waiting.pop()], rng.pick((1, 2, 2, 2, 2, 3, 4))
        if wanted == 2 and rng.chance(0.25):
            group *= 2
        while waiting and len(group) < wanted and _may_share([*group, waiting[-1]]):
            group.append(waiting.pop())
        groups.append([each.test for each in group])
    return sorted(groups, key=lambda group: sum(len(test.input) for test in group))


def large_group(problem: GridProblem, seed: int, index: int) -> Group:
    """In turn: before a tiny case, before another large one, after a tiny one, and twice."""
    rng = Rng(problem.name, "large groups", seed, index)
    large = _sized(problem, large_case(problem, seed, index))
    small = _sized(problem, rng.pick(hunting_cases(problem, seed, index % 4)))
    if index % 4 == 1:
        group = [large, _sized(problem, large_case(problem, seed, -index))]
    else:
        group = {0: [large, small], 2: [small, large], 3: [large, large]}[index % 4]
    return [each.test for each in (group if _may_share(group) else [large, small])]


def _sized(problem: GridProblem, case: Case, name: str = "") -> _Sized:
    test, cells = problem.test(case, name), len(case.grid.cells)
    return _Sized(test, cells, cells <= _tiny_cells(problem) and not test.heavy)


def _tiny_cells(problem: GridProblem) -> int:
    """Where even the largest grid is small, the work grows steeply with the cells."""
    layout = problem.layout
    rows, columns = sizes_up_to(layout, SMALL_SIDE)[0]
    return max(rows * columns, min(SMALL_SIDE**2, layout.height.high * layout.width.high // 4))


def _may_share(group: Sequence[_Sized]) -> bool:
    if sum(not each.is_tiny for each in group) <= 1:
        return True
    return len(group) == 2 and min(each.cells for each in group) <= MAX_PAIRED_CELLS


def _telling_orders(tests: list[Test]) -> Iterator[Group]:
    """From tiny tests, of which the smallest come first."""
    special = [test for test in tests if test.expected in _SPECIAL_ANSWERS]
    ordinary = [test for test in tests if test.expected not in _SPECIAL_ANSWERS] or tests
    by_answer = sorted(ordinary, key=lambda test: (len(test.expected), test.expected))
    groups: list[Group] = [[ordinary[0]], [tests[-1]]]
    for turn in range(min(_EACH_ORDER, len(ordinary))):
        small, large = ordinary[turn], ordinary[-1 - turn]
        low, high = by_answer[turn], by_answer[-1 - turn]
        groups += [large, large], [large, small, large], [high, low, high]
        # Each special answer, after the least work and after the most.
        for answer in _SPECIAL_ANSWERS:
            if alike := [test for test in special if test.expected == answer]:
                groups.append([alike[-turn], large, alike[-turn], small])
    return iter(dict.fromkeys(map(tuple, groups)))


def _with_company(cases: Iterator[_Sized], tiny: Iterator[Test]) -> Iterator[Group]:
    """By turns: one between two tiny cases, and pairs in either order.

    A heavy case is never paired, since CPython would lose its partner with it.
    """
    waiting: Test | None = None
    turns = cycle(("between", "rising", "falling"))
    turn = next(turns)
    for test, cells, _ in cases:
        if test.heavy or cells > MAX_PAIRED_CELLS:
            yield [next(tiny), test, next(tiny)]
        elif turn == "between":
            yield [next(tiny), test, next(tiny)]
            turn = next(turns)
        elif waiting:
            yield [waiting, test] if turn == "rising" else [test, waiting]
            waiting, turn = None, next(turns)
        else:
            waiting = test
    if waiting:
        yield [next(tiny), waiting, next(tiny)]


def _name(group: Group) -> str:
    return "+".join(test.name for test in group)
