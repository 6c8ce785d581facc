"""Running a program on some hundreds of small inputs, and noting what happens in each right run.

Random inputs come first: they alone tell how often the program fails. The suite's small tests
follow, and then variations of whatever is still rare: failures, passes, or a situation.
"""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import chain, count, islice, takewhile
from time import monotonic
from typing import NamedTuple

from gridjudge.engine.explain import header_situations
from gridjudge.engine.hunt.shrink.variations import variation
from gridjudge.engine.hunt.trials import Trials
from gridjudge.engine.judge.submission import Result, Verdict
from gridjudge.grid.case import Case
from gridjudge.model.generation import SMALL_SIDE, hunting_cases, sizes_up_to, suite_cases
from gridjudge.model.rng import Rng
from gridjudge.model.simulation import Simulation
from gridjudge.run.cancellation import raise_if_cancelled

# How many inputs are drawn, and the backstop.
RANDOM_INPUTS, ROUNDS, VARIATIONS_A_ROUND = 400, 4, 100
SURVEY_SECONDS = 8.0
# Whatever has fewer samples than this is rare.
ENOUGH = 30
# Each timeout is a long wait. After this many, inputs are chosen for being unlike them.
MAX_TIMEOUTS = 5
# The rules are plain Python, too slow for a larger input.
MAX_CELLS = 256
BATCH = 48


class Origin(Enum):
    RANDOM = auto()
    PICKED = auto()  # a fixed test, or a random input that was not expected to time out
    VARIED = auto()  # the counter-example, or a variation of another sample


class Sample(NamedTuple):
    """The result may be from a warm run, and a timeout may be a soft one."""

    case: Case
    situations: frozenset[str]
    origin: Origin
    result: Result


class Survey(NamedTuple):
    simulation: Simulation
    failure: Result
    # The first is the counter-example, unless that is too large to be examined.
    samples: tuple[Sample, ...]

    @property
    def has_counterexample(self) -> bool:
        return bool(self.samples) and self.samples[0].result == self.failure


def take_survey(
    trials: Trials, simulation: Simulation, failure: Result, seconds: float = SURVEY_SECONDS
) -> Survey:
    started, surveyor = monotonic(), _Surveyor(trials, simulation)
    surveyor.add_counterexample(failure)
    # Even a slow program keeps some of the time for each kind of input.
    random = _random_cases(simulation)
    surveyor.run(random, Origin.RANDOM, started + 0.4 * seconds)
    surveyor.run(_small_fixed_cases(simulation), Origin.PICKED, started + 0.6 * seconds)
    surveyor.run(random, Origin.RANDOM, started + 0.8 * seconds)
    rng = Rng(simulation.name, "survey")
    for _ in range(ROUNDS):
        rare = _rare_groups(surveyor.samples)
        surveyor.run(_variations(simulation, rare, rng), Origin.VARIED, started + seconds)
    return Survey(simulation, failure, tuple(surveyor.samples))


class _Probe(NamedTuple):
    case: Case
    situations: frozenset[str]


class _Surveyor:
    def __init__(self, trials: Trials, simulation: Simulation) -> None:
        self.samples: list[Sample] = []
        self._trials = trials
        self._simulation = simulation
        self._of_header = header_situations.of_size(simulation.layout)
        self._of_header |= header_situations.of_parameters(simulation.layout)
        self._seen: set[bytes] = set()
        self._timeouts: list[frozenset[str]] = []  # the situations of each

    def add_counterexample(self, failure: Result) -> None:
        case = self._simulation.read(failure.test.input)
        self._seen.add(failure.test.input)
        if len(case.grid.cells) <= MAX_CELLS:
            self.samples.append(Sample(case, self._situations_in(case), Origin.VARIED, failure))

    def run(self, cases: Iterable[Case], origin: Origin, deadline: float) -> None:
        fresh = filter(self._is_new, takewhile(lambda _: monotonic() < deadline, cases))
        examined = (_Probe(case, self._situations_in(case)) for case in fresh)
        while waiting := list(islice(examined, BATCH)):
            while waiting := self._worth_running(waiting):
                waiting = waiting[self._run_until_timeout(waiting, origin, deadline) :]
                if monotonic() > deadline:
                    return

    def _run_until_timeout(self, waiting: list[_Probe], origin: Origin, deadline: float) -> int:
        """How many were run. A timeout may change which of the others are worth running."""
        if origin is Origin.RANDOM and len(self._timeouts) >= MAX_TIMEOUTS:
            origin = Origin.PICKED
        before = len(self.samples)
        results = self._trials.run([self._simulation.test(case) for case, _ in waiting], deadline)
        for (case, situations), result in zip(waiting, results, strict=False):
            self.samples.append(Sample(case, situations, origin, result))
            if result.verdict is Verdict.TLE:
                self._timeouts.append(situations)
                break
        return len(self.samples) - before

    def _is_new(self, case: Case) -> bool:
        raise_if_cancelled()
        data = self._simulation.write(case)
        is_new = data not in self._seen
        self._seen.add(data)
        return is_new and not self._simulation.inputs.is_heavy(case)

    def _situations_in(self, case: Case) -> frozenset[str]:
        of_header = (each.id for each, holds in self._of_header.items() if holds(case))
        return frozenset(self._simulation.situations.held_in(case).union(of_header))

    def _worth_running(self, probes: list[_Probe]) -> list[_Probe]:
        """After many timeouts, only those that lack a situation that all of them had; failing that,
        those with one that none had. Each further timeout leaves fewer such, so few can follow.
        """
        if len(self._timeouts) < MAX_TIMEOUTS:
            return probes
        if shared := frozenset.intersection(*self._timeouts):
            unlike = (each for each in probes if not shared <= each.situations)
            return sorted(unlike, key=lambda each: len(shared & each.situations))
        met = frozenset.union(*self._timeouts)
        return [each for each in probes if not each.situations <= met]


def _random_cases(simulation: Simulation) -> Iterator[Case]:
    # From the fifth batch on, a hunt draws every small size. Shuffled, so does any part of it.
    batches = (Rng(batch).shuffled(hunting_cases(simulation, -1, batch)) for batch in count(4))
    small = (case for case in chain.from_iterable(batches) if max(case.grid[:2]) <= SMALL_SIDE)
    return islice(small, RANDOM_INPUTS)


def _small_fixed_cases(simulation: Simulation) -> Iterator[Case]:
    cases = (case for _, case in suite_cases(simulation))
    return takewhile(lambda case: len(case.grid.cells) <= MAX_CELLS, cases)


def _rare_groups(samples: list[Sample]) -> list[list[Sample]]:
    """Failures and passes, if they are few, and each situation that is rare but has failed."""
    failures = [each for each in samples if each.result.failed]
    passes = [each for each in samples if not each.result.failed]
    suspects = sorted({name for each in failures for name in each.situations})
    holding = ([each for each in samples if name in each.situations] for name in suspects)
    return [group for group in (failures, passes, *holding) if 0 < len(group) < ENOUGH]


def _variations(simulation: Simulation, groups: list[list[Sample]], rng: Rng) -> Iterator[Case]:
    for _ in range(VARIATIONS_A_ROUND if groups else 0):
        case = rng.pick(rng.pick(groups)).case
        rows, columns, _ = case.grid
        sizes = sizes_up_to(simulation.layout, max(SMALL_SIDE, rows, columns))
        near = [(r, c) for r, c in sizes if 0 <= r - rows <= 1 and 0 <= c - columns <= 1]
        if varied := variation(simulation, case, rng.pick(near), rng):
            yield varied
