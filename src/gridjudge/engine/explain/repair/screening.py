"""Trying many edits on a few small inputs, and dropping each as soon as it has lost."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from gridjudge.engine.judge.submission import Result, Verdict
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.run.variants import UNEDITED, Run, Unfinished, Variants

# Steps are allowed in powers of this, so many of them for a small input and for the failing one.
GROWTH, LEVELS, LEVELS_FOR_FAILURE = 4, 4, 9
# How many inputs are kept on which the program crashes or is stuck.
MAX_UNFINISHED = 16
# An edit that does not mend everything is measured on so many inputs, and may break so many.
SCORED, MAX_BROKEN = 32, 1
# What a run counts against a variant.
RIGHT, WRONG, UNFINISHED = 0, 1, 2


class Probe(NamedTuple):
    test: Test
    max_steps: int
    # How the program that is being edited does on it.
    fault: int


class Screened(NamedTuple):
    variant: int
    # How it does on each probe, as far as it was run.
    faults: tuple[int, ...]


def probes_for(
    variants: Variants, problem: Problem, failure: Result, tests: Sequence[Test], min_steps: int
) -> list[Probe]:
    """The failing input and then the tests, each with some more steps than the program takes."""
    may_be_stuck = failure.verdict not in (Verdict.WA, Verdict.RE)
    levels = [min_steps * GROWTH**level for level in range(LEVELS_FOR_FAILURE)]
    first = _measured(variants, problem, [failure.test], levels[: LEVELS if may_be_stuck else None])
    others = _measured(variants, problem, tests, levels[:LEVELS])
    if may_be_stuck:
        ended = {probe.test.input for probe in others}
        first = first or [Probe(failure.test, levels[LEVELS - 2], UNFINISHED)]
        others += [Probe(test, 0, UNFINISHED) for test in tests if test.input not in ended]
    # What a right program needs is unknown where this one never ends, so only the tiniest count.
    unfinished = [each for each in others if each.fault == UNFINISHED]
    tiniest = sorted(unfinished, key=lambda probe: len(probe.test.input))[:MAX_UNFINISHED]
    if first and first[0].fault == UNFINISHED and not may_be_stuck:
        first = [_with_steps(first[0], levels[LEVELS])]
    return [
        *first,
        *(probe for probe in others if probe.fault != UNFINISHED),
        *(_with_steps(probe, levels[LEVELS]) for probe in tiniest),
    ]


def _with_steps(probe: Probe, steps: int) -> Probe:
    return probe._replace(max_steps=max(probe.max_steps, steps))


def _measured(
    variants: Variants, problem: Problem, tests: Sequence[Test], levels: Sequence[int]
) -> list[Probe]:
    """Probes of the tests that the program gets to the end of. The tests are sorted by size."""
    probes, waiting = [], list(tests)
    for steps in levels:
        untried, waiting = waiting, []
        while untried:
            batch, untried = untried[:8], untried[8:]
            outputs = list(variants.run([Run(UNEDITED, test.input, steps) for test in batch]))
            for test, output in zip(batch, outputs, strict=True):
                if output is Unfinished.OUT_OF_STEPS:
                    waiting.append(test)
                elif output is not Unfinished.OVER_A_LIMIT:
                    # A wrong answer may come early, where the right one needs many more steps.
                    fault = _fault(problem, test, output)
                    probes.append(Probe(test, steps * GROWTH ** (1 + (fault == WRONG)), fault))
            if set(outputs) == {Unfinished.OUT_OF_STEPS}:
                break
        waiting += untried
    return probes


def in_telling_order(probes: Sequence[Probe]) -> list[Probe]:
    """Failing and passing inputs by turns, and first one for each answer."""
    first, *rest = probes if probes[0].fault else sorted(probes, key=lambda probe: not probe.fault)
    sides = [[probe for probe in rest if bool(probe.fault) is failed] for failed in (False, True)]
    by_turns = zip_longest(*map(_varied, sides))
    return [first, *(probe for pair in by_turns for probe in pair if probe)]


def screen(variants: Variants, problem: Problem, probes: Sequence[Probe]) -> list[Screened]:
    """The variants that do better on the first probe, and hardly break another."""
    left = [Screened(number, ()) for number in variants.numbers]
    done = 0
    while left and done < min(SCORED, len(probes)):
        batch = probes[done : min(2 * done + 1, SCORED)]
        left = [
            each for each in extended(variants, problem, left, batch) if _may_help(each, probes)
        ]
        done += len(batch)
    return left


def may_be_right(screened: Screened, probes: Sequence[Probe]) -> bool:
    """No answer is wrong. A few of the inputs for which the steps were a guess may be open."""
    left = [
        (fault, probe.fault) for fault, probe in zip(screened.faults, probes, strict=False) if fault
    ]
    return set(left) <= {(UNFINISHED, UNFINISHED)} and len(left) <= MAX_UNFINISHED // 4


def extended(
    variants: Variants, problem: Problem, screened: Sequence[Screened], batch: Sequence[Probe]
) -> list[Screened]:
    runs = [Run(each.variant, p.test.input, p.max_steps) for each in screened for p in batch]
    outputs = variants.run(runs)
    return [
        Screened(variant, faults + tuple(_fault(problem, p.test, next(outputs)) for p in batch))
        for variant, faults in screened
    ]


def _fault(problem: Problem, test: Test, output: bytes | Unfinished) -> int:
    if isinstance(output, Unfinished):
        return UNFINISHED
    return RIGHT if problem.accepts(test, output) else WRONG


def _may_help(screened: Screened, probes: Sequence[Probe]) -> bool:
    pairs = list(zip(screened.faults, probes, strict=False))
    broken = sum(fault > probe.fault for fault, probe in pairs)
    # To get further than a crash is worth following only if it soon gives a right answer too.
    has_mended = any(probe.fault and not fault for fault, probe in pairs) or len(pairs) < 7
    return screened.faults[0] < probes[0].fault and broken <= MAX_BROKEN and has_mended


def _varied(probes: list[Probe]) -> list[Probe]:
    seen: dict[bytes, int] = {}
    ranks = []
    for probe in probes:
        seen[probe.test.expected] = seen.get(probe.test.expected, 0) + 1
        ranks.append(seen[probe.test.expected])
    return [probe for _, probe in sorted(zip(ranks, probes, strict=True), key=lambda pair: pair[0])]
