"""Shrinking a built-in problem's input: on the grid, and always within the judge's limits."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Protocol

from gridjudge.engine.hunt.shrink.edits import PASSES, Edit, Pass
from gridjudge.engine.hunt.shrink.gate import Gate
from gridjudge.engine.hunt.shrink.variations import made_valid, variation
from gridjudge.grid.case import Case
from gridjudge.grid.layout import Layout
from gridjudge.model.generation import Size, random_case, sizes_up_to
from gridjudge.model.rng import Rng
from gridjudge.model.simulation import Simulation

# A fresh search goes round the smaller sizes, trying some cases of each, up to a total of
# different ones.
FRESH_SIDE, FRESH_EACH, FRESH_TOTAL = 12, 24, 2400


def complexity(case: Case) -> tuple[int, ...]:
    """Simpler means fewer cells, fewer records, fewer non-zero cells, then smaller numbers."""
    cells = case.grid.cells.tolist()
    return (
        len(cells),
        len(case.records),
        len(cells) - cells.count(0),
        sum(map(abs, cells)),
        sum(case.numbers.values()) + sum(map(sum, case.records)),
    )


class Format(Protocol):
    """How a case is got out of an input, and put back."""

    def read(self, data: bytes) -> Case: ...

    def write(self, case: Case) -> bytes: ...


class GridShrinker:
    """The case is the whole input, unless it stands `within` one."""

    def __init__(self, problem: Simulation, gate: Gate, within: Format | None = None) -> None:
        self.problem = problem
        self.gate = gate
        self.format = within or problem
        self.case = self.format.read(gate.best.test.input)

    def shrink(self) -> None:
        """Edit until no pass helps; then look for a smaller failure elsewhere, and edit that."""
        while self.gate.has_budget():
            # Editing a large case can take any number of runs, so it gets half of what is left.
            with self.gate.share(0.5):
                while sum(map(self._apply, (*PASSES, self._advance))):
                    continue
                stalled = self.gate.has_budget()
            if not self._offer(self._fresh_cases()) and stalled:
                return

    def _advance(self, case: Case, layout: Layout) -> Iterator[Edit]:
        yield lambda: self.problem.inputs.advance(case)

    def _apply(self, edits_of: Pass) -> bool:
        """One pass. After an edit is kept, it goes on from the same place in the new case."""
        position, helped = 0, False
        while True:
            positions: dict[bytes, int] = {}
            edits = islice(edits_of(self.case, self.problem.layout), position, None)
            if not self._offer(self._edited(edits), positions):
                return helped
            position, helped = position + positions[self.gate.best.test.input], True

    def _edited(self, edits: Iterable[Edit]) -> Iterator[Case | None]:
        for edit in edits:
            if not self.gate.has_budget():
                return
            yield made_valid(self.problem, edit())

    def _offer(
        self, cases: Iterable[Case | None], positions: dict[bytes, int] | None = None
    ) -> bool:
        """Keep the first of `cases` that is simpler and fails, noting each one's position."""
        bar = complexity(self.case)

        def simpler() -> Iterator[bytes]:
            for position, case in enumerate(cases):
                if case is not None and complexity(case) < bar:
                    data = self.format.write(case)
                    if positions is not None:
                        positions.setdefault(data, position)
                    yield data

        if kept := self.gate.keep_first_failing(simpler()):
            self.case = self.format.read(self.gate.best.test.input)
        return kept

    def _fresh_cases(self) -> Iterator[Case | None]:
        """The minimum is often no part of the first failure, so smaller sizes are tried anew:
        with the problem's shapes, and with variations of the best case.
        """
        problem, cells = self.problem, len(self.case.grid.cells)
        sizes = [size for size in sizes_up_to(problem.layout, FRESH_SIDE) if _area(size) < cells]
        rng = Rng(problem.name, "fresh", cells)
        seen: set[bytes] = set()
        while sizes and len(seen) < FRESH_TOTAL and self.gate.has_budget():
            size, known = sizes.pop(0), len(seen)
            for turn in range(FRESH_EACH):
                if turn % 3 == 2 and cells <= FRESH_SIDE**2:
                    case = variation(problem, self.case, size, rng)
                else:
                    case = random_case(problem, rng, size)
                if case is not None:
                    seen.add(problem.write(case))
                    yield case
            if len(seen) > known:  # A size that gives nothing new has been used up.
                sizes.append(size)


def _area(size: Size) -> int:
    return size[0] * size[1]
