"""The two ways to see a program's grids: tracing it, and reading what it prints."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gridjudge.engine.explain.trace.evidence import witnesses
from gridjudge.engine.explain.trace.following import Agreement, Course, about, follow
from gridjudge.engine.explain.trace.printed import (
    debugging_outputs,
    has_right_numbers,
    printed_sightings,
)
from gridjudge.engine.explain.trace.samples import Sample, run_on, samples_of
from gridjudge.engine.explain.trace.snapshots import Observation, RightRun
from gridjudge.engine.explain.trace.traced import (
    MAX_TURNS,
    TracedRun,
    request_with,
    run_traced,
    watch_for,
    with_tracer,
)
from gridjudge.engine.explain.trace.witness import Witness
from gridjudge.engine.explain.trace.writes import first_writer, writes_between
from gridjudge.engine.judge.submission import Result, Submission
from gridjudge.model.simulation import Simulation
from gridjudge.model.story import EXACT, Tracking
from gridjudge.run import Limits, Outcome, Program, Request, Runner, Status
from gridjudge.run.tracing import Watch, end_of, scope_of

_MAX_SCOPES_TRIED = 2
# In a larger grid, only one cell is looked at after every statement.
_MAX_WATCHED_CELLS = 150
_WRITES_SECONDS = 3.0
_MAX_SAMPLE_PRINTS = 1 << 15


class Observer(NamedTuple):
    """`plain` is the program's ordinary run on the input of `right`."""

    submission: Submission
    problem: Simulation
    tracking: Tracking
    right: RightRun
    plain: Result

    def printed_grids(self, outcome: Outcome, sample: Sample | None = None) -> Observation:
        test, right = sample or (self.plain.test, self.right)
        sightings = printed_sightings(debugging_outputs(test, outcome), right, self.tracking)
        return Observation(right, sightings, has_right_numbers(test, outcome))

    def by_printing(self, run: Observation) -> Iterator[Course]:
        def request(sample: Sample) -> Request:
            return self.submission.request_for(sample.test)

        if not run.sightings:
            return
        with Runner(self.submission.program) as runner:
            limits = self.submission.limits._replace(output_bytes=_MAX_SAMPLE_PRINTS)
            ran = self._run_samples(runner, limits, request)
            runs = [self.printed_grids(outcome, sample) for sample, outcome in ran]
        for witness in witnesses(runs, self.tracking):
            # A program may leave out the print without leaving out the step.
            yield follow(self._wary(witness), run, self.tracking, saw_end=False)

    def by_tracing(self) -> Iterator[Course]:
        if not (tracer := with_tracer(self.submission.program)):
            return
        by_scope: dict[int, Witness] = {}
        for witness in witnesses(self._traced_samples(tracer), self.tracking):
            by_scope.setdefault(scope_of(witness.place.point), witness)
        for witness in list(by_scope.values())[:_MAX_SCOPES_TRIED]:
            yield self._traced_course(tracer, self._wary(witness))

    def _run_samples(
        self, runner: Runner, limits: Limits, request: Callable[[Sample], Request]
    ) -> Iterator[tuple[Sample, Outcome]]:
        for sample, outcome in run_on(samples_of(self.problem), runner, limits, request):
            yield sample, self.submission.reduced(sample.test, outcome)

    def _run_traced(self, tracer: Program, watch: Watch, limits: Limits) -> TracedRun:
        test = self.plain.test
        traced = run_traced(tracer, watch, self.submission.request_for(test).input, limits)
        return traced._replace(outcome=self.submission.reduced(test, traced.outcome))

    def _wary(self, witness: Witness) -> Witness:
        """Markers that the program was not seen to cope with are blamed for a wrong answer."""
        if witness.is_doubted and not has_right_numbers(self.plain.test, self.plain.outcome):
            return witness._replace(convention=EXACT)
        return witness._replace(is_doubted=False)

    def _traced_samples(self, tracer: Program) -> list[Observation]:
        def request(sample: Sample) -> Request:
            data = self.submission.request_for(sample.test).input
            return request_with(watch_for(sample.right, self.tracking), data)

        runs = []
        with Runner(tracer) as runner:
            for (test, right), outcome in self._run_samples(
                runner, self.submission.limits, request
            ):
                run = TracedRun.of(outcome, watch_for(right, self.tracking))
                is_right = has_right_numbers(test, outcome) and not run.trace.was_stopped
                runs.append(Observation(right, run.sightings(right, self.tracking), is_right))
        return runs

    def _traced_course(self, tracer: Program, witness: Witness) -> Course:
        point, plain = witness.place.point, self.plain.outcome
        watch = watch_for(self.right, self.tracking, witness.view)._replace(scope=scope_of(point))
        if _came_to_an_end(plain):
            watch = watch._replace(turns=MAX_TURNS)
        else:  # Its first steps are all that there is to see.
            watch = watch._replace(last_point=point)
        traced = self._run_traced(tracer, watch, self.submission.limits)
        is_cut = _came_to_an_end(plain) and traced.outcome.status in (Status.TLE, Status.OLE)
        # Without an answer to check, a trace is believed only where memory cannot be misread.
        is_safe = not tracer.language.family.part("sanitizing")
        if not (is_safe if is_cut else _is_same_run(traced, plain)):
            return Course(is_too_long=is_cut)
        run = Observation(self.right, traced.sightings(self.right, self.tracking), False)
        saw_all = not is_cut and len(traced.trace.visits.get(point, ())) < watch.visits
        saw_end = saw_all and plain.status is Status.OK and _saw_final_state(witness, run)
        course = follow(witness, run, self.tracking, saw_end=saw_end)
        if course.agreement is Agreement.UNKNOWN:
            return course._replace(is_too_long=course.is_too_long or not saw_all)
        return self._with_line(course, run, tracer, watch)

    def _with_line(self, course: Course, run: Observation, tracer: Program, watch: Watch) -> Course:
        """Runs the program once more, looking after every statement of the wrong step."""
        witness, divergence = course.witness, course.divergence
        if not witness or not divergence or divergence.is_unchanged or divergence.has_ended:
            return course
        if not divergence.position:
            return course
        seen = witness.sightings(run)[divergence.position - 1 : divergence.position + 1]
        before, after = (0, 1) if witness.place.is_final else (each.visit for each in seen)
        point, cells, view = witness.place.point, divergence.cells, witness.view
        watch = watch._replace(last_point=point, writes_from=before, visits=after)
        if watch.height * watch.width > _MAX_WATCHED_CELLS:
            (top, left), cells = view.in_array(cells[0]), cells[:1]
            watch = watch._replace(top=top, left=left, height=1, width=1)
            view = view._replace(top=view.top - top, left=view.left - left)
        limits = self.submission.limits
        limits = limits._replace(seconds=min(limits.seconds, _WRITES_SECONDS))
        trace = self._run_traced(tracer, watch, limits).trace
        writes = writes_between(trace, point, before, after)
        program = self.submission.program
        source = program.language.family.code_only(program.code.decode())
        writer = first_writer(writes, witness._replace(view=view), self.right, cells, source)
        grid = witness.grid(run, divergence.position)
        if not writer or not grid:
            return course
        divergence = about(writer.cell, divergence, run, grid)
        if writer.value - view.zero != divergence.value:  # The two runs went different ways.
            return course
        divergence = divergence._replace(line=writer.origin, last_line=writer.last)
        return course._replace(divergence=divergence)


def _saw_final_state(witness: Witness, run: Observation) -> bool:
    """A point at the start of a scope does not see what the last turn does."""
    places = witness.place, witness.place._replace(point=end_of(witness.place.point))
    here, at_end = (run.sightings.get(place) for place in places)
    return bool(here and at_end and here[-1].snapshot == at_end[-1].snapshot)


def _came_to_an_end(outcome: Outcome) -> bool:
    return outcome.status in (Status.OK, Status.RE)


def _is_same_run(traced: TracedRun, plain: Outcome) -> bool:
    """A tracer moves things in memory, so a program that reads stray values may go another way."""
    if _came_to_an_end(plain):
        is_same_answer = plain.status is Status.RE or traced.outcome.stdout == plain.stdout
        return traced.outcome.status is plain.status and is_same_answer
    return traced.trace.was_stopped or not _came_to_an_end(traced.outcome)
