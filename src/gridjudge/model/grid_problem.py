"""A built-in problem: the interface of every problem, served from a simulation's declaration.

A problem's `__init__.py` subclasses GridProblem, and is all of its folder that `solve` loads.
"""

from collections.abc import Iterator, Sequence

from gridjudge.grid.case import Case
from gridjudge.grid.limits import cell_faults, number_faults
from gridjudge.grid.reader import read
from gridjudge.grid.writer import write_answer
from gridjudge.model.problem import Problem
from gridjudge.model.simulation import Simulation
from gridjudge.model.testcase import Test
from gridjudge.text import Text, verbatim


class GridProblem(Simulation, Problem):
    @property
    def simulation(self) -> Simulation:
        return self

    @property
    def single(self) -> "GridProblem":
        return self

    def examples(self) -> list[Test]:
        from gridjudge.model.statement import Statement

        return Statement(self, "en").examples()

    def suite(self) -> Iterator[Test]:
        from gridjudge.model.generation import suite_cases

        yield from self.examples()
        yield from (self.test(case, name) for name, case in suite_cases(self))

    def normalise(self, data: bytes) -> bytes:
        return self.write(read(data, self.layout, any_value=True))

    def solve(self, data: bytes) -> bytes:
        return write_answer(self.answer(self.read(data)))

    def violations(self, data: bytes) -> list[Text]:
        return self.violations_of(read(data, self.layout, any_value=True))

    def violations_of(self, case: Case) -> list[Text]:
        layout = self.layout
        if any(number_faults(case, layout, judge=False)) or any(
            cell_faults(case.grid, layout.cells, judge=False)
        ):
            # Out of reach, so the conditions cannot be asked.
            return [
                *number_faults(case, layout, judge=True),
                *cell_faults(case.grid, layout.cells, judge=True),
            ]
        return list(self.faults(case, judge=True))

    def generate(
        self, seed: int, shape: str | None = None, size: tuple[int, int] | None = None
    ) -> bytes:
        from gridjudge.model.generation import generated_case

        return self.write(generated_case(self, seed, shape, size))

    def draw(self, seed: int, batch: int, *, large: bool = False) -> list[Test]:
        from gridjudge.model.generation import hunting_cases, large_case

        cases = [large_case(self, seed, batch)] if large else hunting_cases(self, seed, batch)
        return list(map(self.test, cases))

    def answered(self, inputs: Sequence[bytes]) -> list[Test]:
        return [self.test(self.read(data)) for data in inputs]

    def size_of(self, data: bytes) -> Text:
        case = self.read(data)
        size = f"{case.grid.rows}×{case.grid.columns}"
        if not (case.records and self.layout.records):
            return verbatim(size)
        records = self.layout.records.noun.counted(len(case.records))
        return Text("{size} with {records}", "{size}({records})").format(size=size, records=records)
