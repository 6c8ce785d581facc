"""What the search does next: a queue of tasks, the likeliest to find a repair first.

The edits of a source are built in a few groups. A draft is a source with some edits chosen, and it
is tried with each further edit of every build that has all of its own. To try it with the rest,
and with edits of the lines that it has changed, it becomes a source in its turn.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from gridjudge.engine.explain.repair.probes import Probe, varied
from gridjudge.run.dialect import Edit
from gridjudge.run.syntax import are_apart, changed
from gridjudge.run.variants import Variant

PER_TRIAL, LOOKAHEAD = 400, 3
# Added to a task's cost: for a new source that is mostly known, and for another leading input.
REBASE_COST, OTHER_LEAD_COST = 4, 3.5
# That one gets so many times the steps, in case the program is wrong by doing far too little.
OTHER_LEAD_STEPS = 6
# A draft's handicap. Two edits can make up for one fault elsewhere, so the likelier single edits go
# first; and so does a draft that leaves few of the failures.
DRAFT_COST, SHARE_COST = 1, 5


class Draft(NamedTuple):
    source: bytes
    edits: tuple[Edit, ...] = ()
    # With those that are already part of its source.
    edits_made: int = 0
    # Added to the cost of each of its tasks.
    handicap: float = 0
    probes: Sequence[Probe] = ()

    @property
    def code(self) -> bytes:
        return changed(self.source, (change for edit in self.edits for change in edit.changes))

    def plus(self, edit: Edit) -> "Draft":
        handicap = self.handicap + DRAFT_COST + edit.cost / 2
        return Draft(self.source, (*self.edits, edit), self.edits_made + 1, handicap, self.probes)

    def unedited(self) -> "Draft":
        return self._replace(edits=(), edits_made=self.edits_made - len(self.edits))

    def measured(self, probes: Sequence[Probe]) -> "Draft":
        """With its own probes in place of its parent's. What it has broken counts double."""
        before = {probe.test.input: probe.fault for probe in self.probes}
        pairs = [(before[p.test.input], p.fault) for p in probes if p.test.input in before]
        left = sum(new + max(new - old, 0) for old, new in pairs)
        share = left / (sum(old for old, _ in pairs) or 1)
        return self._replace(probes=probes, handicap=self.handicap + SHARE_COST * share)


class Built(NamedTuple):
    source: bytes
    unedited: Variant
    variants: Mapping[Edit, Variant]

    def variant_of(self, draft: Draft) -> Variant | None:
        """None unless it has all of the draft's edits."""
        variant = self.unedited
        for edit in draft.edits:
            if edit not in self.variants or not (both := variant.plus(self.variants[edit])):
                return None
            variant = both
        return variant


class Propose(NamedTuple):
    draft: Draft


class Build(NamedTuple):
    source: bytes
    edits: Sequence[Edit]


class Measure(NamedTuple):
    draft: Draft
    variant: Variant


class Trial(NamedTuple):
    draft: Draft
    built: Built
    edits: Sequence[Edit]
    # The failing input that an edit must mend to be looked at.
    lead: Probe

    def variants(self) -> dict[Edit, Variant]:
        """The draft with each of the edits that can be chosen beside its own."""
        alone = {edit: self.built.variants[edit] for edit in self.edits}
        if not self.draft.edits or not (chosen := self.built.variant_of(self.draft)):
            return alone
        return {edit: both for edit, variant in alone.items() if (both := chosen.plus(variant))}


class Verify(NamedTuple):
    draft: Draft


Task = Propose | Build | Measure | Trial | Verify


class Agenda:
    def __init__(self, per_build: int) -> None:
        self._per_build = per_build
        self._queue: list[tuple[float, int, Task]] = []
        self._order = count()
        self._cost_of_build = 0.0
        # By source.
        self._drafts: dict[bytes, list[Draft]] = defaultdict(list)
        self._builds: dict[bytes, list[Built]] = defaultdict(list)
        self._tried: set[int] = set()
        self._measured: set[bytes] = set()
        self._failures_seen: set[frozenset[tuple[bytes, int]]] = set()

    @property
    def variants_tried(self) -> int:
        return len(self._tried)

    def add(self, cost: float, task: Task) -> None:
        self._queue.append((cost, next(self._order), task))

    def next(self, *, is_building: bool) -> Task | None:
        """During a build there is no other, and nothing far less likely than it."""

        def may_start(cost: float, _: int, task: Task) -> bool:
            is_likely = cost <= self._cost_of_build + LOOKAHEAD
            return not is_building or (is_likely and not isinstance(task, Build))

        while ready := [entry for entry in self._queue if may_start(*entry)]:
            cost, _, task = entry = min(ready)
            self._queue.remove(entry)
            if isinstance(task, Build):
                self._cost_of_build = cost
                chosen = (edit for draft in self._drafts[task.source] for edit in draft.edits)
                return task._replace(edits=list(dict.fromkeys([*task.edits, *chosen])))
            if not isinstance(task, Trial):
                return task
            if edits := list(self._untried(task)):
                return task._replace(edits=edits)
        return None

    def clear(self) -> None:
        self._queue.clear()

    def add_edits(self, draft: Draft, edits: Sequence[Edit]) -> None:
        """Most repairs are among the cheapest edits, so the first build is smaller."""
        if draft.probes:
            self._drafts[draft.source].append(draft)
        shared, size = [edit for edit in edits if not edit.needs_own_build], self._per_build
        for start in range(-size // 2, len(shared), size):
            if group := shared[max(start, 0) : start + size]:
                self.add(draft.handicap + group[0].cost, Build(draft.source, group))
        for edit in edits:
            if edit.needs_own_build:
                self.add(draft.handicap + edit.cost + 2, Verify(draft.plus(edit)))

    def add_build(self, built: Built) -> None:
        self._builds[built.source].append(built)
        for draft in self._drafts[built.source]:
            self._add_trials(draft, built)

    def add_measure(self, draft: Draft, variant: Variant, share_left: float) -> None:
        if draft.code not in self._measured:
            self._measured.add(draft.code)
            self.add(draft.handicap + SHARE_COST * share_left, Measure(draft, variant))

    def add_draft(self, draft: Draft) -> None:
        """One that has been measured. It adds nothing if another fails just the same inputs."""
        failures = frozenset((p.test.input, p.fault) for p in draft.probes if p.fault)
        if failures in self._failures_seen:
            return
        self._failures_seen.add(failures)
        self._drafts[draft.source].append(draft)
        builds = self._builds[draft.source]
        for built in builds:
            self._add_trials(draft, built)
        if draft.edits:
            is_known = builds[0].variant_of(draft) is not None
            rebased = draft._replace(source=draft.code, edits=())
            self.add(draft.handicap + 1 + REBASE_COST * is_known, Propose(rebased))

    def _add_trials(self, draft: Draft, built: Built) -> None:
        if not built.variant_of(draft):
            return
        failing, edits = [probe for probe in draft.probes if probe.fault], list(built.variants)
        others = varied(failing)
        # With two faults, the first input may need both to be mended, and another only one.
        leads = [others[0] if draft.edits_made else failing[0]]
        unlike = (each for each in others if each.test.expected != leads[0].test.expected)
        if not draft.edits_made and len(others) > 1:
            other = next(unlike, others[len(others) // 2])
            leads.append(other._replace(max_steps=OTHER_LEAD_STEPS * other.max_steps))
        for start in range(0, len(edits), PER_TRIAL):
            group = edits[start : start + PER_TRIAL]
            for number, lead in enumerate(leads):
                cost = draft.handicap + group[0].cost + number * OTHER_LEAD_COST
                self.add(cost, Trial(draft, built, group, lead))

    def _untried(self, trial: Trial) -> Iterator[Edit]:
        made = [change for edit in trial.draft.edits for change in edit.changes]
        for edit in trial.edits:
            if are_apart(changes := sorted([*made, *edit.changes])):
                key = hash((changed(trial.draft.source, changes), trial.lead.test.input))
                if key not in self._tried:
                    self._tried.add(key)
                    yield edit
