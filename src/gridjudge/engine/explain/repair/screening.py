"""Trying many edits on a few small inputs, and dropping each as soon as it has lost."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from gridjudge.engine.judge.submission import Result, Verdict
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.run.variants import UNEDITED, Run, Unfinished, Variants

# Steps are allowed in powers of this, so many of them for a small input and for the failing one.
GROWTH, LEVELS, LEVELS_FOR_FAILURE = 4, 4, 9
# How many inputs on which the program is stuck are kept, since each takes all of its steps.
MAX_STUCK = 3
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
    variants: Variants, problem: Problem, failure: Result, tests: Iterable[Test], min_steps: int
) -> list[Probe]:
    """The failing input and then the tests, each with some more steps than the program takes."""
    probes: list[Probe] = []
    most, stuck = min_steps, 0
    may_be_stuck = failure.verdict not in (Verdict.WA, Verdict.RE)
    for test in (*tests, failure.test):
        levels = LEVELS_FOR_FAILURE if test is failure.test and not may_be_stuck else LEVELS
        for steps in (min_steps * GROWTH**level for level in range(levels)):
            [output] = variants.run([Run(UNEDITED, test.input, steps)])
            if output is not Unfinished.OUT_OF_STEPS or (
                stuck >= MAX_STUCK and steps >= most and test is not failure.test
            ):
                break
        fault = _fault(problem, test, output)
        if output is Unfinished.OUT_OF_STEPS:
            stuck += 1
            if test is not failure.test and (stuck > MAX_STUCK or not may_be_stuck):
                continue
            steps = most
        most = max(most, steps) if test is not failure.test else most
        # A program that goes wrong may stop early, and a right one need many more steps.
        allowed = GROWTH * (steps if fault == RIGHT else max(steps, min(most, GROWTH * steps)))
        probes.append(Probe(test, allowed, fault))
    return probes[-1:] + probes[:-1]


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
