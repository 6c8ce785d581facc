"""Situations that no problem need declare, because they follow from its layout."""

from collections.abc import Callable

from gridjudge.grid.case import Case
from gridjudge.grid.layout import Layout, Role
from gridjudge.model.situation import Situation
from gridjudge.text import Text

Predicates = dict[Situation, Callable[[Case], bool]]


def of_size(layout: Layout) -> Predicates:
    """The least height and width, and how the two compare."""
    if layout.size:
        return {}
    rows, columns = layout.height, layout.width
    least_rows = {
        _formula("fewest-rows", rows.name, "=", rows.low): lambda case: case.grid.rows == rows.low
    }
    if layout.square:
        return least_rows
    return least_rows | {
        _formula("fewest-columns", columns.name, "=", columns.low): (
            lambda case: case.grid.columns == columns.low
        ),
        _formula("not-square", rows.name, "≠", columns.name): (
            lambda case: case.grid.rows != case.grid.columns
        ),
        _formula("tall", rows.name, ">", columns.name): (
            lambda case: case.grid.rows > case.grid.columns
        ),
        _formula("wide", rows.name, "<", columns.name): (
            lambda case: case.grid.rows < case.grid.columns
        ),
    }


def of_parameters(layout: Layout) -> Predicates:
    """Each number that the rules use, at its least."""

    def equals(name: str, value: int) -> Callable[[Case], bool]:
        return lambda case: case.numbers[name] == value

    return {
        _formula(f"least-{each.name}", each.name, "=", each.low): equals(each.name, each.low)
        for each in layout.with_role(Role.PARAMETER)
    }


def _formula(name: str, left: str, relation: str, right: object) -> Situation:
    return Situation(name, Text(f"{left} {relation} {right}", f"{left} {relation} {right}인"))
