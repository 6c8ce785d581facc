"""Shrinking an input of several cases: to the fewest, and then each on its grid."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from gridjudge.engine.hunt.shrink.gate import Gate
from gridjudge.engine.hunt.shrink.grid import GridShrinker, complexity
from gridjudge.grid.case import Case
from gridjudge.model.generation import hunting_cases
from gridjudge.model.multi_case import MultiCase
from gridjudge.model.rng import Rng

# Of more cases than this, not every pair is tried.
MAX_PAIRED = 10
# A fresh search pairs up the cases of so many of a hunt's batches.
FRESH_BATCHES = 10


def total_complexity(cases: Sequence[Case]) -> tuple[int, ...]:
    """Simpler means fewer cases, and then simpler ones, all taken together."""
    return len(cases), *map(sum, zip(*map(complexity, cases), strict=True))


class _Places(NamedTuple):
    """Some places in an input that hold one and the same case, while the other cases stay."""

    problem: MultiCase
    cases: Sequence[Case]
    places: range

    def read(self, data: bytes) -> Case:
        return self.problem.read(data)[self.places[0]]

    def write(self, case: Case) -> bytes:
        cases = [case if at in self.places else other for at, other in enumerate(self.cases)]
        return self.problem.write(cases)


class CasesShrinker:
    def __init__(self, problem: MultiCase, gate: Gate) -> None:
        self.problem = problem
        self.gate = gate

    @property
    def cases(self) -> list[Case]:
        return self.problem.read(self.gate.best.test.input)

    def shrink(self) -> None:
        """A case that has shrunk may let another shrink further, so the rounds repeat."""
        before = None
        while self.gate.best is not before and self.gate.has_budget():
            before = self.gate.best
            while self._offer(_fewer(self.cases)):
                continue
            with self.gate.share(0.3):
                self._offer(self._fresh())
            self._offer([case, case] for case in sorted(self.cases, key=complexity))
            self._shrink_each()

    def _shrink_each(self) -> None:
        """The last first: an earlier case need then only leave behind what that one trips on."""
        cases = self.cases
        every = [range(at, at + 1) for at in reversed(range(len(cases)))]
        # A case that trips on its own leftovers does so only while both copies shrink together.
        if len(cases) > 1 and len(set(map(self.problem.single.write, cases))) == 1:
            every.insert(0, range(len(cases)))
        for done, places in enumerate(every):
            with self.gate.share(1 / (len(every) - done)):
                within = _Places(self.problem, self.cases, places)
                GridShrinker(self.problem.single, self.gate, within).shrink()

    def _offer(self, inputs: Iterable[Sequence[Case]]) -> bool:
        bar = total_complexity(self.cases)
        simpler = (cases for cases in inputs if total_complexity(cases) < bar)
        return self.gate.keep_first_failing(map(self.problem.write, simpler))

    def _fresh(self) -> Iterator[list[Case]]:
        """Two cases often fail only together, so that neither can shrink by itself."""
        single = self.problem.single
        rng = Rng(single.name, "fresh pairs")
        for batch in range(FRESH_BATCHES if len(self.cases) > 1 else 0):
            if not self.gate.has_budget():
                return
            drawn = hunting_cases(single, -4, batch)
            pairs = [[case, other] for case in drawn for other in (case, rng.pick(drawn))]
            yield from sorted(pairs, key=total_complexity)


def _fewer(cases: list[Case]) -> Iterator[Sequence[Case]]:
    """Each case alone, each pair in its order, either half, and all but one."""
    yield from ([case] for case in sorted(cases, key=complexity))
    if len(cases) <= MAX_PAIRED:
        yield from sorted(combinations(cases, 2), key=total_complexity)
    half = len(cases) // 2
    yield from filter(None, (cases[:half], cases[half:]))
    for at in reversed(range(len(cases) if half else 0)):
        yield cases[:at] + cases[at + 1 :]
