"""Which situations set a program's failures apart from its passes.

A condition is a situation, its absence, or both or either of two. To be reported it must remove a
good part of the doubt about failing, and pass an exact test. Larger inputs hold more situations and
fail more, and variations resemble each other, so the test compares only samples of one size and
origin. Each half of a pair must pass it given the other, and each finding given those before it.
"""

from collections.abc import Callable, Iterator
from itertools import combinations
from math import log2
from typing import NamedTuple

from gridjudge.engine.explain import header_situations
from gridjudge.engine.explain.findings import Finding, Form, Symptom, finding
from gridjudge.engine.explain.significance import Table, chance, doubt, parted
from gridjudge.engine.explain.survey import Origin, Sample, Survey
from gridjudge.engine.judge.submission import Verdict
from gridjudge.model.situation import Situation
from gridjudge.run.cancellation import raise_if_cancelled

MAX_FINDINGS = 3
# How often a program that fails at random may get a finding of each form: 1% in all.
MAX_CHANCE = {Form.PRESENT: 0.005, Form.ABSENT: 0.001, Form.BOTH: 0.002, Form.EITHER: 0.002}
# A condition must make failing this many times as likely.
MIN_RATIO = 2
# How much of the doubt must go: with a condition that every failure has, with one that some lack,
# and with one more finding.
MIN_EXPLAINED = {Form.PRESENT: 0.1, Form.ABSENT: 0.35, Form.BOTH: 0.2, Form.EITHER: 0.2}
MIN_EXPLAINED_IF_PARTIAL = {Form.PRESENT: 0.25, Form.ABSENT: 0.5}
MIN_ADDED = 0.1
# A condition that is harder to read, or that some failures lack, must explain more to come first.
WEIGHTS = {Form.PRESENT: 1, Form.ABSENT: 0.85, Form.BOTH: 0.85, Form.EITHER: 0.85}
WEIGHT_IF_PARTIAL = 0.75
# Where some failures lack a condition, this share of them must have it, or of its samples fail.
CLOSE = 0.85
# Failing this share of the samples is failing nearly everything.
NEARLY_ALL = 0.8
# So many of the situations that a problem declares first are its plain ones.
PLAINEST = 3
# Nothing is said of fewer samples than this that lack a condition, or that fail like the rest.
MIN_SAMPLES = 8


class _Condition(NamedTuple):
    form: Form
    situations: tuple[Situation, ...]
    holding: int  # a set of samples


def telling_situations(survey: Survey) -> tuple[Finding, ...]:
    """Best first. There are none if the counter-example was too large to be examined."""
    if not survey.has_counterexample:
        return ()
    general = _Evidence(survey, _symptom_of(survey))
    if found := general.telling():
        return found
    # A crash may have a cause of its own, which wrong answers elsewhere hide.
    crashes = survey.failure.verdict is Verdict.RE and _Evidence(survey, Symptom.CRASHES).telling()
    return crashes or general.simplest_failing()


def _symptom_of(survey: Survey) -> Symptom:
    if survey.failure.verdict is Verdict.TLE:
        return Symptom.SLOW
    any_timeout = any(each.result.verdict is Verdict.TLE for each in survey.samples)
    return Symptom.FAILS_IN_TIME if any_timeout else Symptom.FAILS


class _Evidence:
    def __init__(self, survey: Survey, symptom: Symptom) -> None:
        self._samples, self._symptom = survey.samples, symptom
        # Nothing is known of an input with a soft timeout, except that the program was slow.
        unknown = Verdict.TLE if symptom is Symptom.FAILS_IN_TIME else None
        self._every = self._where(lambda each: each.result.verdict is not unknown)
        self._failing = self._every & self._where(lambda each: symptom.shows_in(each.result))
        layout = survey.simulation.layout
        self._declared = survey.simulation.situations.declared
        self._of_size = header_situations.of_size(layout)
        situations = (*self._declared, *header_situations.of_parameters(layout), *self._of_size)
        self._holding = {each: self._with(each) for each in situations}
        self._varied = self._where(lambda each: each.origin is Origin.VARIED)
        self._sizes = list(map(self._of_size_class, sorted(set(map(_size_class, self._samples)))))
        self._conditions = list(self._every_condition())

    def telling(self) -> tuple[Finding, ...]:
        found: list[_Condition] = []
        informative = list(filter(self._is_informative, self._conditions))
        while len(found) < MAX_FINDINGS and (best := self._next_best(informative, found)):
            found.append(best)
        return tuple(map(self._as_finding, found))

    def simplest_failing(self) -> tuple[Finding, ...]:
        """The plainest situation for which nearly all fails, both with it and without."""
        for situation in self._declared[:PLAINEST]:
            present = _Condition(Form.EVEN_WITH, (situation,), self._holding[situation])
            absent = _Condition(Form.EVEN_WITHOUT, (situation,), self._every & ~present.holding)
            if self._nearly_all_fail(present) and self._nearly_all_fail(absent):
                return (self._as_finding(min(present, absent, key=self._busyness)),)
        return ()

    def _nearly_all_fail(self, condition: _Condition) -> bool:
        table = self._table(condition)
        return table.failed_with >= max(MIN_SAMPLES, NEARLY_ALL * table.with_)

    def _busyness(self, condition: _Condition) -> float:
        """How many other situations its samples hold, on average."""
        others = (self._holding[s] for s in self._declared if s not in condition.situations)
        held = sum((condition.holding & each).bit_count() for each in others)
        return held / condition.holding.bit_count()

    def _as_finding(self, condition: _Condition) -> Finding:
        return finding(condition.form, condition.situations, self._table(condition), self._symptom)

    def _every_condition(self) -> Iterator[_Condition]:
        for situation, holding in self._holding.items():
            yield _Condition(Form.PRESENT, (situation,), holding)
            yield _Condition(Form.ABSENT, (situation,), self._every & ~holding)
        for (first, one), (second, other) in combinations(self._holding.items(), 2):
            yield _Condition(Form.BOTH, (first, second), one & other)
            yield _Condition(Form.EITHER, (first, second), one | other)

    def _is_informative(self, condition: _Condition) -> bool:
        with_, failed_with, without, failed_without = self._table(condition)
        if without < MIN_SAMPLES or failed_with * without <= MIN_RATIO * failed_without * with_:
            return False
        if not failed_without:
            return self._explained(condition, []) >= MIN_EXPLAINED[condition.form]
        # A looser link mostly marks the runs in which any fault would change the answer.
        is_close = failed_with >= CLOSE * min(with_, failed_with + failed_without)
        needed = MIN_EXPLAINED_IF_PARTIAL.get(condition.form)
        return is_close and needed is not None and self._explained(condition, []) >= needed

    def _next_best(self, choices: list[_Condition], found: list[_Condition]) -> _Condition | None:
        known = [each.holding for each in found]
        merits = {each: self._explained(each, known) * self._weight(each) for each in choices}
        for condition in sorted(choices, key=merits.__getitem__, reverse=True):
            raise_if_cancelled()
            if merits[condition] >= MIN_ADDED and self._adds_to(known, condition):
                return condition
        return None

    def _adds_to(self, known: list[int], condition: _Condition) -> bool:
        if len(condition.situations) == 1:
            return self._is_significant(condition, known)
        halves = [self._holding[each] for each in condition.situations]
        others = [each for each in known if each not in halves]
        return all(self._is_significant(condition, [*others, half]) for half in halves)

    def _weight(self, condition: _Condition) -> float:
        is_partial = self._table(condition).failed_without > 0
        return WEIGHTS[condition.form] * (WEIGHT_IF_PARTIAL if is_partial else 1)

    def _explained(self, condition: _Condition, known: list[int]) -> float:
        """The share of all the doubt about failing that it removes, once `known` are known."""
        before, after, whole = (
            doubt(self._failing, parted([self._every], sets))
            for sets in (known, [*known, condition.holding], [])
        )
        return (before - after) / whole

    def _is_significant(self, condition: _Condition, given: list[int]) -> bool:
        is_of_size = all(each in self._of_size for each in condition.situations)
        strata = parted([self._every] if is_of_size else self._sizes, [self._varied, *given])
        tables = (Table.of(condition.holding, self._failing, stratum) for stratum in strata)
        tried = sum(each.form is condition.form for each in self._conditions)
        return chance(tables) * tried <= MAX_CHANCE[condition.form]

    def _table(self, condition: _Condition) -> Table:
        return Table.of(condition.holding, self._failing, self._every)

    def _with(self, situation: Situation) -> int:
        return self._every & self._where(lambda each: situation.id in each.situations)

    def _of_size_class(self, size: tuple[int, int]) -> int:
        return self._every & self._where(lambda each: _size_class(each) == size)

    def _where(self, holds: Callable[[Sample], bool]) -> int:
        return sum(holds(sample) << index for index, sample in enumerate(self._samples))


def _size_class(sample: Sample) -> tuple[int, int]:
    """Cells to within half a doubling, which parts all the small squares; records to two."""
    cells, records = len(sample.case.grid.cells), len(sample.case.records)
    return int(2 * log2(cells)), records.bit_length() // 2
