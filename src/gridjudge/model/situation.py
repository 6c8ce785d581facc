"""What a problem's `situations.py` declares: things that can happen in the right run."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from gridjudge.grid.case import Case
from gridjudge.text import Text

Run = TypeVar("Run")
Predicate = Callable[[Run], bool]


class Situation(NamedTuple):
    """The English `clause` follows "when", and the Korean one comes before "경우"."""

    id: str
    clause: Text


class Situations(Generic[Run]):
    """`run` applies the rules to a case once, and every predicate looks at what it returns."""

    def __init__(self, run: Callable[[Case], Run]) -> None:
        self._run = run
        self._predicates: dict[Situation, Predicate[Run]] = {}

    def when(self, en: str, ko: str) -> Callable[[Predicate[Run]], Predicate[Run]]:
        """Declares the function below it as a situation. The function's name gives the id."""

        def declare(predicate: Predicate[Run]) -> Predicate[Run]:
            name = predicate.__name__.replace("_", "-")
            self._predicates[Situation(name, Text(en, ko))] = predicate
            return predicate

        return declare

    @property
    def declared(self) -> tuple[Situation, ...]:
        return tuple(self._predicates)

    def held_in(self, case: Case) -> set[str]:
        """The ids of those that occur in the right run of a valid case."""
        run = self._run(case)
        return {situation.id for situation, holds in self._predicates.items() if holds(run)}
