"""Which edits to try next, and what to make of those that pass.

Edits are tried a build at a time, the cheapest first. One that mends some inputs and not others
becomes a draft, whose own edits join the queue. A draft is never shown: it often has a wrong line.
"""

import heapq
import re
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import chain, count, islice, takewhile
from math import ceil
from typing import NamedTuple

from gridjudge.engine.explain.repair import screening
from gridjudge.engine.explain.repair.edits import edits_of, likeliest_idioms
from gridjudge.engine.explain.repair.outline import Outline
from gridjudge.engine.explain.repair.screening import Probe, Screened
from gridjudge.engine.explain.repair.verification import Verified, Verifier, drawn, is_small
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.engine.judge.workers import Workers
from gridjudge.errors import GridjudgeError
from gridjudge.run import CompileError
from gridjudge.run.cache import throwaway_builds
from gridjudge.run.dialect import Dialect, Edit
from gridjudge.run.switch import Switch
from gridjudge.run.syntax import changed
from gridjudge.run.variants import Variants, switch_of

MAX_EDITS, MAX_SOURCE_LINES = 3, 600
# The budgets: variants screened, and new inputs on which a repair has failed.
MAX_VARIANTS, MAX_REFUTED = 20_000, 8
# From one build: edits that get every probe, drafts, and repairs on other lines.
MAX_PERFECT, DRAFTS_PER_BUILD, MAX_OTHERS = 6, 2, 2
# Two edits can make up for one fault elsewhere, so the likelier single edits go first.
DRAFT_COST = 2
# Of so many inputs drawn, and the suite's small ones, so many are probes.
DRAWN, PROBES, PROBE_SEED = 300, 120, -3


class Repair(NamedTuple):
    # The program's text before and after it.
    original: bytes
    code: bytes
    verified: Verified
    other_lines: tuple[int, ...] = ()

    @property
    def lines(self) -> tuple[int, ...]:
        return changed_lines(self.original, self.code)


class _Draft(NamedTuple):
    code: bytes
    probes: list[Probe]
    edits_made: int = 0
    # Added to the cost of each of its edits.
    handicap: float = 0


class _Build(NamedTuple):
    draft: _Draft
    edits: Sequence[Edit]


class _Candidate(NamedTuple):
    draft: _Draft
    has_passed: bool


def find_repairs(
    submission: Submission, failure: Result, jobs: int, on_repair: Callable[[Repair], object]
) -> None:
    """`on_repair` gets the first verified one, and it again with each other line that works."""
    program = submission.program
    switch, editing = switch_of(program), program.language.family.part("editing")
    if not (switch and editing and _is_worth_trying(submission, failure)):
        return
    # An edit anywhere may lead the program to a call that it never made before.
    if re.search(editing.DIALECT.does_harm, program.code):
        return
    with suppress(GridjudgeError), throwaway_builds():
        for repair in _Search(submission, failure, jobs, switch, editing.DIALECT).run():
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
    ) -> None:
        self._submission, self._program = submission, submission.program
        self._failure = failure
        self._jobs = jobs
        self._switch, self._dialect = switch, dialect
        self._verifier = Verifier(submission.problem, failure.test, jobs)
        self._queue: list[tuple[float, int, _Draft | _Build]] = []
        self._order = count()
        self._seen_faults: set[tuple[int, ...]] = set()
        self._screened = 0

    def run(self) -> Iterator[Repair]:
        outline = self._outline(self._program.code)
        idioms = [_unscreened(_Draft(outline.code, []), edit) for edit in likeliest_idioms(outline)]
        # Variants are slow on a large input.
        is_large = not is_small(self._failure.test)
        if is_large and (yield from self._repairs_among(idioms)):
            return
        first, *rest = self._grouped(edits_of(outline)) or [[]]
        try:
            variants = self._variants(outline.code, first)
        except CompileError:
            return
        with variants:
            draft = _Draft(outline.code, self._probes(variants))
            if any(probe.fault for probe in draft.probes):
                candidates = self._screen_with(variants, _Build(draft, first))
            else:  # Their build does not show the failure, as when memory is never initialised.
                candidates, rest = [] if is_large else idioms, []
        self._enqueue_builds(draft, rest)
        if (yield from self._repairs_among(candidates)):
            return
        with Workers(self._jobs) as workers:
            while self._screened < MAX_VARIANTS and (builds := self._next_builds()):
                for candidates in workers.map(self._screen, builds):
                    if (yield from self._repairs_among(candidates)):
                        return

    def _outline(self, code: bytes) -> Outline:
        return Outline(code, self._program.grammar, self._dialect)

    def _probes(self, variants: Variants) -> list[Probe]:
        """The failing input, and a spread of the smaller three quarters of the others."""
        problem = self._submission.problem
        tests = [*islice(drawn(problem, PROBE_SEED), DRAWN), *takewhile(is_small, problem.suite())]
        light = {test.input: test for test in tests if not test.heavy}
        tests = sorted(light.values(), key=lambda test: len(test.input))
        tests = tests[: max(PROBES, len(tests) * 3 // 4)]
        spaced = tests[:: ceil(len(tests) / PROBES) or 1]
        return screening.probes_for(
            variants, problem, self._failure, spaced, self._switch.min_steps
        )

    def _variants(self, code: bytes, edits: Sequence[Edit]) -> Variants:
        changes = [edit.changes for edit in edits]
        return Variants(self._program, code, changes, self._submission.limits)

    def _enqueue(self, cost: float, item: _Draft | _Build) -> None:
        heapq.heappush(self._queue, (cost, next(self._order), item))

    def _grouped(self, edits: list[Edit]) -> list[list[Edit]]:
        """By build. Most repairs are among the cheapest edits, so the first build is smaller."""
        shared, size = [edit for edit in edits if not edit.needs_own_build], self._switch.per_build
        starts = range(-size // 2, len(shared), size)
        groups = [shared[max(start, 0) : start + size] for start in starts]
        return groups + [[edit] for edit in edits if edit.needs_own_build]

    def _enqueue_builds(self, draft: _Draft, groups: list[list[Edit]]) -> None:
        for group in filter(None, groups):
            self._enqueue(draft.handicap + group[0].cost, _Build(draft, group))

    def _next_builds(self) -> list[_Build]:
        builds: list[_Build] = []
        while self._queue and len(builds) < self._jobs:
            *_, item = heapq.heappop(self._queue)
            if isinstance(item, _Draft):
                self._enqueue_builds(item, self._grouped(edits_of(self._outline(item.code))))
            else:
                builds.append(item)
                self._screened += len(item.edits)
        return builds

    def _screen(self, build: _Build) -> list[_Candidate]:
        draft, edits = build
        if edits[0].needs_own_build:
            return [_unscreened(draft, edits[0])]
        try:
            with self._variants(draft.code, edits) as variants:
                return self._screen_with(variants, build)
        except CompileError:
            return []

    def _screen_with(self, variants: Variants, build: _Build) -> list[_Candidate]:
        """The edits that pass every probe, the cheapest first, and then the best of the rest."""
        problem, probes = self._submission.problem, screening.in_telling_order(build.draft.probes)
        left = screening.screen(variants, problem, probes)
        whole = screening.extended(
            variants, problem, _best(left, probes), probes[screening.SCORED :]
        )
        draft = build.draft._replace(probes=probes)
        candidates = (_candidate(draft, build.edits[each.variant], each) for each in whole)
        return sorted(candidates, key=lambda each: not each.has_passed)

    def _repairs_among(self, candidates: list[_Candidate]) -> Generator[Repair, None, bool]:
        """It returns whether the search is over."""
        passing = (draft for draft, has_passed in candidates if has_passed)
        for draft in passing:
            if verified := self._verify(draft):
                yield (repair := Repair(self._program.code, draft.code, verified))
                yield from self._with_other_lines(repair, passing)
                return True
            if len(self._verifier.failed_tests) > MAX_REFUTED:
                return True
        for draft, has_passed in candidates:
            if not has_passed:
                self._keep(draft)
        return False

    def _with_other_lines(self, repair: Repair, drafts: Iterator[_Draft]) -> Iterator[Repair]:
        tried = [repair.lines]
        for draft in drafts:
            lines = changed_lines(repair.original, draft.code)
            if len(tried) <= MAX_OTHERS and not set(lines).intersection(chain(*tried)):
                tried.append(lines)
                if (verified := self._verify(draft)) and not verified.too_slow_for:
                    repair = repair._replace(other_lines=tuple(sorted(repair.other_lines + lines)))
                    yield repair

    def _verify(self, draft: _Draft) -> Verified | None:
        try:
            edited = self._submission._replace(program=self._program.with_code(draft.code))
        except CompileError:
            return None
        if isinstance(found := self._verifier.verify(edited), Verified):
            return found
        if draft.probes and is_small(found.test) and found.test is not self._failure.test:
            steps = 4 * max(probe.max_steps for probe in draft.probes)
            self._keep(
                draft._replace(probes=[Probe(found.test, steps, screening.WRONG), *draft.probes])
            )
        return None

    def _keep(self, draft: _Draft) -> None:
        faults = tuple(sorted(hash(probe.test.input) for probe in draft.probes if probe.fault))
        if draft.edits_made < MAX_EDITS and faults not in self._seen_faults:
            self._seen_faults.add(faults)
            self._enqueue(draft.handicap + 1, draft)


def _best(screened: list[Screened], probes: list[Probe]) -> list[Screened]:
    """Of those that fail the same probes, only the cheapest."""
    screened = sorted(screened, key=lambda each: (sum(each.faults), each.variant))
    perfect = [each for each in screened if screening.may_be_right(each, probes)]
    different = {each.faults: each for each in reversed(screened) if each not in perfect}
    return perfect[:MAX_PERFECT] + sorted(different.values(), key=screened.index)[:DRAFTS_PER_BUILD]


def _unscreened(draft: _Draft, edit: Edit) -> _Candidate:
    code = changed(draft.code, edit.changes)
    return _Candidate(draft._replace(code=code, edits_made=draft.edits_made + 1), True)


def _candidate(draft: _Draft, edit: Edit, screened: Screened) -> _Candidate:
    probes = [
        p._replace(fault=fault) for p, fault in zip(draft.probes, screened.faults, strict=True)
    ]
    share_left = sum(screened.faults) / sum(probe.fault for probe in draft.probes)
    handicap = draft.handicap + DRAFT_COST + edit.cost / 2 + 3 * share_left
    code = changed(draft.code, edit.changes)
    edited = _Draft(code, probes, draft.edits_made + 1, handicap)
    return _Candidate(edited, screening.may_be_right(screened, draft.probes))
