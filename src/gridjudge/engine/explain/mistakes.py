"""Naming the mistake, by comparing the program with models of the known ones.

A wrong diagnosis is worse than none. A mistake is named only if the program gives one of its
models' wrong answers on many inputs, contradicts that model on none, and has been told apart from
the models of every other mistake.
"""

from collections.abc import Iterator
from itertools import count, islice, takewhile
from time import monotonic
from typing import NamedTuple

from gridjudge.engine.hunt.shrink.variations import variation
from gridjudge.engine.hunt.trials import SMALL_BYTES, Trials
from gridjudge.engine.judge.submission import Result, Verdict
from gridjudge.grid.case import Answer, Case
from gridjudge.grid.writer import write_answer
from gridjudge.model.generation import hunting_cases, sizes_up_to, suite_cases
from gridjudge.model.mistake import Mistake, Model
from gridjudge.model.rng import Rng
from gridjudge.model.simulation import Simulation
from gridjudge.model.testcase import trimmed_lines
from gridjudge.run import Status
from gridjudge.run.cancellation import raise_if_cancelled

# So many probes are run whatever the models say. After them, only those that some model gets
# wrong, out of so many more.
BROAD_PROBES, MAX_PROBES, BATCH = 1200, 24_000, 24
# How many of a model's wrong answers the program must give: at least, and ideally.
MIN_SUPPORT, AMPLE_SUPPORT = 8, 30
# Each endless loop takes a while to recognise, so no more than this many are waited for.
MAX_TIMEOUTS = 10
# The models are plain Python, too slow for a larger counter-example.
MAX_CELLS = 256
# The backstops for a slow program: when the broad probes end if enough have run, and when all do.
BROAD_SECONDS, ENOUGH_PROBES = 4.0, 240
SECONDS, MIN_PROBES = 10.0, 48


class _Hypothesis(NamedTuple):
    mistake: Mistake
    model: Model


def name_mistake(trials: Trials, simulation: Simulation, failure: Result) -> Mistake | None:
    case = simulation.read(failure.test.input)
    if len(case.grid.cells) > MAX_CELLS:
        return None
    every = [_Hypothesis(each, model) for each in simulation.mistakes for model in each.models]
    fitting = [each for each in every if agrees(_predict(each, case), failure)]
    return _Probing(trials, simulation, fitting).run(case)


def agrees(predicted: Answer | None, result: Result) -> bool:
    """Whether a program did what a model predicted."""
    finished = result.outcome.status is Status.OK
    if predicted is None or not finished:
        return predicted is None and not finished
    return trimmed_lines(write_answer(predicted)) == trimmed_lines(result.outcome.stdout)


def _predict(hypothesis: _Hypothesis, case: Case) -> Answer | None:
    raise_if_cancelled()
    return hypothesis.model(case)


class _Probing:
    """Runs probes, and drops each hypothesis that a probe contradicts."""

    def __init__(self, trials: Trials, simulation: Simulation, fitting: list[_Hypothesis]) -> None:
        self._trials = trials
        self._simulation = simulation
        # For each hypothesis that is left, how many of its wrong answers the program has given.
        self._support = dict.fromkeys(fitting, 1)
        self._probes_run = self._timeouts = 0
        self._started = monotonic()

    def run(self, counterexample: Case) -> Mistake | None:
        probes = islice(_probes(self._simulation, counterexample), MAX_PROBES)
        probes_in_time = takewhile(lambda _: monotonic() < self._started + SECONDS, probes)
        while self._support:
            is_late = monotonic() > self._started + BROAD_SECONDS
            is_broad = self._probes_run < (ENOUGH_PROBES if is_late else BROAD_PROBES)
            if not is_broad and self._is_clear(MIN_SUPPORT if is_late else AMPLE_SUPPORT):
                break
            if not self._probe(islice(probes_in_time, BATCH), is_broad):
                break
        if self._probes_run < MIN_PROBES or not self._is_clear(MIN_SUPPORT):
            return None
        return next(iter(self._support)).mistake

    def _is_clear(self, needed: int) -> bool:
        one_cause = len({each.mistake.id for each in self._support}) == 1
        return one_cause and max(self._support.values()) >= needed

    def _probe(self, cases: Iterator[Case], is_broad: bool) -> bool:
        """Run those that are worth it, and say whether there were any cases."""
        predictions, tests, hangs = {}, [], self._timeouts
        for case in cases:
            test = self._simulation.test(case)
            answers = predictions[test.input] = {h: _predict(h, case) for h in self._support}
            if all(answer is None for answer in answers.values()):
                hangs += 1
                if hangs > MAX_TIMEOUTS:
                    continue
            wrong = (a is None or write_answer(a) != test.expected for a in answers.values())
            if (is_broad or any(wrong)) and not test.heavy:
                tests.append(test)
        for result in self._trials.run(tests, self._started + SECONDS):
            self._compare(result, predictions[result.test.input])
            if not self._support:
                break
        return bool(predictions)

    def _compare(self, result: Result, predicted: dict[_Hypothesis, Answer | None]) -> None:
        self._probes_run += 1
        if result.verdict is Verdict.TLE:
            self._timeouts += 1
            if None not in predicted.values():  # The soft timeout may have been too short.
                result = self._trials.submission.run(result.test, alone=True)
        self._support = {
            hypothesis: support + result.failed
            for hypothesis, support in self._support.items()
            if agrees(predicted[hypothesis], result)
        }


def _probes(simulation: Simulation, counterexample: Case) -> Iterator[Case]:
    """Different cases without end: the suite's small ones, random ones, and ones like the
    counter-example, which is where a rare mistake shows again.
    """
    seen = {simulation.write(counterexample)}
    for case in _probes_with_repeats(simulation, counterexample):
        if case is not None and (data := simulation.write(case)) not in seen:
            seen.add(data)
            yield case


def _probes_with_repeats(simulation: Simulation, counterexample: Case) -> Iterator[Case | None]:
    rows, columns, _ = counterexample.grid
    rng = Rng(simulation.name, "probe")
    near = [
        (r, c)
        for r, c in sizes_up_to(simulation.layout, max(rows, columns) + 2)
        if 0 <= r - rows <= 2 and 0 <= c - columns <= 2
    ] or [(rows, columns)]
    for batch in count():
        for case in hunting_cases(simulation, -1, batch + 2):
            yield case
            if rng.chance(0.4):
                yield variation(simulation, counterexample, rng.pick(near), rng)
        if batch == 2:
            suite = (case for _, case in suite_cases(simulation))
            yield from takewhile(lambda case: len(simulation.write(case)) <= SMALL_BYTES, suite)
