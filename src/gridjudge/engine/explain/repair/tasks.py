"""Doing the agenda's tasks: all the work of the search that is done on variants."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from gridjudge.engine.explain.repair import probes
from gridjudge.engine.explain.repair.agenda import (
    Build,
    Built,
    Draft,
    Measure,
    Propose,
    Task,
    Trial,
    Verify,
)
from gridjudge.engine.explain.repair.edits import edits_of
from gridjudge.engine.explain.repair.outline import Outline
from gridjudge.engine.explain.repair.probes import Fault, Probe
from gridjudge.engine.explain.repair.screening import Screen, first_failed
from gridjudge.engine.explain.repair.verification import Verifier, is_small
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.model.testcase import Test
from gridjudge.run import CompileError
from gridjudge.run.dialect import Dialect, Edit
from gridjudge.run.pool import Pool
from gridjudge.run.schemata.switch import Switch
from gridjudge.run.variants import Bench, Variant

# From one trial: edits that have passed so far, and others to build on.
MAX_PERFECT, MAX_DRAFTS = 40, 3


class Candidate(NamedTuple):
    draft: Draft
    # None if it was never screened.
    variant: Variant | None = None
    # Of its parent's failures, as far as it was screened. None if it is not worth building on.
    share_left: float | None = None


class Proposed(NamedTuple):
    draft: Draft
    edits: Sequence[Edit]


Outcome = Proposed | Built | Draft | list[Candidate]


class Tasks:
    """Several may be done at once, but only one build."""

    def __init__(
        self,
        submission: Submission,
        failure: Result,
        verifier: Verifier,
        switch: Switch,
        dialect: Dialect,
    ) -> None:
        self._problem, self._program = submission.problem, submission.program
        self._failure, self._verifier, self._dialect = failure, verifier, dialect
        self._benches = Pool(lambda: Bench(self._program, switch))
        # One bench makes every build, so that its compiler stays warm.
        self._builder = Bench(self._program, switch)
        self._small_tests: list[Test] = []
        # The inputs that were failed by an edit which had passed its first few probes.
        self._hard: set[bytes] = set()

    def close(self) -> None:
        try:
            self._benches.close()
        finally:
            self._builder.close()

    @property
    def pitfalls_known(self) -> int:
        return len(self._hard) + len(self._verifier.failed_tests)

    def outline(self, code: bytes) -> Outline:
        return Outline(code, self._program.grammar, self._dialect)

    def draw_tests(self) -> None:
        """Before anything is measured. It takes a while, so it is best done during a build."""
        self._small_tests = self._small_tests or probes.small_tests(
            self._problem, self._verifier.suite()
        )

    def do(self, task: Task) -> Outcome:
        if isinstance(task, Propose):
            return Proposed(task.draft, edits_of(self.outline(task.draft.source)))
        if isinstance(task, Verify):
            return [Candidate(task.draft)]
        if isinstance(task, Build):
            return self._build(task)
        with self._benches.borrow() as bench:
            if isinstance(task, Measure):
                return self._measure(bench, task)
            return list(self._screen(bench, task))

    def may_be_right(self, candidate: Candidate) -> bool:
        """As far as its variant tells, which costs far less than to build its source."""
        draft, variant, share_left = candidate
        if share_left or not variant:
            return not share_left
        steps = max(probe.max_steps for probe in draft.probes)
        listed = [Probe(test, steps, Fault.WRONG) for test in self._refuting()]
        listed += sorted(draft.probes, key=lambda p: (p.test.input not in self._hard, not p.fault))
        with self._benches.borrow() as bench:
            failed = first_failed(bench, self._problem, variant, listed)
        if failed:
            self._hard.add(failed.test.input)
        return not failed

    def _refuting(self) -> list[Test]:
        return list(filter(is_small, self._verifier.failed_tests))

    def _build(self, task: Build) -> Outcome:
        changes = [edit.changes for edit in task.edits]
        try:
            unedited, variants = self._builder.build(task.source, changes)
        except CompileError:
            return []
        pairs = zip(task.edits, variants, strict=True)
        return Built(task.source, unedited, {edit: variant for edit, variant in pairs if variant})

    def _measure(self, bench: Bench, task: Measure) -> Draft:
        """First on the inputs that are known to be hard, and on some that its parent failed."""
        failed = [probe.test for probe in task.draft.probes if probe.fault][: probes.MAX_STUCK]
        listed = chain([self._failure.test], self._refuting(), failed, self._small_tests)
        tests = list({test.input: test for test in listed}.values())
        may_hang = self._failure.verdict not in (Verdict.WA, Verdict.RE)
        found = probes.measure(bench, task.variant, self._problem, tests, may_hang=may_hang)
        return task.draft.measured(found)

    def _screen(self, bench: Bench, trial: Trial) -> Iterator[Candidate]:
        """The edits that have passed so far, the cheapest first, and then the best of the rest."""
        draft, built, _, lead = trial
        variants, order = trial.variants(), probes.in_telling_order(draft.probes, lead, self._hard)
        screen = Screen(bench, self._problem, order, list(variants.values()))
        edits, helpful = list(variants), screen.helpful()
        perfect = [each for each in helpful if not any(each.faults)][:MAX_PERFECT]
        for each in perfect + [each for each in helpful if any(each.faults)][:MAX_DRAFTS]:
            edit = edits[each.number]
            if draft.edits and each in perfect:  # It may not need the draft's edits at all.
                yield Candidate(draft.unedited().plus(edit), built.variants[edit])
            yield Candidate(draft.plus(edit), variants[edit], screen.share_left(each))
