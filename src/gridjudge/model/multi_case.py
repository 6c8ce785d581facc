"""Any built-in problem in the real test's format: T cases in one input, and labelled answers."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from gridjudge.grid.case import Buffer, Case
from gridjudge.grid.cases import in_case, naming_case, read_cases, write_cases
from gridjudge.grid.writer import write_answer
from gridjudge.model import labels
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.text import Text, counted, joined

MAX_CASES = 50
# None of our own inputs has more than two cases that take long: see `case_groups.py`.
TIME_FACTOR = 2
# An input's size names the size of each case, up to this many.
_MAX_SIZES_NAMED = 4

_RULES = Text(
    "## Several cases\n\n"
    "The first line holds T, the number of cases (1 ≤ T ≤ {most}). T inputs follow. The rest of "
    "the statement describes one of them.\n\n"
    "Start answer k with `#k`, counting from 1, and a space or a line break. An answer of one "
    "number a line may be put on one line, with spaces.\n\n"
    "The time limit is {seconds:g} s for the whole input.\n",
    "## 여러 케이스\n\n"
    "첫 줄에 케이스의 수 T(1 ≤ T ≤ {most})가 주어지고, 이어서 입력 T개가 주어집니다. "
    "지문의 나머지는 그중 하나를 설명합니다.\n\n"
    "k번째 답 앞에는 `#k`와 공백(또는 줄 바꿈)을 출력합니다. k는 1부터 셉니다. "
    "한 줄에 수를 하나씩 쓰는 답은 공백으로 이어 한 줄에 써도 됩니다.\n\n"
    "시간 제한은 입력 전체에 {seconds:g}초입니다.\n",
)


class MultiCase(Problem):
    """It has no `simulation`, since its inputs are none of a simulation's. Its `single` has."""

    is_multi_case = True

    def __init__(self, single: GridProblem) -> None:
        self._single = single
        self.name, self.megabytes = single.name, single.megabytes
        self.seconds = TIME_FACTOR * single.seconds
        # While one case is shrunk, the others come up again and again.
        self._answered = lru_cache(16)(lambda data: single.answered([data])[0])

    @property
    def single(self) -> GridProblem:
        return self._single

    @property
    def rules(self) -> Text:
        """What the format adds to the statement, as Markdown."""
        return _RULES.format(most=MAX_CASES, seconds=self.seconds)

    def read(self, data: Buffer, *, any_value: bool = False) -> list[Case]:
        return read_cases(data, self.single.layout, any_value=any_value)

    def write(self, cases: Sequence[Case]) -> bytes:
        return write_cases(list(map(self.single.write, cases)))

    def parts(self, data: bytes) -> list[Test]:
        """Each case of a valid input, as a test of the single problem."""
        return [self._answered(self.single.write(case)) for case in self.read(data)]

    def examples(self) -> list[Test]:
        return [joined_test(self.single.examples(), "example-1")]

    def suite(self) -> Iterator[Test]:
        from gridjudge.model.case_groups import suite_groups

        yield from self.examples()
        yield from (joined_test(group, name) for name, group in suite_groups(self.single))

    def normalise(self, data: bytes) -> bytes:
        return self.write(self.read(data, any_value=True))

    def solve(self, data: Buffer, engine: str = "fast") -> bytes:
        answers = []
        for number, case in enumerate(self.read(data), 1):
            with naming_case(number):
                answers.append(write_answer(self.single.answer(case, engine)))
        return labels.labelled(answers)

    def violations(self, data: bytes) -> list[Text]:
        cases = self.read(data, any_value=True)
        too_many = Text(
            f"T is {len(cases):,}, but must be 1 to {MAX_CASES}.",
            f"T는 1 이상 {MAX_CASES} 이하여야 하는데 {len(cases):,}입니다.",
        )
        return [too_many] * (len(cases) > MAX_CASES) + [
            in_case(number, violation)
            for number, case in enumerate(cases, 1)
            for violation in self.single.violations_of(case)
        ]

    def generate(
        self, seed: int, shape: str | None = None, size: tuple[int, int] | None = None
    ) -> bytes:
        from gridjudge.model.case_groups import generated_seeds

        seeds = generated_seeds(self.single, seed)
        return write_cases([self.single.generate(each, shape, size) for each in seeds])

    def draw(self, seed: int, batch: int, *, large: bool = False) -> list[Test]:
        from gridjudge.model.case_groups import hunting_groups, large_group

        single = self.single
        groups = (
            [large_group(single, seed, batch)] if large else hunting_groups(single, seed, batch)
        )
        return list(map(joined_test, groups))

    def answered(self, inputs: Sequence[bytes]) -> list[Test]:
        return [joined_test(self.parts(data)) for data in inputs]

    def accepts(self, test: Test, output: bytes) -> bool:
        return output == test.expected or labels.is_right(test.expected, output)

    def expected_beside(self, test: Test, output: bytes) -> bytes:
        return labels.laid_out_like(test.expected, output)

    def size_of(self, data: bytes) -> Text:
        cases = self.read(data)
        count = Text(counted(len(cases), "case"), f"케이스 {len(cases):,}개")
        if len(cases) > _MAX_SIZES_NAMED:
            return count
        sizes = joined(", ", (self.single.size_of(self.single.write(case)) for case in cases))
        return Text("{count} ({sizes})", "{count}({sizes})").format(count=count, sizes=sizes)


# A built-in problem, in either format.
BuiltIn = GridProblem | MultiCase


@cache
def multi_case_of(single: GridProblem) -> MultiCase:
    """Always the same object, as a built-in problem is."""
    return MultiCase(single)


def joined_test(parts: Sequence[Test], name: str = "") -> Test:
    """Tests of the single problem, as the cases of one."""
    data = write_cases([part.input for part in parts])
    expected = labels.labelled(part.expected for part in parts)
    return Test(data, expected, name, any(part.heavy for part in parts))
