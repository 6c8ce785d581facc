"""Which situations set a program's failures apart from its passes.

A condition is a situation, its absence, or both or either of two. To be reported it must remove a
good part of the doubt about failing, and pass an exact test. Larger inputs hold more situations and
fail more, and variations resemble each other, so the test compares only samples of one size and
origin. Each half of a pair must pass it given the other, and each finding given those before it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations
from math import log2
from statistics import fmean
from typing import NamedTuple

from gridjudge.engine.explain import header_situations
from gridjudge.engine.explain.findings import Finding, Form, Symptom, finding
from gridjudge.engine.explain.significance import Table, chance, explained
from gridjudge.engine.explain.survey import Sample, Survey
from gridjudge.engine.judge.submission import Verdict
from gridjudge.model.situation import Situation
from gridjudge.run.cancellation import raise_if_cancelled

MAX_FINDINGS = 3
# How often any of the conditions may be reported for a program that fails at random.
MAX_CHANCE = 0.01
# How much of the doubt must go: with a condition that every failure has, and with any other.
MIN_EXPLAINED_IF_NEEDED, MIN_EXPLAINED = 0.15, 0.3
# What a condition that is harder to read must explain beyond a plain situation.
HANDICAP = {Form.ABSENT: 0.1, Form.BOTH: 0.1, Form.EITHER: 0.1}
# Failing this share of the samples, and at least so many, is failing nearly everything.
NEARLY_ALL, MIN_FAILURES = 0.9, 10


class _Condition(NamedTuple):
    form: Form
    situations: tuple[Situation, ...]
    holding: int  # a set of samples


def telling_situations(survey: Survey) -> tuple[Finding, ...]:
    """Best first. There are none if the counter-example was too large to be examined."""
    if not survey.has_counterexample:
        return ()
    evidence = _Evidence(survey)
    return tuple(map(evidence.as_finding, evidence.telling() or evidence.simplest_failing()))


class _Evidence:
    def __init__(self, survey: Survey) -> None:
        self._samples = survey.samples
        self._every = self._where(lambda _: True)
        timeouts = self._where(lambda each: each.result.verdict is Verdict.TLE)
        if survey.failure.verdict is Verdict.TLE:
            self._symptom, self._failing = Symptom.SLOW, timeouts
        else:  # These timeouts are soft ones, so nothing is known of their inputs.
            self._symptom = Symptom.FAILS_IN_TIME if timeouts else Symptom.FAILS
            self._every &= ~timeouts
            self._failing = self._every & self._where(lambda each: each.result.failed)
        layout = survey.simulation.layout
        self._declared = survey.simulation.situations.declared
        self._of_size = header_situations.of_size(layout)
        situations = (*self._declared, *header_situations.of_parameters(layout), *self._of_size)
        self._holding = {each: self._with(each) for each in situations}
        self._conditions = list(self._every_condition())

    def telling(self) -> list[_Condition]:
        found: list[_Condition] = []
        informative = filter(self._is_informative, self._conditions)
        for condition in sorted(informative, key=self._merit, reverse=True):
            raise_if_cancelled()
            if len(found) < MAX_FINDINGS and self._adds_to(found, condition):
                found.append(condition)
        return found

    def simplest_failing(self) -> list[_Condition]:
        """If nearly all fails: the failing situation in whose company the least else happens."""

        def nearly_all_fail(samples: int) -> bool:
            failed = (samples & self._failing).bit_count()
            return failed >= max(MIN_FAILURES, NEARLY_ALL * samples.bit_count())

        def busyness(situation: Situation) -> float:
            held = (each.situations for each in self._samples)
            return fmean(len(names) for names in held if situation.id in names)

        failing = [each for each in self._declared if nearly_all_fail(self._holding[each])]
        if not failing or not nearly_all_fail(self._every):
            return []
        simplest = min(failing, key=busyness)
        return [_Condition(Form.EVEN, (simplest,), self._holding[simplest])]

    def as_finding(self, condition: _Condition) -> Finding:
        return finding(condition.form, condition.situations, self._table(condition), self._symptom)

    def _every_condition(self) -> Iterator[_Condition]:
        for situation, holding in self._holding.items():
            yield _Condition(Form.PRESENT, (situation,), holding)
            yield _Condition(Form.ABSENT, (situation,), self._every & ~holding)
        for (first, one), (second, other) in combinations(self._holding.items(), 2):
            yield _Condition(Form.BOTH, (first, second), one & other)
            yield _Condition(Form.EITHER, (first, second), one | other)

    def _is_informative(self, condition: _Condition) -> bool:
        table = self._table(condition)
        if not table.failed_without:
            return explained(table) >= MIN_EXPLAINED_IF_NEEDED
        return condition.form is Form.PRESENT and explained(table) >= MIN_EXPLAINED

    def _merit(self, condition: _Condition) -> float:
        return explained(self._table(condition)) - HANDICAP.get(condition.form, 0)

    def _adds_to(self, found: list[_Condition], condition: _Condition) -> bool:
        known = [each.holding for each in found]
        halves = [self._holding[each] for each in condition.situations]
        givens = [[*known, half] for half in halves] if len(halves) == 2 else [known]
        return all(self._is_significant(condition, given) for given in givens)

    def _is_significant(self, condition: _Condition, given: list[int]) -> bool:
        is_of_size = all(each in self._of_size for each in condition.situations)
        strata: dict[object, int] = defaultdict(int)
        for index, sample in enumerate(self._samples):
            size = None if is_of_size else _size_class(sample)
            strata[sample.origin, size, *(each >> index & 1 for each in given)] |= 1 << index
        tables = (
            Table.of(condition.holding, self._failing, stratum & self._every)
            for stratum in strata.values()
        )
        return chance(tables) * len(self._conditions) <= MAX_CHANCE

    def _table(self, condition: _Condition) -> Table:
        return Table.of(condition.holding, self._failing, self._every)

    def _with(self, situation: Situation) -> int:
        return self._every & self._where(lambda each: situation.id in each.situations)

    def _where(self, holds: Callable[[Sample], bool]) -> int:
        return sum(holds(sample) << index for index, sample in enumerate(self._samples))


def _size_class(sample: Sample) -> tuple[int, int]:
    """Cells to within half a doubling, which parts all the small squares; commands to two."""
    cells, commands = len(sample.case.grid.cells), len(sample.case.commands)
    return int(2 * log2(cells)), commands.bit_length() // 2
