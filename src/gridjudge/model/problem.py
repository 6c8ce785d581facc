"""The interface of every problem, built in or the user's own. It deals in bytes alone."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Self

from gridjudge.model.simulation import Simulation
from gridjudge.model.testcase import Test, trimmed_lines
from gridjudge.text import Text, counted


class Problem(ABC):
    """Methods may be called from several threads at once. One that the problem cannot serve
    raises an InputError that says what it would need.
    """

    name: str
    seconds: float
    megabytes: float
    # Whether it can make and answer inputs of its own, and whether it can tell a valid input.
    can_hunt = True
    has_validator = True
    # Why some of its test files are not in the suite.
    left_out: tuple[Text, ...] = ()
    # Whether an input is a line with T and then T cases: see `multi_case.py`.
    is_multi_case = False

    @property
    def single(self) -> "Problem":
        """The same problem with one case in an input."""
        return self

    @property
    def identity(self) -> str:
        """What tells this problem from every other that the user may work on."""
        return self.name

    @property
    def simulation(self) -> Simulation | None:
        """Its grid and rules, where we know them: what replays and explanations are made from."""
        return None

    @abstractmethod
    def examples(self) -> list[Test]:
        """The tests that the statement shows."""

    @abstractmethod
    def suite(self) -> Iterator[Test]:
        """The fixed tests, small ones first."""

    @abstractmethod
    def normalise(self, data: bytes) -> bytes:
        """A user's file as the judge would have written it."""

    @abstractmethod
    def solve(self, data: bytes) -> bytes:
        """The right output for an input."""

    @abstractmethod
    def violations(self, data: bytes) -> list[Text]:
        """Each of the judge's limits that an input is known to break."""

    @abstractmethod
    def generate(
        self, seed: int, shape: str | None = None, size: tuple[int, int] | None = None
    ) -> bytes:
        """One valid input. The same arguments give the same bytes."""

    @abstractmethod
    def draw(self, seed: int, batch: int, *, large: bool = False) -> list[Test]:
        """A batch of tests for a hunt, fixed by the arguments; batch 0 has the tiniest.

        A problem that has no separate supply of `large` inputs returns none.
        """

    @abstractmethod
    def answered(self, inputs: Sequence[bytes]) -> list[Test]:
        """A test for each of these valid inputs."""

    def admitted(self, candidates: Sequence[bytes]) -> list[Test]:
        """As `answered`, for the shrinker's inputs: a doubtful one is left out, not an error."""
        return self.answered(candidates)

    def prepare_to_hunt(self) -> None:  # noqa: B027
        """Do now what would otherwise use up the search's time."""

    def verify_test(self, test: Test) -> None:  # noqa: B027
        """Raise a ToolError unless the test is sound enough to fail a program on."""

    def accepts(self, test: Test, output: bytes) -> bool:
        return output == test.expected or trimmed_lines(output) == trimmed_lines(test.expected)

    def expected_beside(self, test: Test, output: bytes) -> bytes:
        """The right output to show beside this one, where it may be laid out in several ways."""
        return test.expected

    def extra_allowance(self, language: str) -> tuple[float, float]:
        """Seconds and megabytes that its own judge gives a language beyond the usual allowance."""
        return 0, 0

    def size_of(self, data: bytes) -> Text:
        return Text(counted(len(data), "byte"), f"{len(data):,}바이트")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:  # noqa: B027
        """End any process that the problem keeps running."""
