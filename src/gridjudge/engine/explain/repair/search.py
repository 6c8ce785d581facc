"""The search for a repair: working through the agenda, and what to make of the edits that pass.

An edit that mends some inputs and not others becomes a draft, and is built on. A draft is never
shown: it often has a wrong line.
"""

import re
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing, suppress
from difflib import SequenceMatcher
from functools import partial
from itertools import chain
from threading import Event
from typing import NamedTuple

from gridjudge.engine.explain.repair.agenda import (
    Agenda,
    Build,
    Built,
    Draft,
    Measure,
    Propose,
    Task,
    Verify,
)
from gridjudge.engine.explain.repair.edits import likeliest_idioms
from gridjudge.engine.explain.repair.leftovers import find_leftovers
from gridjudge.engine.explain.repair.outline import Outline
from gridjudge.engine.explain.repair.tasks import Candidate, Outcome, Proposed, Tasks
from gridjudge.engine.explain.repair.verification import Verified, Verifier, is_small
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.engine.judge.workers import Workers
from gridjudge.errors import GridjudgeError
from gridjudge.model.multi_case import MultiCase
from gridjudge.model.problem import Problem
from gridjudge.run.cache import throwaway_builds
from gridjudge.run.schemata.switch import Switch
from gridjudge.run.variants import switch_of

MAX_EDITS, MAX_SOURCE_LINES = 3, 600
# The budgets: variants screened, new inputs on which a repair has failed, and further repairs.
MAX_VARIANTS, MAX_REFUTED, MAX_OTHERS = 100_000, 8, 2


class Repair(NamedTuple):
    # The program's text before and after it.
    original: bytes
    code: bytes
    verified: Verified
    other_lines: tuple[int, ...] = ()
    # The variables, if all that it does is to reset them for each of several cases.
    resets: tuple[str, ...] = ()

    @property
    def lines(self) -> tuple[int, ...]:
        return changed_lines(self.original, self.code)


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
    new_verifier = partial(Verifier, submission.problem, failure.test, jobs, verifying or Event())
    with suppress(GridjudgeError), throwaway_builds():
        if _has_several_cases(submission.problem, failure):
            outline = Outline(program.code, program.grammar, editing.DIALECT)
            if found := find_leftovers(submission, outline, new_verifier(), jobs):
                on_repair(Repair(program.code, found.code, found.verified, resets=found.names))
                return
        verifier = new_verifier()  # Inputs that refuted resets do not count towards MAX_REFUTED.
        while switch:
            with closing(Tasks(submission, failure, verifier, switch, editing.DIALECT)) as tasks:
                search = _Search(submission, verifier, tasks, switch)
                with Workers(jobs) as workers:
                    for repair in search.run(workers, jobs):
                        on_repair(repair)
            switch = None if search.shows_failure else switch.stricter


def _has_several_cases(problem: Problem, failure: Result) -> bool:
    return isinstance(problem, MultiCase) and len(problem.read(failure.test.input)) > 1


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
        self, submission: Submission, verifier: Verifier, tasks: Tasks, switch: Switch
    ) -> None:
        self._submission, self._verifier = submission, verifier
        self._tasks, self._agenda = tasks, Agenda(switch.per_build)
        self._is_last_try = not switch.stricter
        # Whether the shared build fails as the program does.
        self.shows_failure = True
        self._original = Draft(submission.program.code)
        self._is_failure_small = is_small(verifier.failed_tests[0])
        self._is_measured = False

    def run(self, workers: Workers, jobs: int) -> Iterator[Repair]:
        if not self._is_failure_small:  # Variants are slow on it.
            self._add_idioms()
        self._agenda.add(0, Propose(self._original))
        for outcome in self._outcomes(workers, jobs):
            if not isinstance(outcome, list):
                self._take_in(outcome)
                continue
            candidates = iter(outcome)
            for candidate in candidates:
                if repair := self._repair_from(candidate):
                    yield repair
                    yield from self._with_other_lines(repair, candidates)
                    return

    def _outcomes(self, workers: Workers, jobs: int) -> Iterator[Outcome]:
        running: dict[Future[Outcome], Task] = {}

        def is_building() -> bool:
            return any(isinstance(task, Build) for task in running.values())

        while len(self._verifier.failed_tests) <= MAX_REFUTED:
            while len(running) < jobs and self._agenda.variants_tried <= MAX_VARIANTS:
                if not (task := self._agenda.next(is_building=is_building())):
                    break
                running[workers.submit(partial(self._tasks.do, task))] = task
            if not running:
                return
            if is_building():
                self._tasks.draw_tests()
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                del running[future]
                yield future.result()

    def _take_in(self, outcome: Proposed | Built | Draft) -> None:
        if isinstance(outcome, Proposed):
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
        else:  # As when the program reads memory that is not its own, or was never initialised.
            self.shows_failure = False
            self._agenda.clear()
            if self._is_failure_small and self._is_last_try:
                self._add_idioms()

    def _add_idioms(self) -> None:
        for edit in likeliest_idioms(self._tasks.outline(self._original.source)):
            self._agenda.add(0, Verify(self._original.plus(edit)))

    def _repair_from(self, candidate: Candidate) -> Repair | None:
        (draft, variant, share_left), known = candidate, self._tasks.pitfalls_known
        if self._tasks.may_be_right(candidate) and (verified := self._verify(draft)):
            return Repair(self._original.source, draft.code, verified)
        if variant and share_left is not None and draft.edits_made < MAX_EDITS:
            # Of the many edits that fail where an earlier one did, few do anything different.
            is_new = share_left or self._tasks.pitfalls_known > known
            self._agenda.add_measure(draft, variant, share_left if is_new else 1)
        return None

    def _with_other_lines(self, repair: Repair, others: Iterator[Candidate]) -> Iterator[Repair]:
        tried = [repair.lines]
        for other in others:
            lines = changed_lines(repair.original, other.draft.code)
            is_wanted = len(tried) <= MAX_OTHERS and not set(lines).intersection(chain(*tried))
            if is_wanted and self._tasks.may_be_right(other):
                tried.append(lines)
                if (verified := self._verify(other.draft)) and not verified.too_slow_for:
                    repair = repair._replace(other_lines=tuple(sorted(repair.other_lines + lines)))
                    yield repair

    def _verify(self, draft: Draft) -> Verified | None:
        if not (edited := self._submission.edited(draft.code)):
            return None
        found = self._verifier.verify(edited)
        return found if isinstance(found, Verified) else None
