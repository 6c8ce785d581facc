"""The search for a repair: doing the agenda's tasks, and what to make of the edits that pass.

An edit that mends some inputs and not others becomes a draft, and is built on. A draft is never
shown: it often has a wrong line.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing, suppress
from difflib import SequenceMatcher
from functools import partial
from itertools import chain
from threading import Event
from typing import NamedTuple

from gridjudge.engine.explain.repair import probes
from gridjudge.engine.explain.repair.agenda import (
    Agenda,
    Build,
    Built,
    Draft,
    Measure,
    Propose,
    Task,
    Trial,
    Verify,
)
from gridjudge.engine.explain.repair.edits import edits_of, likeliest_idioms
from gridjudge.engine.explain.repair.outline import Outline
from gridjudge.engine.explain.repair.probes import Fault, Probe
from gridjudge.engine.explain.repair.screening import Screen, first_failed
from gridjudge.engine.explain.repair.verification import Verified, Verifier, is_small
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.engine.judge.workers import Workers
from gridjudge.errors import GridjudgeError
from gridjudge.model.testcase import Test
from gridjudge.run import CompileError
from gridjudge.run.cache import throwaway_builds
from gridjudge.run.dialect import Dialect, Edit
from gridjudge.run.pool import Pool
from gridjudge.run.schemata.switch import Switch
from gridjudge.run.variants import Bench, Variant, switch_of

MAX_EDITS, MAX_SOURCE_LINES = 3, 600
# The budgets: variants screened, and new inputs on which a repair has failed.
MAX_VARIANTS, MAX_REFUTED = 100_000, 8
# From one trial: edits that get every probe, drafts, and repairs on other lines.
MAX_PERFECT, MAX_DRAFTS, MAX_OTHERS = 40, 3, 2


class Repair(NamedTuple):
    # The program's text before and after it.
    original: bytes
    code: bytes
    verified: Verified
    other_lines: tuple[int, ...] = ()

    @property
    def lines(self) -> tuple[int, ...]:
        return changed_lines(self.original, self.code)


class _Candidate(NamedTuple):
    draft: Draft
    # None if it was never screened.
    variant: Variant | None
    # Of its parent's failures, as far as it was screened. None if it is not worth building on.
    share_left: float | None


class _Proposed(NamedTuple):
    draft: Draft
    edits: Sequence[Edit]


_Outcome = _Proposed | Built | Draft | list[_Candidate]


def find_repairs(
    submission: Submission,
    failure: Result,
    jobs: int,
    on_repair: Callable[[Repair], object],
    verifying: Event | None = None,
) -> None:
    """`on_repair` gets the first verified one, and it again with each other line that works.

    `verifying` is set while an edited source is being judged, and stays so if that is cancelled.
    """
    program = submission.program
    switch, editing = switch_of(program), program.language.family.part("editing")
    if not (switch and editing and _is_worth_trying(submission, failure)):
        return
    # An edit anywhere may lead the program to a call that it never made before.
    if re.search(editing.DIALECT.does_harm, program.code):
        return
    with suppress(GridjudgeError), throwaway_builds():
        verifier = Verifier(submission.problem, failure.test, jobs, verifying or Event())
        for repair in _Search(submission, failure, jobs, switch, editing.DIALECT, verifier).run():
            on_repair(repair)


def _is_worth_trying(submission: Submission, failure: Result) -> bool:
    test = failure.test
    # Any edit may pass by luck if the failure is left to chance, or if no new input can be made.
    can_verify = submission.problem.can_hunt and not failure.unstable
    is_only_slow = failure.verdict is Verdict.TLE and not is_small(test)
    is_long = submission.program.code.count(b"\n") > MAX_SOURCE_LINES
    return can_verify and not (is_only_slow or is_long or test.files or test.arguments)


def changed_lines(before: bytes, after: bytes) -> tuple[int, ...]:
    """The lines of `before` that differ. For an insertion, the line that it follows."""
    matcher = SequenceMatcher(None, before.split(b"\n"), after.split(b"\n"), autojunk=False)
    spans = ((start, end) for tag, start, end, *_ in matcher.get_opcodes() if tag != "equal")
    lines = (range(start + 1, end + 1) or [max(start, 1)] for start, end in spans)
    return tuple(sorted({line for span in lines for line in span}))


class _Search:
    def __init__(
        self,
        submission: Submission,
        failure: Result,
        jobs: int,
        switch: Switch,
        dialect: Dialect,
        verifier: Verifier,
    ) -> None:
        self._submission, self._program = submission, submission.program
        self._failure = failure
        self._jobs = jobs
        self._dialect = dialect
        self._benches = Pool(lambda: Bench(self._program, switch))
        # One bench makes every build, so that its compiler stays warm.
        self._builder = Bench(self._program, switch)
        self._agenda = Agenda(switch.per_build)
        self._verifier = verifier
        self._original = Draft(self._program.code)
        self._small_tests: list[Test] = []
        self._is_measured = False
        # The inputs that were failed by an edit which had passed its first few probes.
        self._hard: set[bytes] = set()

    def run(self) -> Iterator[Repair]:
        if not is_small(self._failure.test):  # Variants are slow on it.
            self._add_idioms()
        self._agenda.add(0, Propose(self._original))
        with closing(self._builder), closing(self._benches), Workers(self._jobs) as workers:
            for outcome in self._outcomes(workers):
                if not isinstance(outcome, list):
                    self._take_in(outcome)
                    continue
                candidates = iter(outcome)
                for candidate in candidates:
                    if repair := self._repair_from(candidate):
                        yield repair
                        yield from self._with_other_lines(repair, candidates)
                        return

    def _outcomes(self, workers: Workers) -> Iterator[_Outcome]:
        running: dict[Future[_Outcome], Task] = {}
        while len(self._verifier.failed_tests) <= MAX_REFUTED:
            while len(running) < self._jobs and self._agenda.variants_tried <= MAX_VARIANTS:
                is_building = any(isinstance(task, Build) for task in running.values())
                if not (task := self._agenda.next(may_build=not is_building)):
                    break
                running[workers.submit(partial(self._do, task))] = task
            if not running:
                return
            if not self._small_tests and Build in map(type, running.values()):
                self._small_tests = probes.small_tests(
                    self._submission.problem, self._verifier.suite()
                )
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                del running[future]
                yield future.result()

    def _do(self, task: Task) -> _Outcome:
        """In a worker's thread."""
        if isinstance(task, Propose):
            return _Proposed(task.draft, edits_of(self._outline(task.draft.source)))
        if isinstance(task, Verify):
            return [_Candidate(task.draft, None, None)]
        if isinstance(task, Build):
            return _build(self._builder, task)
        with self._benches.borrow() as bench:
            if isinstance(task, Measure):
                return self._measure(bench, task)
            return list(self._screen(bench, task))

    def _take_in(self, outcome: _Proposed | Built | Draft) -> None:
        if isinstance(outcome, _Proposed):
            self._agenda.add_edits(*outcome)
        elif isinstance(outcome, Built):
            self._agenda.add_build(outcome)
            if not self._is_measured:
                self._is_measured = True
                self._agenda.add(0, Measure(self._original, outcome.unedited))
        elif any(probe.fault for probe in outcome.probes):
            self._agenda.add_draft(outcome)
        elif outcome.edits_made:
            self._agenda.add(0, Verify(outcome))
        elif is_small(self._failure.test):
            # Their build does not show the failure, as when memory is never initialised.
            self._add_idioms()

    def _add_idioms(self) -> None:
        for edit in likeliest_idioms(self._outline(self._original.source)):
            self._agenda.add(0, Verify(self._original.plus(edit)))

    def _outline(self, code: bytes) -> Outline:
        return Outline(code, self._program.grammar, self._dialect)

    def _measure(self, bench: Bench, task: Measure) -> Draft:
        """First on the inputs that are known to be hard: those that it or its parent failed."""
        failed = [probe.test for probe in task.draft.probes if probe.fault]
        refuting = self._refuting()
        listed = chain(
            [self._failure.test], refuting, failed[: probes.MAX_STUCK], self._small_tests
        )
        tests = list({test.input: test for test in listed}.values())
        may_hang = self._failure.verdict not in (Verdict.WA, Verdict.RE)
        problem = self._submission.problem
        return task.draft.measured(
            probes.measure(bench, task.variant, problem, tests, may_hang=may_hang)
        )

    def _screen(self, bench: Bench, trial: Trial) -> Iterator[_Candidate]:
        """The edits that have passed so far, the cheapest first, and then the best of the rest."""
        draft, built, _, lead = trial
        variants, order = trial.variants(), probes.in_telling_order(draft.probes, lead, self._hard)
        screen = Screen(bench, self._submission.problem, order, list(variants.values()))
        edits, helpful = list(variants), screen.helpful()
        perfect = sum(not any(each.faults) for each in helpful)
        for each in helpful[: min(perfect, MAX_PERFECT) + MAX_DRAFTS * (perfect < MAX_PERFECT)]:
            edit, has_passed = edits[each.number], not any(each.faults)
            if has_passed and draft.edits:  # It may not need the draft's edits at all.
                alone = draft._replace(edits=(), edits_made=draft.edits_made - len(draft.edits))
                yield _Candidate(alone.plus(edit), built.variants[edit], None)
            yield _Candidate(draft.plus(edit), variants[edit], screen.share_left(each))

    def _repair_from(self, candidate: _Candidate) -> Repair | None:
        (draft, variant, share_left), known = candidate, self._lessons
        if verified := self._verify(candidate):
            return Repair(self._program.code, draft.code, verified)
        if variant and share_left is not None and draft.edits_made < MAX_EDITS:
            # Of the many edits that fail where an earlier one did, few do anything different.
            is_new = share_left or self._lessons > known
            self._agenda.add_measure(draft, variant, share_left if is_new else 1)
        return None

    @property
    def _lessons(self) -> int:
        return len(self._hard) + len(self._verifier.failed_tests)

    def _with_other_lines(self, repair: Repair, others: Iterator[_Candidate]) -> Iterator[Repair]:
        tried = [repair.lines]
        for other in filter(self._passes_probes, others):
            lines = changed_lines(repair.original, other.draft.code)
            if not set(lines).intersection(chain(*tried)) and len(tried) <= MAX_OTHERS:
                tried.append(lines)
                if (verified := self._verify(other)) and not verified.too_slow_for:
                    repair = repair._replace(other_lines=tuple(sorted(repair.other_lines + lines)))
                    yield repair

    def _passes_probes(self, candidate: _Candidate) -> bool:
        """As far as its variant tells, which costs far less than to build its source."""
        draft, variant, share_left = candidate
        if share_left or not variant:
            return not share_left
        refuting = [Probe(test, 0, Fault.WRONG) for test in self._refuting()]
        steps = max(probe.max_steps for probe in draft.probes)
        listed = [probe._replace(max_steps=steps) for probe in refuting]
        listed += sorted(draft.probes, key=lambda p: (p.test.input not in self._hard, not p.fault))
        with self._benches.borrow() as bench:
            failed = first_failed(bench, self._submission.problem, variant, listed)
        if failed:
            self._hard.add(failed.test.input)
        return not failed

    def _refuting(self) -> list[Test]:
        return list(filter(is_small, self._verifier.failed_tests))

    def _verify(self, candidate: _Candidate) -> Verified | None:
        if not self._passes_probes(candidate):
            return None
        try:
            program = self._program.with_code(candidate.draft.code)
        except CompileError:
            return None
        found = self._verifier.verify(self._submission._replace(program=program))
        return found if isinstance(found, Verified) else None


def _build(bench: Bench, task: Build) -> Built | list[_Candidate]:
    try:
        unedited, variants = bench.build(task.source, [edit.changes for edit in task.edits])
    except CompileError:
        return []
    pairs = zip(task.edits, variants, strict=True)
    return Built(task.source, unedited, {edit: variant for edit, variant in pairs if variant})
