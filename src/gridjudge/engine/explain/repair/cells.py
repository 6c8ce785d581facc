"""Edits of what is done to a grid: the wrong cell, a cell not marked, a copy not made."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, permutations, product

from tree_sitter import Node

from gridjudge.engine.explain.repair.outline import (
    JUMPS,
    Cell,
    Outline,
    length_of,
    operator_of,
    with_indices,
)
from gridjudge.run.dialect import Edit, replacing
from gridjudge.run.syntax import LOOPS, Change, ancestors, changed, line_of, text_of

# In lines: how far away another cell may be named, for this one to be a slip for it.
MAX_DISTANCE = 12
_PUSH = rb"\b(?:append|push|emplace|add|offer|deque|heappush)\w*\("
_CONSTANT = rb"-?\d+|[Tt]rue|[Ff]alse|'.'|\".\""
_DIRECTION = rb"[-+]?[01]|[(\[{]\s*[-+]?[01]\s*,\s*[-+]?[01]\s*[)\]}]"


def other_cells(outline: Outline) -> Iterator[Edit]:
    """`[x][y]` for `[nx][ny]`, as indices or as two items in a row."""
    spots = [(row, column) for _, row, column in outline.cells]
    named = sorted({(line_of(row), text_of(row), text_of(column)) for row, column in spots})
    for sequence in outline.of_type(*outline.dialect.sequences):
        items = pairwise(sequence.named_children)
        spots += [pair for pair in items if tuple(map(text_of, pair)) in outline.index_pairs]
    for first, second in spots:
        visible, old = outline.visible(first.start_byte).keys(), (text_of(first), text_of(second))
        near = ((r, c) for line, r, c in named if abs(line - line_of(first)) <= MAX_DISTANCE)
        for row, column in dict.fromkeys(near):
            fits = outline.variables_in(row + b" " + column) <= visible
            if fits and row != old[0] and column != old[1]:
                changes = Change(*first.byte_range, row), Change(*second.byte_range, column)
                yield Edit(2, changes, b"%b %b to %b %b" % (*old, row, column))


def other_directions(outline: Outline) -> Iterator[Edit]:
    """The four steps in another order, in one table of pairs or in a table for each axis."""
    sequences = (node.named_children for node in outline.of_type(*outline.dialect.sequences))
    lists = ([item for item in items if "comment" not in item.type] for items in sequences)
    tables = [
        items[-4:]
        for items in lists
        if len(items) in (4, 5) and all(re.fullmatch(_DIRECTION, text_of(i)) for i in items[-4:])
    ]
    axes = [table for table in tables if b"," not in text_of(table[0])]
    alone = ([table] for table in tables if table not in axes)
    for group in (*alone, *zip(axes[::2], axes[1::2], strict=False)):
        for order in permutations(range(4)):
            moved = ((t[to], t[at]) for t in group for to, at in enumerate(order))
            pairs = ((old, text_of(new)) for old, new in moved if text_of(old) != text_of(new))
            if changes := sorted(Change(*old.byte_range, text) for old, text in pairs):
                yield Edit(3, tuple(changes))


def marks(outline: Outline) -> Iterator[Edit]:
    """`seen[a][b] = …` for another cell, beside a statement that names that cell."""
    simple = [s for s in outline.statements if length_of(s) == 1 and s.type not in JUMPS]
    for statement in simple:
        cell = next(outline.cells_in(statement), None)
        if not cell or cell.whole.start_byte != statement.start_byte:
            continue
        for beside in (each for each in simple if each != statement):
            is_near = outline.function_of(beside) == outline.function_of(statement)
            cost = 2 if re.search(_PUSH, text_of(beside)) else 6 - is_near
            for pair in outline.pairs_in(beside):
                text = with_indices(statement, cell, pair)
                if outline.variables_in(text) <= outline.visible(beside.end_byte).keys():
                    yield outline.adding(text, beside, cost)


def marks_of_items(outline: Outline) -> Iterator[Edit]:
    """What is done to an item that leaves a queue, done to the one that enters it."""
    simple = [each for each in outline.statements if each.type == "expression_statement"]
    for push in simple:
        visible = outline.visible(push.start_byte)
        item = re.search(_PUSH + rb"(\w+)\)", text_of(push))
        if not item or not (pushed := visible.get(item[1])):
            continue
        for statement in simple:
            names = outline.variables_in(text_of(statement))
            for name in sorted(names) if names <= visible.keys() and statement != push else ():
                if visible[name].kind == pushed.kind:
                    text = re.sub(rb"(?<![.\w])%b\b" % name, pushed.name, text_of(statement))
                    yield outline.adding(text, push, 3)


def new_values(outline: Outline) -> Iterator[Edit]:
    """A cell that is named in a statement then gets one of its grid's usual values."""
    values = _usual_values(outline)
    for statement in outline.statements:
        if statement.type in {*JUMPS, *LOOPS} or text_of(statement.prev_sibling) == b"else":
            continue
        is_simple = length_of(statement) == 1
        named = [*outline.cells_in(statement), *_cells_tested_before(outline, statement)]
        own = sorted({(_grid_of(cell), text_of(cell.row), text_of(cell.column)) for cell in named})
        pairs = [*outline.pairs_in(statement), *(each[1:] for each in own)] if is_simple else []
        costs = {(grid, *pair): 6 for grid in values for pair in pairs}
        for cell, cost in (costs | dict.fromkeys(own, 3 if is_simple else 4)).items():
            for text in _assignments(outline, cell, values.get(cell[0], []), statement):
                yield outline.adding(text, statement, cost)


def first_cells(outline: Outline) -> Iterator[Edit]:
    """The corner where a walk starts is marked before the loop."""
    values = _usual_values(outline)
    for loop in outline.statements:
        if loop.type in LOOPS and not outline.is_in_loop(loop):
            for grid, corner in product(values, (b"0", b"1")):
                for text in _assignments(outline, (grid, corner, corner), values[grid], loop):
                    yield outline.adding(text, loop, 4, before=True)


def snapshots(outline: Outline) -> Iterator[Edit]:
    """A loop that changes a grid tests its cells in a copy that was made before the loop."""
    for cell in outline.cells:
        grid, outer = _grid_of(cell), list(ancestors(cell.whole))
        variable = outline.visible(cell.whole.start_byte).get(grid)
        if not variable or not any(test in (cell.whole, *outer) for test in outline.tests):
            continue
        assignment = rb"\b%b\s*\[.*\]\s*(?:[-+]?=[^=]|--|\+\+)" % re.escape(grid)
        loops = [loop for loop in outer if loop.type in LOOPS and loop in outline.statements]
        for loop in loops[-2:]:
            copy = outline.dialect.snapshot(variable, grid + b"_before")
            if copy and re.search(assignment, text_of(loop)) and loop.start_byte in variable.scope:
                at = cell.whole.start_byte - loop.start_byte + len(grid)
                text = changed(text_of(loop), [Change(at, at, b"_before")])
                newline = b"\n" + (outline.indent(loop) or b"")
                yield replacing(loop, copy + newline + text, 5, b"")


def _grid_of(cell: Cell) -> bytes:
    return text_of(cell.whole.children[0].children[0])


def _assignments(
    outline: Outline, cell: tuple[bytes, bytes, bytes], values: list[bytes], beside: Node
) -> list[bytes]:
    """Of each value to the grid's row and column, if those can be named there."""
    target, visible = b"%b[%b][%b]" % cell, outline.visible(beside.end_byte).keys()
    fits = cell[0] in visible and outline.variables_in(target) <= visible
    return [b"%b = %b%b" % (target, value, outline.dialect.terminator) for value in values if fits]


def _usual_values(outline: Outline) -> dict[bytes, list[bytes]]:
    """For each grid, the constants that its cells are given or compared with."""
    found: dict[bytes, set[bytes]] = defaultdict(set)
    for cell in outline.cells:
        operation = cell.whole.parent
        if operation and operator_of(operation) in (b"=", b"==", b"!="):
            other = text_of(operation.children[-1])
            found[_grid_of(cell)].update([other] if re.fullmatch(_CONSTANT, other) else [])
    for values in found.values():
        if all(value[-1:].isdigit() for value in values):
            values.add(b"0")
    return {grid: sorted(values) for grid, values in found.items()}


def _cells_tested_before(outline: Outline, statement: Node) -> Iterator[Cell]:
    """Those in the condition of the branch that it is directly in."""
    owner = next((node for node in ancestors(statement) if node in outline.statements), None)
    if owner and owner.type == "if_statement":
        yield from outline.cells_in(owner.child_by_field_name("condition") or owner)
