"""Trying many edits on a few small inputs, and dropping each as soon as it has lost."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gridjudge.engine.explain.repair.probes import MAX_EACH, Fault, Probe, fault_of
from gridjudge.model.problem import Problem
from gridjudge.run.variants import Bench, Finished, Run, Unfinished, Variant

# Each round goes up to so many probes, and keeps so many of the edits that have failed one.
ROUNDS = ((2, 100), (4, 40), (8, 20), (16, 10), (32, 6))
MAX_BROKEN = 1
# An edit that has passed all its probes so far gets so many times their steps.
PATIENCE = 8
# Of those that get past a crash and then run out of steps, so many may use up many more.
SECOND_CHANCES = 6


class Screened(NamedTuple):
    # Its place among the variants that were screened.
    number: int
    # How it does on each probe, as far as it was run, and what it prints.
    faults: tuple[Fault, ...] = ()
    outputs: tuple[bytes | Unfinished, ...] = ()


class Screen:
    """The first probe is one that the program fails."""

    def __init__(
        self, bench: Bench, problem: Problem, probes: Sequence[Probe], variants: Sequence[Variant]
    ) -> None:
        self._bench, self._problem, self._probes, self._variants = bench, problem, probes, variants

    def helpful(self) -> list[Screened]:
        """Those that do better on the first probe and hardly break another, the best first."""
        lead = self._probes[0]
        tried = self._extended([Screened(number) for number in range(len(self._variants))], 1)
        left = [each for each in tried if each.faults[0] < lead.fault]
        for count, kept in ROUNDS:
            left = _best(list(filter(self._may_help, self._extended(left, count))), kept)
        return (self._right_but_slow(tried) if lead.has_crashed else []) + left

    def share_left(self, screened: Screened) -> float:
        before = sum(probe.fault for probe in self._probes[: len(screened.faults)])
        return sum(screened.faults) / before

    def _right_but_slow(self, tried: Sequence[Screened]) -> list[Screened]:
        """A program that crashes gives no measure of the steps that it would need."""
        test, steps = self._probes[0].test, 2 * MAX_EACH * self._bench.speed
        crashed = sum(each.outputs[0] is Unfinished.CRASHED for each in tried)
        slow = [each.number for each in tried if each.outputs[0] is Unfinished.OUT_OF_STEPS]
        right, chances = [], SECOND_CHANCES if crashed > len(tried) * 3 / 4 else 0
        for number in slow:
            if not chances:
                break
            [ending] = self._bench.run([Run(self._variants[number], test.input, steps)])
            chances -= ending is Unfinished.OUT_OF_STEPS
            if not fault_of(self._problem, test, ending):
                right.append(Screened(number, (Fault.NONE,)))
        return right

    def _extended(self, screened: Sequence[Screened], count: int) -> list[Screened]:
        batch = self._probes[len(screened[0].faults) : count] if screened else ()
        runs = [
            Run(self._variants[number], probe.test.input, probe.max_steps * patience)
            for number, faults, _ in screened
            for patience in [PATIENCE if faults and not any(faults) else 1]
            for probe in batch
        ]
        endings, extended = self._bench.run(runs), []
        for number, faults, outputs in screened:
            for probe in batch:
                ending = next(endings)
                faults += (fault_of(self._problem, probe.test, ending),)
                outputs += (ending.output if isinstance(ending, Finished) else ending,)
            extended.append(Screened(number, faults, outputs))
        return extended

    def _may_help(self, screened: Screened) -> bool:
        pairs = list(zip(screened.faults, self._probes, strict=False))
        broken = sum(bool(fault) and not probe.fault for fault, probe in pairs)
        # To get further than a crash is worth following only if it soon gives a right answer too.
        has_mended = any(probe.fault and not fault for fault, probe in pairs) or len(pairs) < 16
        return broken <= MAX_BROKEN and has_mended


def first_failed(
    bench: Bench, problem: Problem, variant: Variant, probes: Sequence[Probe]
) -> Probe | None:
    """With all the patience that a right program may need."""
    least = MAX_EACH * bench.speed
    for start in range(0, len(probes), 4):
        batch = probes[start : start + 4]
        runs = [Run(variant, p.test.input, max(PATIENCE * p.max_steps, least)) for p in batch]
        for probe, ending in zip(batch, list(bench.run(runs)), strict=True):
            if fault_of(problem, probe.test, ending):
                return probe
    return None


def _best(screened: list[Screened], count: int) -> list[Screened]:
    """All that have failed nothing, and some others, of which few print the same."""
    perfect, others, seen = [], [], Counter[object]()
    for each in sorted(screened, key=lambda each: (sum(each.faults), each.number)):
        seen[each.outputs] += 1
        if not any(each.faults):
            perfect.append(each)
        elif seen[each.outputs] <= max(1, count // 6):
            others.append(each)
    return perfect + others[:count]
