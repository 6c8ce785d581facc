"""Naming the mistake, by comparing the program with models of the known ones.

A wrong diagnosis is worse than none. A mistake is named only if the program gives one of its
models' wrong answers on many inputs, contradicts that model on none, and has been told apart from
the models of every other mistake.
"""

from collections.abc import Iterator
from itertools import count, islice
from time import monotonic
from typing import NamedTuple

from gridjudge.engine.explain.observations import observations
from gridjudge.engine.hunt.shrink.variations import variation
from gridjudge.engine.hunt.trials import SMALL_BYTES, Trials
from gridjudge.engine.judge.submission import Result, Verdict
from gridjudge.grid.case import Answer, Case
from gridjudge.grid.writer import write_answer
from gridjudge.model.generation import hunting_cases, sizes_up_to, suite_cases
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.mistake import Mistake, Model
from gridjudge.model.rng import Rng
from gridjudge.model.testcase import trimmed_lines
from gridjudge.run import Status
from gridjudge.text import Text

# Probes that are run whatever the models say; after these, only those that some model gets wrong.
# A slow program gets fewer, but with too few nothing is named.
BROAD_PROBES, HURRIED_PROBES, MIN_PROBES = 1200, 240, 48
# How many of a model's wrong answers the program must give: at least, and ideally.
MIN_SUPPORT, AMPLE_SUPPORT = 8, 30
# Each endless loop takes a while to recognise, so no more than this many are sat through.
MAX_TIMEOUTS = 10
# Probes for saying what was seen, when no model fits.
SURVEY_PROBES = 400
# The models are plain Python, too slow for a larger counter-example.
MAX_CELLS = 256
# After this long an inquiry makes do with less, and at the most it ends with what it has.
SECONDS, MAX_SECONDS = 2.0, 10.0


class Diagnosis(NamedTuple):
    mistake: Mistake | None = None
    # How many different inputs got exactly the mistake's wrong answer.
    support: int = 0
    observations: tuple[Text, ...] = ()


class _Suspect(NamedTuple):
    mistake: Mistake
    model: Model


def diagnose(trials: Trials, failure: Result) -> Diagnosis:
    problem = trials.submission.problem
    if not isinstance(problem, GridProblem):
        return Diagnosis()
    case = problem.read(failure.test.input)
    if len(case.grid.cells) <= MAX_CELLS:
        everyone = [_Suspect(each, model) for each in problem.mistakes for model in each.models]
        suspects = [each for each in everyone if agrees(each.model(case), failure)]
        if named := _Inquiry(trials, problem, suspects).verdict(case):
            return named
    return Diagnosis(observations=observations(problem, failure, _survey(trials, problem)))


def agrees(predicted: Answer | None, result: Result) -> bool:
    """Whether a program did what a model predicted."""
    finished = result.outcome.status is Status.OK
    if predicted is None or not finished:
        return predicted is None and not finished
    return trimmed_lines(write_answer(predicted)) == trimmed_lines(result.outcome.stdout)


class _Inquiry:
    """Runs probes, and strikes off each suspect that a probe contradicts."""

    def __init__(self, trials: Trials, problem: GridProblem, suspects: list[_Suspect]) -> None:
        self.trials = trials
        self.problem = problem
        self.support = dict.fromkeys(suspects, 1)
        self.probes_run = 0
        self.timeouts = 0

    def verdict(self, counterexample: Case) -> Diagnosis | None:
        start, probes = monotonic(), _probes(self.problem, counterexample)
        while self.support and (elapsed := monotonic() - start) < MAX_SECONDS:
            hurried = elapsed > SECONDS
            broad = self.probes_run < (HURRIED_PROBES if hurried else BROAD_PROBES)
            if not broad and self._is_clear(MIN_SUPPORT if hurried else AMPLE_SUPPORT):
                break
            self._probe(list(islice(probes, 24)), broad, start + MAX_SECONDS)
        if self.probes_run < MIN_PROBES or not self._is_clear(MIN_SUPPORT):
            return None
        return Diagnosis(next(iter(self.support)).mistake, max(self.support.values()))

    def _is_clear(self, needed: int) -> bool:
        one_cause = len({suspect.mistake.id for suspect in self.support}) == 1
        return one_cause and max(self.support.values()) >= needed

    def _probe(self, cases: list[Case], broad: bool, deadline: float) -> None:
        predictions, tests = {}, []
        hangs = self.timeouts
        for case in cases:
            if monotonic() > deadline:
                break
            test = self.problem.test(case)
            said = {suspect: suspect.model(case) for suspect in self.support}
            telling = any(
                each is None or write_answer(each) != test.expected for each in said.values()
            )
            if all(answer is None for answer in said.values()):
                hangs += 1
                if hangs > MAX_TIMEOUTS:
                    continue
            if (broad or telling) and not test.heavy:
                predictions[test.input] = said
                tests.append(test)
        for result in self.trials.run(tests, deadline, impatient=True):
            self._weigh(result, predictions[result.test.input])
            if not self.support:
                return

    def _weigh(self, result: Result, said: dict[_Suspect, Answer | None]) -> None:
        self.probes_run += 1
        if result.verdict is Verdict.TLE:
            self.timeouts += 1
            if None not in said.values():  # Our patience may have been too short.
                result = self.trials.submission.run(result.test)
        self.support = {
            suspect: support + result.failed
            for suspect, support in self.support.items()
            if agrees(said[suspect], result)
        }


def _probes(problem: GridProblem, counterexample: Case) -> Iterator[Case]:
    """Different cases without end: the suite's small ones, random ones, and ones like the
    counter-example, which is where a rare mistake shows again.
    """
    seen = {problem.write(counterexample)}
    for case in _with_repeats(problem, counterexample):
        if case is not None and (data := problem.write(case)) not in seen:
            seen.add(data)
            yield case


def _with_repeats(problem: GridProblem, counterexample: Case) -> Iterator[Case | None]:
    rows, columns, _ = counterexample.grid
    rng = Rng(problem.name, "probe")
    near = [
        (r, c)
        for r, c in sizes_up_to(problem.layout, max(rows, columns) + 2)
        if 0 <= r - rows <= 2 and 0 <= c - columns <= 2
    ] or [(rows, columns)]
    for batch in count():
        for case in hunting_cases(problem, -1, batch + 2):
            yield case
            if rng.happens(0.4):
                yield variation(problem, counterexample, rng.pick(near), rng)
        if batch == 2:
            for _, case in suite_cases(problem):
                if len(problem.write(case)) > SMALL_BYTES:
                    break
                yield case


def _survey(trials: Trials, problem: GridProblem) -> list[Result]:
    """The program's results on small inputs that owe nothing to the counter-example."""
    cases = (case for batch in count(2) for case in hunting_cases(problem, -1, batch))
    tests = {test.input: test for test in map(problem.test, islice(cases, SURVEY_PROBES))}
    light = [test for test in tests.values() if not test.heavy]
    return list(trials.run(light, monotonic() + SECONDS / 2, impatient=True))
