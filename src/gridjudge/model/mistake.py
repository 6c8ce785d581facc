"""What a problem's `mistakes.py` declares, and the models and wording that problems share."""

from collections.abc import Callable, Container
from typing import NamedTuple, cast

from gridjudge.grid.case import Answer, Case, Record
from gridjudge.grid.layout import Layout
from gridjudge.text import Text

# What a program with the mistake prints for a valid case; None if it crashes or never ends.
Model = Callable[[Case], Answer | None]


class Mistake(NamedTuple):
    """One cause, with a model for each way in which learners make it.

    `en` and `ko` say what happens and what to look for, without handing over a solution.
    """

    id: str
    en: str
    ko: str
    models: tuple[Model, ...]

    @property
    def explanation(self) -> Text:
        return Text(self.en, self.ko)


# Mistakes of a common kind. `en` and `ko` say what happens in this problem, in a sentence or two,
# and what to look for is added.


def in_place(id: str, en: str, ko: str, *models: Model) -> Mistake:
    """What should happen everywhere at once happens cell by cell."""
    return Mistake(
        id,
        f"{en} Look at whether you change the grid while you are still reading it.",
        f"{ko} 격자를 읽는 도중에 그 격자를 바꾸고 있지 않은지 살펴보세요.",
        models,
    )


def miscounted(id: str, en: str, ko: str, *models: Model) -> Mistake:
    """A number of steps is off by one."""
    return Mistake(
        id,
        f"{en} Look at where your count starts, and at the order of taking a step, testing for "
        "the end and counting.",
        f"{ko} 몇부터 세는지와, 한 단계 진행하기·끝났는지 검사하기·수 올리기의 순서를 살펴보세요.",
        models,
    )


def diagonals(id: str, *models: Model) -> Mistake:
    return Mistake(
        id,
        "Cells that touch only at a corner are taken for neighbours. Look at the directions that "
        "you follow.",
        "꼭짓점만 맞닿은 칸도 이웃으로 봅니다. 이웃을 찾을 때 쓰는 방향을 살펴보세요.",
        models,
    )


def swapped_sizes(layout: Layout, *models: Model) -> Mistake:
    """The height is taken for the width."""
    rows, columns = layout.height.name, layout.width.name
    return Mistake(
        "rows-and-columns-swapped",
        f"{rows} and {columns} are mixed up, which shows only where they differ. {rows} counts the "
        f"rows and {columns} the columns: look at the order in which you read them, and at which "
        "one bounds which coordinate.",
        f"{rows}, {columns} 두 값이 뒤바뀌어서, 둘이 다를 때만 틀립니다. 행의 수가 {rows}, 열의 "
        f"수가 {columns}입니다. 두 수를 읽는 순서와, 어느 좌표를 어느 수와 비교하는지 살펴보세요.",
        models,
    )


# Models that are made from the `right` one.


def off_by(extra: int, right: Model, *, unless: Container[int] = ()) -> Model:
    """Prints the `right` number plus `extra`, `unless` that number is one with its own meaning."""

    def model(case: Case) -> int:
        number = cast(int, right(case))
        return number if number in unless else number + extra

    return model


def mishandles(special: int, right: Model, printed: int | None) -> Model:
    """Prints `printed` where the `right` answer is `special`, and is right everywhere else."""
    return lambda case: printed if (answer := right(case)) == special else answer


def misreads(right: Model, record: Callable[..., Record]) -> Model:
    """Takes each record for what `record` makes of its fields. The result must be within reach."""
    return lambda case: right(case.with_records(record(*fields) for fields in case.records))
