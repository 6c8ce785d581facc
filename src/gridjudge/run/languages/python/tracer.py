"""The tracer that goes into a Python program. `run/tracing.py` says what it reports.

This runs in the learner's interpreter, which may be an old PyPy, and imports nothing of ours.
"""

from __future__ import annotations

import os
import sys
from collections import deque
from collections.abc import Iterator
from itertools import islice
from types import FrameType
from typing import Any

MAX_FRAMES = 8
MAX_VALUE = 1e15
SEQUENCES = (list, tuple, deque)
LISTS_CELLS = "#"

Rows = list[Any]


def as_number(cell: Any) -> Any:
    """None for what is no number. Some programs keep the digits that they read as strings."""
    if type(cell) is str and len(cell) < 10 and cell.isdecimal():
        return int(cell)
    if type(cell) in (int, float) and -MAX_VALUE < cell < MAX_VALUE:
        return cell
    return int(cell) if type(cell) is bool else None


def is_cell(value: Any) -> bool:
    is_pair = type(value) in (tuple, list) and len(value) == 2
    return is_pair and type(value[0]) is type(value[1]) is int


class Tracer:
    def __init__(self, names: dict[str, Any], arguments: list[str]) -> None:
        self.globals = names
        top, left, height, width, *rest = map(int, arguments)
        self.rows, self.columns = range(top, top + height), range(left, left + width)
        self.row_length, self.max_visits, self.turns, self.scope = rest[:4]
        self.last_point, self.writes_from = rest[4:]
        self.watches_writes = self.writes_from == 0
        self.visits: dict[int, int] = {}
        self.reported: dict[str, Rows] = {}

    # What the instrumented program calls.

    def begin(self, scope: int) -> None:
        self.turns -= 1
        if self.turns < 0:
            self.stop()
        if self.scope < 0 or self.scope == scope:
            self.visit(2 * scope)

    def end(self, scope: int) -> None:
        if self.scope < 0 or self.scope == scope:
            self.visit(2 * scope + 1)

    def wrote(self, line: int) -> None:
        if self.watches_writes and (changes := self.changes(dict(self.arrays()))):
            self.say([*changes, f"w {line}"])

    def visit(self, point: int) -> None:
        count = self.visits[point] = self.visits.get(point, 0) + 1
        if count > self.max_visits or self.turns < 0:
            return
        self.wrote(0)
        arrays = dict(self.arrays())
        self.say([*self.changes(arrays), " ".join(["v", str(point), *arrays])])
        if point == self.last_point:
            self.watches_writes = self.watches_writes or count == self.writes_from
            if count == self.max_visits:
                self.stop()

    def stop(self) -> None:
        self.turns = -1
        self.say(["x"])
        raise SystemExit

    def say(self, events: list[str]) -> None:
        os.write(2, "".join(f"\x1e{event}\n" for event in events).encode())

    # Finding the arrays.

    def changes(self, arrays: dict[str, Rows]) -> list[str]:
        events = []
        for name, rows in arrays.items():
            before = self.reported.get(name) or [[]] * len(rows)
            self.reported[name] = rows
            for at, row in enumerate(rows if rows != before else ()):
                if row != before[at]:
                    events.append(" ".join(map(str, ["r", name, at, *row])))
        return events

    def arrays(self) -> Iterator[tuple[str, Rows]]:
        for name, value in self.variables():
            if type(value).__name__ == "ndarray":
                value = value.tolist()
            if isinstance(value, dict) and all(map(is_cell, value)):
                yield name, self.from_cells(value)
            if type(value) in (set, frozenset, list, deque) and all(map(is_cell, value)):
                yield name + LISTS_CELLS, self.from_cells(dict.fromkeys(map(tuple, value), 1))
            if type(value) in SEQUENCES and value and any(rows := self.from_rows(value)):
                yield name, rows

    def variables(self) -> Iterator[tuple[str, Any]]:
        """The program's variables, the innermost last, and the attributes of its own objects."""
        scopes: list[tuple[int, Any]] = []
        frame: FrameType | None = sys._getframe()
        while frame and len(scopes) < MAX_FRAMES:
            if frame.f_globals is self.globals and frame.f_locals is not self.globals:
                scopes.append((frame.f_code.co_firstlineno, frame.f_locals))
            frame = frame.f_back
        for place, names in [(0, self.globals), *reversed(scopes)]:
            for name, value in list(names.items()):
                if type(value) is int or name.startswith("__"):
                    continue
                yield f"{name}@{place}", value
                if type(value).__module__ == "__main__":
                    for field, held in getattr(value, "__dict__", {}).items():
                        yield f"{name}.{field}@{place}", held

    def from_cells(self, values: dict[Any, Any]) -> Rows:
        return [self.numbers([values.get((r, c), 0) for c in self.columns]) for r in self.rows]

    def from_rows(self, value: Any) -> Rows:
        if type(value[-1]) in SEQUENCES:
            rows = list(islice(value, self.rows.start, self.rows.stop))
        elif type(value) is list and len(value) > self.row_length:
            rows = [value[r * self.row_length : (r + 1) * self.row_length] for r in self.rows]
        else:
            return []
        left, right = self.columns.start, self.columns.stop
        found = [self.numbers(islice(r, left, right)) if type(r) in SEQUENCES else [] for r in rows]
        return found + [[]] * (len(self.rows) - len(found))

    def numbers(self, cells: Any) -> list[Any]:
        """Those before the first that is no number."""
        row = [
            cell if type(cell) is int and abs(cell) < MAX_VALUE else as_number(cell)
            for cell in cells
        ]
        return row[: row.index(None)] if None in row else row
