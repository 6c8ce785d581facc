"""The interface of every problem, built in or brought by the user. It deals in text alone."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from gridjudge.text import Text


class Test(NamedTuple):
    """An input with its right answer. A heavy one is too much for ordinary CPython."""

    input: bytes
    expected: bytes
    name: str = ""
    heavy: bool = False


class Problem(ABC):
    """Methods may be called from several threads at once. One that the problem cannot serve
    raises a UsageError that says what it would need.
    """

    name: str
    seconds: float
    megabytes: float
    # Whether it can make inputs of its own.
    can_hunt = True

    @property
    def identity(self) -> str:
        """What tells this problem from every other that the user may work on."""
        return self.name

    @abstractmethod
    def examples(self) -> list[Test]:
        """The tests that the statement shows."""

    @abstractmethod
    def suite(self) -> Iterator[Test]:
        """The fixed tests, small ones first."""

    @abstractmethod
    def tidy(self, data: bytes) -> bytes:
        """A user's file as the judge would have written it."""

    @abstractmethod
    def solve(self, data: bytes) -> bytes:
        """The right output for an input."""

    @abstractmethod
    def violations(self, data: bytes) -> list[Text] | None:
        """Each of the judge's limits that an input breaks; None if there is no way to tell."""

    @abstractmethod
    def generate(
        self, seed: int, shape: str | None = None, size: tuple[int, int] | None = None
    ) -> bytes:
        """One valid input. The same arguments give the same bytes."""

    @abstractmethod
    def draw(self, seed: int, batch: int, *, large: bool = False) -> list[bytes]:
        """A batch of valid inputs for a hunt, fixed by the arguments; batch 0 has the tiniest.

        A problem that has no separate supply of `large` inputs returns none.
        """

    @abstractmethod
    def answered(self, inputs: Sequence[bytes]) -> list[Test]:
        """A test for each of these valid inputs."""

    def admitted(self, candidates: Sequence[bytes]) -> list[Test]:
        """As `answered`, for the shrinker's inputs: a doubtful one is left out, not an error."""
        return self.answered(candidates)

    def hunting_suite(self) -> Iterator[Test]:
        """The suite, less any tests that `draw` makes as well."""
        return self.suite()

    def prepare_to_hunt(self) -> None:  # noqa: B027
        """Do now what would otherwise use up the search's time."""

    def vouch(self, test: Test) -> None:  # noqa: B027
        """Raise a ToolError unless the test is sound enough to accuse a program with."""

    def accepts(self, test: Test, output: bytes) -> bool:
        """Whether `output` is right. Spaces at line ends and blank last lines never matter."""
        return output == test.expected or trimmed_lines(output) == trimmed_lines(test.expected)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:  # noqa: B027
        """End any process that the problem keeps running."""


def trimmed_lines(output: bytes) -> list[bytes]:
    return [line.rstrip() for line in output.rstrip().split(b"\n")]
