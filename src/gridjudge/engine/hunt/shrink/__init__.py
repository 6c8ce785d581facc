"""Shrinking a failure to the simplest input that fails in the same way."""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import NamedTuple

from gridjudge.engine.hunt.shrink.gate import Gate
from gridjudge.engine.hunt.shrink.generic.shrinker import GenericShrinker, settle
from gridjudge.engine.hunt.shrink.grid import GridShrinker
from gridjudge.engine.hunt.trials import Trials
from gridjudge.engine.judge.submission import Result
from gridjudge.model.grid_problem import GridProblem


class Shrunk(NamedTuple):
    failure: Result
    cases_run: int = 0
    interrupted: bool = False
    # A smaller failure beside `failure`, on an input that nothing could validate.
    unvalidated: Result | None = None


def shrink(
    trials: Trials, failure: Result, seconds: float, progress: Callable[[Result], None]
) -> Shrunk:
    """`failure` has been seen in a new process, and so has what is returned, after Ctrl-C too."""
    problem = trials.submission.problem
    gate = Gate(trials, failure, monotonic() + seconds, progress)
    unknown, interrupted = GenericShrinker(gate), False
    try:
        if isinstance(problem, GridProblem):
            GridShrinker(problem, gate).shrink()
            while not gate.settle():
                GridShrinker(problem, gate).shrink()
        else:
            unknown.shrink()
    except KeyboardInterrupt:
        interrupted = True
        with suppress(KeyboardInterrupt):
            settle(unknown.unvalidated or gate)
    further = unknown.unvalidated
    if further is None:
        return Shrunk(gate.confirmed, gate.cases_run, interrupted)
    beside = None if further.confirmed is gate.confirmed else further.confirmed
    return Shrunk(gate.confirmed, gate.cases_run + further.cases_run, interrupted, beside)
