"""Which lines gave a wrong step's cells their values."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gridjudge.engine.explain.trace.snapshots import RightRun
from gridjudge.engine.explain.trace.witness import Witness
from gridjudge.grid.geometry import Cell
from gridjudge.run.tracing import LISTS_CELLS, Trace, Write, start_of

_ARITHMETIC = re.compile(r"[-+*/%]")
_NO_ARITHMETIC = re.compile(r"for\s*\(.*?;.*?;.*?\)|\[[^\]]*\]")


class Change(NamedTuple):
    """`order` counts the writes of the step. `line` is 0 if it is not known."""

    order: int
    line: int
    value: float


class Writer(NamedTuple):
    """`last` changed the cell last. If that only copied or clamped, `origin` made the value."""

    cell: Cell
    value: float
    last: int
    origin: int


def writes_between(trace: Trace, point: int, before: int, after: int) -> Sequence[Write]:
    """From one visit of a point to another. Visit 0 is when its scope first begins."""
    places = [at for at, write in enumerate(trace.writes) if write.point == point]
    starts = [at for at, write in enumerate(trace.writes) if write.point == start_of(point)]
    if len(places) < after or not starts:
        return []
    return trace.writes[places[before - 1] if before else starts[0] : places[after - 1] + 1]


def first_writer(
    writes: Sequence[Write], witness: Witness, right: RightRun, cells: Sequence[Cell], source: str
) -> Writer | None:
    """Of `cells`, the one that came by its final value first. `writes` starts with the state
    before the step. `source` has no comments.
    """
    lines = source.split("\n")
    histories = {cell: _changes(writes, witness.place.variable, witness, cell) for cell in cells}
    finals = {cell: history[-1] for cell, history in histories.items() if history}
    if not (known := [cell for cell, final in finals.items() if 0 < final.line <= len(lines)]):
        return None
    cell = min(known, key=finals.__getitem__)
    *earlier, final = histories[cell]
    origin = None
    if earlier and earlier[-1].value < final.value == 0:
        origin = earlier[-1]
    elif not _ARITHMETIC.search(line := _NO_ARITHMETIC.sub(" ", lines[final.line - 1])):
        origin = _original(writes, witness, right, cell, final, re.findall(r"\w+", line))
    return Writer(cell, final.value, final.line, (origin and origin.line) or final.line)


def _changes(writes: Sequence[Write], variable: str, witness: Witness, cell: Cell) -> list[Change]:
    row, column = witness.view.in_array(cell)
    changes: list[Change] = []
    before = None
    for order, (line, arrays, _) in enumerate(writes):
        rows = arrays.get(variable, ())
        value = rows[row][column] if row < len(rows) and column < len(rows[row]) else None
        if order and value is not None and value != before:
            changes.append(Change(order, line, value))
        before = value
    return changes


def _original(
    writes: Sequence[Write],
    witness: Witness,
    right: RightRun,
    cell: Cell,
    copy: Change,
    names: list[str],
) -> Change | None:
    """The write to the cell in an array that is among the `names` on the copying line, if that
    held the step's whole result already.
    """
    result = witness.view.cut(writes[-1].arrays.get(witness.place.variable), right)
    earlier = writes[: copy.order]
    for variable, array in earlier[-1].arrays.items():
        holds_result = result and witness.view.cut(array, right) == result
        is_named = variable.partition("@")[0] in names and not variable.endswith(LISTS_CELLS)
        if is_named and holds_result and (changes := _changes(earlier, variable, witness, cell)):
            return changes[-1]
    return None
