"""The small inputs on which edits are tried, and how the program being edited does on them."""

from collections.abc import Container, Iterable, Iterator, Sequence
from enum import IntEnum
from itertools import islice, takewhile, zip_longest
from typing import NamedTuple

from gridjudge.engine.explain.repair.verification import drawn, is_small
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.run.variants import Bench, Finished, Run, Unfinished, Variant

DRAWN, SEED, MAX_PROBES = 300, -3, 200
# In milliseconds' worth of steps: for all the probes, for one, and for the counter-example.
BUDGET, MAX_EACH, MAX_FIRST = 300, 40, 2000
# A right program is taken to need at most so many steps for each byte of its input, and an edit
# to multiply a program's steps by at most so much.
STEPS_PER_BYTE, SLACK = 25, 4
# A program is taken to be stuck after so many times the steps of its longest run, and so many
# such inputs are kept.
STUCK_FACTOR, MAX_STUCK = 30, 12


class Fault(IntEnum):
    NONE, WRONG, UNFINISHED = range(3)


class Probe(NamedTuple):
    test: Test
    max_steps: int
    fault: Fault
    has_crashed: bool = False


def small_tests(problem: Problem, suite: Iterable[Test]) -> list[Test]:
    """Any first few of them have every size, but for the largest quarter, which comes last."""
    tests = [*islice(drawn(problem, SEED), DRAWN), *takewhile(is_small, suite)]
    light = {test.input: test for test in tests if not test.heavy}
    tests = sorted(light.values(), key=lambda test: len(test.input))
    count = len(tests) * 3 // 4
    return [test for start in range(8) for test in tests[start:count:8]] + tests[count:]


def fault_of(problem: Problem, test: Test, ending: Finished | Unfinished) -> Fault:
    if isinstance(ending, Unfinished):
        return Fault.UNFINISHED
    return Fault.NONE if problem.accepts(test, ending.output) else Fault.WRONG


def measure(
    bench: Bench, variant: Variant, problem: Problem, tests: Sequence[Test], *, may_hang: bool
) -> list[Probe]:
    """Probes of the first test, where it `may_hang`, and of as many more as the budget allows."""
    endings = list(_endings(bench, variant, tests, may_hang))
    stuck = [test for test, ending in endings if ending is Unfinished.OUT_OF_STEPS]
    tiniest = sorted(stuck, key=lambda test: len(test.input))[:MAX_STUCK]
    taken = [(len(test.input), end.steps) for test, end in endings if isinstance(end, Finished)]
    probes = []
    for test, ending in endings:
        if ending is Unfinished.OUT_OF_STEPS and test not in (tests[0], *tiniest):
            continue
        fault = fault_of(problem, test, ending)
        steps = SLACK * ending.steps if isinstance(ending, Finished) else 0
        if fault:  # It may have ended early, where a right program goes on.
            usual = max((each for size, each in taken if size <= len(test.input)), default=0)
            steps = max(steps, 2 * usual)
        least = 0 if ending is Unfinished.OUT_OF_STEPS else bench.min_steps
        steps = max(steps, _guess(test), least)
        probes.append(Probe(test, steps, fault, ending is Unfinished.CRASHED))
    return probes


def in_telling_order(probes: Sequence[Probe], lead: Probe, hard: Container[bytes]) -> list[Probe]:
    """After the lead, passing and failing inputs by turns. The `hard` ones come early."""
    rest = [probe for probe in probes if probe.test is not lead.test]
    sides = [[probe for probe in rest if bool(probe.fault) is failed] for failed in (False, True)]
    by_turns = zip_longest(*map(varied, sides))
    rest = [probe for pair in by_turns for probe in pair if probe]
    return [lead, *rest[:2], *sorted(rest[2:], key=lambda probe: probe.test.input not in hard)]


def varied(probes: Sequence[Probe]) -> list[Probe]:
    """The quickest first, but one whose answer has come up already counts as a slower one."""
    seen: dict[bytes, int] = {}
    ranks = {}
    for probe in sorted(probes, key=lambda probe: probe.max_steps):
        seen[probe.test.expected] = seen.get(probe.test.expected, 0) + 1
        ranks[probe.test.input] = seen[probe.test.expected] * probe.max_steps
    return sorted(probes, key=lambda probe: ranks[probe.test.input])


def _guess(test: Test) -> int:
    return STEPS_PER_BYTE * len(test.input)


def _endings(
    bench: Bench, variant: Variant, tests: Sequence[Test], may_hang: bool
) -> Iterator[tuple[Test, Finished | Unfinished]]:
    """A run that is out of steps is left out if it may be merely slow, going by the others."""
    first, most = tests[0], MAX_EACH * bench.speed
    steps = SLACK * _guess(first) if may_hang else MAX_FIRST * bench.speed
    [ending] = bench.run([Run(variant, first.input, steps)])
    yield first, ending
    budget, longest = BUDGET * bench.speed, ending.steps if isinstance(ending, Finished) else 0
    for start in range(1, min(len(tests), MAX_PROBES), 8):
        batch = tests[start : start + 8]
        allowed = [min(most, max(STUCK_FACTOR * longest, SLACK * _guess(test))) for test in batch]
        runs = [Run(variant, test.input, steps) for test, steps in zip(batch, allowed, strict=True)]
        for test, steps, ending in zip(batch, allowed, list(bench.run(runs)), strict=True):
            if isinstance(ending, Finished):
                budget, longest = budget - ending.steps, max(longest, ending.steps)
            elif ending is not Unfinished.CRASHED:
                budget -= steps
            is_stuck = ending is Unfinished.OUT_OF_STEPS and steps >= STUCK_FACTOR * longest
            if is_stuck or ending is Unfinished.CRASHED or isinstance(ending, Finished):
                yield test, ending
        if budget < 0:
            return
