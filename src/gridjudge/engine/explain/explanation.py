"""Why a program fails: what each witness has to say, the surest first."""

from collections.abc import Callable, Iterator
from time import monotonic
from typing import NamedTuple

from gridjudge.engine.explain.mistakes import name_mistake
from gridjudge.engine.explain.observations import observe
from gridjudge.engine.explain.trace.comparison import Comparison
from gridjudge.engine.hunt.trials import Trials
from gridjudge.engine.judge.submission import Result
from gridjudge.model.mistake import Mistake
from gridjudge.run.cancellation import giving_up_when
from gridjudge.text import Text

SECONDS = 20.0


class Explanation(NamedTuple):
    mistake: Mistake | None = None
    observations: tuple[Text, ...] = ()
    comparison: Comparison | None = None
    ran_out_of_time: bool = False


def explain(
    trials: Trials, failure: Result | None, seconds: float, *, is_accounted_for: bool = False
) -> Iterator[Explanation]:
    """The explanation so far, after each witness. Even a program that passed is looked at.

    A failure that `is_accounted_for` is not searched for its circumstances or its first step.
    """
    with trials:
        explainer = _Explainer(trials, failure, monotonic() + seconds)
        for ask in explainer.witnesses(is_accounted_for):
            known = explainer.known._replace(ran_out_of_time=True)
            with giving_up_when(explainer.is_overdue):
                known = explainer.known = ask()
            yield known
            if known.ran_out_of_time:
                return


class _Explainer:
    def __init__(self, trials: Trials, failure: Result | None, deadline: float) -> None:
        self.known = Explanation()
        self._trials = trials
        self._failure = failure
        self._deadline = deadline

    def is_overdue(self) -> bool:
        return monotonic() > self._deadline

    def witnesses(self, is_accounted_for: bool) -> Iterator[Callable[[], Explanation]]:
        trials, failure = self._trials, self._failure
        simulation = trials.submission.problem.simulation
        if failure and simulation and not failure.unstable:
            yield lambda: self.known._replace(mistake=name_mistake(trials, simulation, failure))
            if not (self.known.mistake or is_accounted_for):
                yield lambda: self.known._replace(observations=observe(trials, simulation, failure))
