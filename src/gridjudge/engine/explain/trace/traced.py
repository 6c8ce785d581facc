"""The grids that a program holds, found by running a copy of it that has a tracer inside."""

from typing import NamedTuple

from gridjudge.engine.explain.trace.evidence import SPARE_TURNS
from gridjudge.engine.explain.trace.snapshots import Place, RightRun, Sighting, Sightings, paced
from gridjudge.engine.explain.trace.witness import MAX_PADDING, View
from gridjudge.errors import ToolError
from gridjudge.model.story import Tracking
from gridjudge.run import CompileError, Outcome, Program, Request, Status, execute
from gridjudge.run.outcome import Limits
from gridjudge.run.tracing import Trace, Watch, end_of, ends_a_turn, read_trace, start_of

# Enough to tell a place that is passed once a step from one that is passed more often.
_SPARE_VISITS = SPARE_TURNS + 3
_VISITS_PER_CHANGE = 8
_MAX_REPORTED_CELLS, _MIN_VISITS = 1_000_000, 12
_MIN_TURNS, _TURNS_PER_CELL = 20_000, 100
MAX_TURNS = 2**31 - 1


class TracedRun(NamedTuple):
    outcome: Outcome
    trace: Trace

    @staticmethod
    def of(outcome: Outcome, watch: Watch) -> "TracedRun":
        return TracedRun(outcome, read_trace(outcome.stderr, watch.height))

    @property
    def has_ended(self) -> bool:
        return self.outcome.status is Status.OK and not self.trace.was_stopped

    def sightings(self, right: RightRun, tracking: Tracking) -> Sightings:
        found, has_dates = {}, any(each.at_step for each in tracking.conventions)
        for point, visits in self.trace.visits.items():
            is_end = point == end_of(point)
            if is_end and self.outcome.status in (Status.RE, Status.MLE):
                # A crash ends the open scopes in the middle of their work.
                visits = visits[:-1] if ends_a_turn(point) else []
            before = self.trace.visits.get(start_of(point), [{}])[0] if is_end else {}
            for name in dict.fromkeys(name for arrays in (before, *visits) for name in arrays):
                snapshots = [arrays.get(name) for arrays in (before, *visits)]
                found[Place(name, point)] = paced(snapshots, tracking)
                if has_dates and is_end and len(visits) == 1 and self.has_ended:
                    final = Sighting(1, snapshots[1])
                    found[Place(name, point, is_final=True)] = [final] * len(right.grids)
        return found


def with_tracer(program: Program) -> Program | None:
    """None if its language has no tracer, or the source does not take one."""
    tracing = program.language.family.part("tracing")
    try:
        code = tracing and program.code and tracing.instrumented(program.code, program.grammar)
        return program.with_code(code) if code else None
    except (CompileError, ToolError, RecursionError):
        return None


def watch_for(right: RightRun, tracking: Tracking, view: View | None = None) -> Watch:
    """Enough to see every step, in this view or in any. A run that seems endless is stopped."""
    rows, columns, cells = right.case.grid
    side = max(rows, columns) + MAX_PADDING
    height, width = view.in_array((rows, columns)) if view else (side, side)
    visits = right.last * (_VISITS_PER_CHANGE if tracking.by_changes else 1) + _SPARE_VISITS
    visits = min(visits, max(_MAX_REPORTED_CELLS // len(cells), _MIN_VISITS))
    turns = min(_MIN_TURNS + _TURNS_PER_CELL * len(cells) * right.last, MAX_TURNS)
    return Watch(0, 0, height, width, columns, visits, turns)


def request_with(watch: Watch, data: bytes) -> Request:
    return Request(data, tuple(map(str, watch)))


def run_traced(tracer: Program, watch: Watch, data: bytes, limits: Limits) -> TracedRun:
    return TracedRun.of(execute(tracer, request_with(watch, data), limits), watch)
