"""Conditions that several problems share, with their wording."""

from collections.abc import Callable, Collection
from itertools import compress, count, islice
from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.layout import Layout, positions
from gridjudge.grid.limits import place, spelled
from gridjudge.model.simulation import Condition
from gridjudge.text import Noun, Text, joined, verbatim


class Formula(NamedTuple):
    """A bound that depends on the header, such as 2N."""

    written: str
    value: Callable[[Case], int]


# A string is the name of a parameter in the header.
Bound = int | str | Formula


def grid_holds(
    noun: Noun, values: Collection[int], low: Bound, high: Bound | None, *, essential: bool = False
) -> Condition:
    """From `low` to `high` cells have one of these `values`."""
    wanted = frozenset(values)

    def fault(case: Case) -> Text | None:
        least = _value(low, case)
        holding = compress(count(), map(wanted.__contains__, case.grid.cells))
        # With no upper bound, the first few cells of even a huge grid settle it.
        places = list(islice(holding, least) if high is None else holding)
        found, most = len(places), least if high is None else _value(high, case)
        if least <= found <= most:
            return None
        span = _span(low, high, case)
        cause = Text(
            "The grid holds {found}, but must hold {span}.",
            "격자의 {noun} 수({count:,})가 제한({span})에 맞지 않습니다.",
        ).format(found=noun.counted(found), noun=noun.text, count=found, span=span)
        if found <= most:
            return cause
        where = Text("The first one too many is at {place}.", "{place}부터 초과합니다.")
        return joined(" ", (cause, where.format(place=place(case.grid, places[most]))))

    stated = Text("The grid holds {span} {noun}.", "격자의 {noun} 수는 {span}입니다.")
    single = (low if high is None else high) == 1
    text = stated.format(span=_span(low, high), noun=noun.text if single else noun.several)
    return Condition(text, fault, essential=essential)


def positions_hold(value: int, layout: Layout, text: Text, *, essential: bool = False) -> Condition:
    """Every position in the header and the records is that of a cell with this `value`."""

    def fault(case: Case) -> Text | None:
        header = [case.numbers.get(number.name, 0) for number in layout.numbers]
        lines = [(layout.numbers, header), *((layout.record_fields, r) for r in case.records)]
        for line, (fields, values) in enumerate(lines):
            for row, column in positions(fields):
                down, across = (values[at] - fields[at].low for at in (row, column))
                if (held := case.grid.cells[down * case.grid.columns + across]) != value:
                    cause = Text(
                        "The cell at {position} holds {held}, but must hold {value}.",
                        "{position} 칸의 값은 {value}이어야 하는데 {held}입니다.",
                    )
                    named = ", ".join(f"{fields[at].name} = {values[at]}" for at in (row, column))
                    position = verbatim(f"({named})")
                    if line and layout.records:
                        position = Text("{position} of {record}", "{record}의 {position}").format(
                            position=position, record=layout.records.noun.numbered(line)
                        )
                    return cause.format(
                        position=position,
                        held=spelled(held, layout.cells),
                        value=spelled(value, layout.cells),
                    )
        return None

    return Condition(text, fault, essential=essential)


def _value(bound: Bound, case: Case) -> int:
    if isinstance(bound, Formula):
        return bound.value(case)
    return case.numbers[bound] if isinstance(bound, str) else bound


def _span(low: Bound, high: Bound | None, case: Case | None = None) -> Text:
    """With a `case`, a formula is followed by its value."""

    def written(bound: Bound) -> str:
        if isinstance(bound, int):
            return f"{bound:,}"
        name = bound if isinstance(bound, str) else bound.written
        return f"{name} = {_value(bound, case):,}" if case else name

    least = written(low)
    if high is None:
        return Text(f"at least {least}", f"{least} 이상")
    if high == low:
        return Text(f"exactly {least}", f"정확히 {least}")
    return Text(f"{least} to {written(high)}", f"{least} 이상 {written(high)} 이하")
