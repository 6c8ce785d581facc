"""What a built-in problem declares: its input's layout, its limits and its rules.

The other files of the problem's folder are imported when a command first needs them.
"""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NoReturn, Protocol, TypeAlias, TypeVar, cast

from gridjudge.errors import InputError
from gridjudge.grid.case import Answer, Buffer, Case, GridLike
from gridjudge.grid.layout import Layout
from gridjudge.grid.limits import cell_faults, number_faults
from gridjudge.grid.reader import read
from gridjudge.grid.writer import write_answer, write_case
from gridjudge.model.testcase import Test
from gridjudge.text import Text

if TYPE_CHECKING:
    from gridjudge.model.inputs import Inputs
    from gridjudge.model.mistake import Mistake
    from gridjudge.model.situation import Situations
    from gridjudge.model.story import Frame, Story

    Own_co = TypeVar("Own_co", bound=Answer, covariant=True)

    class _Answering(Protocol[Own_co]):
        def by_rules(self, case: Case) -> Own_co: ...


# Quoted so that `solve` need not import the story module.
Frames: TypeAlias = "Iterator[Frame]"
# Each language in which every problem has a solution, with the extension of its file.
SOLUTION_LANGUAGES = {"python": "py", "cpp": "cpp", "java": "java"}


class Technique:
    """What a problem lets one practise. Either language's name finds it."""

    SIMULATION = Text("simulation", "시뮬레이션")
    BFS = Text("bfs", "너비 우선 탐색")
    COMPONENTS = Text("components", "연결 요소")
    BRUTE_FORCE = Text("brute-force", "완전 탐색")
    BACKTRACKING = Text("backtracking", "백트래킹")
    UNION_FIND = Text("union-find", "분리 집합")
    MEMOISATION = Text("memoisation", "메모이제이션")
    DIRECTIONS = Text("directions", "방향 전환")
    QUEUE = Text("queue", "큐")
    SCANNING = Text("scanning", "순차 탐색")


class Tier:
    """How hard solved.ac rated a problem. Within a metal, V is the easiest."""

    SILVER_1 = Text("Silver I", "실버 I")
    GOLD_5 = Text("Gold V", "골드 V")
    GOLD_4 = Text("Gold IV", "골드 IV")
    GOLD_3 = Text("Gold III", "골드 III")
    GOLD_2 = Text("Gold II", "골드 II")
    GOLD_1 = Text("Gold I", "골드 I")
    EASIEST_FIRST = (SILVER_1, GOLD_5, GOLD_4, GOLD_3, GOLD_2, GOLD_1)


class Condition:
    """A limit that the layout's ranges cannot express.

    `text` states it, and `fault` says how and where a case breaks it, or returns None. It may
    assume that every number is within its `reach`. If it is `essential`, the rules have no single
    answer without it (or no quick one), so `solve` refuses too; otherwise only the judge kept it.
    """

    def __init__(
        self, text: Text, fault: Callable[[Case], Text | None], *, essential: bool = False
    ) -> None:
        self.text = text
        self.fault = fault
        self.essential = essential


class Simulation(ABC):
    seconds: float
    megabytes: float
    number: int  # on the original judge
    title: Text
    aliases: tuple[str, ...] = ()
    # For telling its solutions by their paths: what else people call it there; the number and title
    # of each other problem that its bare title may mean; and titles that only resemble its own.
    short_titles: tuple[str, ...] = ()
    namesakes: tuple[tuple[int, str], ...] = ()
    similar_titles: tuple[str, ...] = ()
    has_common_name = False  # Files of other programs are often called so, too.
    techniques: tuple[Text, ...]
    difficulty: int  # 1 to 10; the catalogue is listed in this order
    tier: Text
    in_workbook: bool = False  # the original judge's list of Samsung's past problems
    layout: Layout
    conditions: tuple[Condition, ...] = ()

    def __init__(self) -> None:
        self.package = type(self).__module__
        self.name = self.package.rpartition(".")[2]

    @abstractmethod
    def by_rules(self, case: Case) -> Answer:
        """The answer by `rules.py`, for a case that has passed `admit`."""

    def by_kernel(self, case: Case) -> Answer | None:
        """The answer by `kernel.py`; None if there is no kernel, or the case must be refused.

        Only the header has been checked: a kernel checks the cells and the essential conditions
        as it goes, which saves a pass. `admit` then puts a refusal into words.
        """
        return None

    def answer(self: _Answering[Own_co], case: Case, engine: str = "fast") -> Own_co:
        """Its type is the one that the problem gives to `by_rules`."""
        problem = cast(Simulation, self)
        _refuse(number_faults(case, problem.layout, judge=False), case)
        if engine == "fast" and (answer := problem.by_kernel(case)) is not None:
            return cast("Own_co", answer)
        return self.by_rules(problem.admit(case))

    def admit(self, case: Case) -> Case:
        """`case`, if the rules have a single answer for it and it is within reach."""
        _refuse(self.faults(case, judge=False), case)
        return case

    def refuse(self, case: Case) -> NoReturn:
        """Put into words why a kernel gave no answer."""
        self.admit(case)
        raise AssertionError("a kernel refused a case that is within reach")

    def is_valid(self, case: Case) -> bool:
        """Whether the original judge could have given this case."""
        return next(self.faults(case, judge=True), None) is None

    def faults(self, case: Case, *, judge: bool) -> Iterator[Text]:
        yield from number_faults(case, self.layout, judge=judge)
        yield from cell_faults(case.grid, self.layout.cells, judge=judge)
        for condition in self.conditions:
            if (judge or condition.essential) and (fault := condition.fault(case)):
                yield fault
                if condition.essential:  # Later conditions may need to run the rules.
                    return

    def read(self, data: Buffer) -> Case:
        return read(data, self.layout)

    def write(self, case: Case) -> bytes:
        return write_case(case, self.layout)

    def case_from(
        self, grid: GridLike | Sequence[str] | None, records: Iterable[Any] = (), **numbers: int
    ) -> Case:
        """A case from the arguments of a library call. See `as_case`."""
        from gridjudge.grid.arguments import as_case

        return as_case(grid, records, numbers, self.layout)

    def test(self, case: Case, name: str = "") -> Test:
        answer = write_answer(self.answer(case))
        return Test(self.write(case), answer, name, self.inputs.is_heavy(case))

    # The rest of the problem's folder.

    @property
    def folder(self) -> str:
        return os.path.dirname(import_module(self.package).__file__ or "")

    def solution(self, extension: str) -> str:
        """The text of a complete program, in one of SOLUTION_LANGUAGES."""
        with open(os.path.join(self.folder, f"solution.{extension}"), encoding="utf-8") as file:
            return file.read()

    @property
    def inputs(self) -> Inputs:
        inputs: Inputs = self._part("shapes").INPUTS
        return inputs

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        return tuple(self._part("mistakes").MISTAKES)

    @property
    def situations(self) -> Situations[Any]:
        situations: Situations[Any] = self._part("situations").SITUATIONS
        return situations

    @property
    def story(self) -> Story:
        story: Story = self._part("steps").STORY
        return story

    def _part(self, module: str) -> Any:
        return import_module(f"{self.package}.{module}")

    def frames(self, case: Case) -> Frames:
        return self.story.frames(self.admit(case))


def _refuse(faults: Iterator[Text], case: Case) -> None:
    for fault in faults:
        raise case.origin.error(fault) if case.origin else InputError(fault)
