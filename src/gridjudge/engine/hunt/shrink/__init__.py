"""Shrinking a failure to the simplest input that fails in the same way."""

from contextlib import suppress
from time import monotonic
from typing import NamedTuple

from gridjudge.engine.hunt.shrink.cases import CasesShrinker, total_complexity
from gridjudge.engine.hunt.shrink.gate import Gate
from gridjudge.engine.hunt.shrink.generic.shrinker import GenericShrinker
from gridjudge.engine.hunt.shrink.grid import GridShrinker, complexity
from gridjudge.engine.hunt.trials import Trials
from gridjudge.engine.judge.events import Event, Listener, Stage
from gridjudge.engine.judge.submission import Result
from gridjudge.model.multi_case import MultiCase
from gridjudge.model.problem import Problem
from gridjudge.run.cancellation import Cancelled, grace_period

# The budget, in runs of a small input, and its backstop. More time buys more runs.
RUNS, SECONDS = 20_000, 30.0
# How long a cancelled job may still take to confirm the best that it has.
GRACE_SECONDS = 0.5


class Shrunk(NamedTuple):
    failure: Result
    cases_run: int
    ran_out_of_time: bool
    # A smaller failure beside `failure`, on an input that nothing could validate.
    unvalidated: Result | None


def size(problem: Problem, data: bytes) -> tuple[int, ...]:
    """What shrinking lowers first: cases, cells and then records, or else bytes."""
    if isinstance(problem, MultiCase):
        return total_complexity(problem.read(data))[:3]
    return complexity(problem.simulation.read(data))[:2] if problem.simulation else (len(data),)


def shrink(trials: Trials, failure: Result, seconds: float, listener: Listener) -> Shrunk:
    """`failure` has been seen in a new process, and so has the result, even if it is cancelled."""
    problem = trials.submission.problem

    def announce(best: Result) -> None:
        listener(Event(Stage.SHRINKING, size=problem.size_of(best.test.input)))

    runs = RUNS * max(1, seconds / SECONDS)
    gate = last = Gate(trials, failure, runs, monotonic() + seconds, announce)
    try:
        if isinstance(problem, MultiCase):
            gate.run_confirmed(CasesShrinker(problem, gate).shrink)
        elif simulation := problem.simulation:
            gate.run_confirmed(lambda: GridShrinker(simulation, gate).shrink())
        else:
            generic = GenericShrinker(problem)
            generic.generate_smaller(gate)
            # Without a validator an edited input may break the limits, so it is kept apart.
            last = gate if problem.has_validator else gate.fork()
            generic.edit(last)
    except Cancelled:
        gate.ran_out_of_time = True
        with suppress(Cancelled), grace_period(GRACE_SECONDS):
            last.confirm()
    return Shrunk(
        gate.confirmed,
        sum(each.cases_run for each in {gate, last}),
        gate.ran_out_of_time or last.ran_out_of_time,
        None if last.confirmed is gate.confirmed else last.confirmed,
    )
