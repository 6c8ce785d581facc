"""Runs a learner's Python program, and reports how its grids change and which lines change them.

    python_tracer.py SOURCE ROWS COLUMNS DEPTH

This runs in the learner's interpreter, which may be an old PyPy, and imports nothing of ours.
The syntax tree is rewritten so that loops and assignments to cells report here. A step of the
simulation is taken to be an iteration of a loop within DEPTH others, or a recursive call.
At each, every variable that could be the grid is checked, and one that changed gets a line:

    [name, height, {row: values}, [[row, column, [[order, line, value], ...]], ...]]
"""

from __future__ import annotations

import ast
import builtins
import itertools
import json
import os
import sys
from collections import deque
from collections.abc import Iterator
from types import FrameType, ModuleType
from typing import Any

HOOK = "__gridjudge__"
MAX_REPORTS, MAX_BYTES = 20_000, 12_000_000
MAX_ROWS_TRACKED = 200_000
MAX_WRITES_PER_CELL = 12
MAX_VALUE = 1e18
ROW_KINDS = (list, tuple, deque)


class Rewriter(ast.NodeTransformer):
    def visit_For(self, node: ast.For | ast.While) -> ast.AST:
        self.generic_visit(node)
        # A suspended generator would seem to enclose the loop that consumes it.
        if any(isinstance(inner, (ast.Yield, ast.YieldFrom)) for inner in ast.walk(node)):
            return node
        node.body.insert(0, ast.copy_location(ast.Expr(hook("iteration")), node))
        counted = ast.With([ast.withitem(ast.Name(HOOK, ast.Load()), None)], [node])
        return ast.copy_location(counted, node)

    visit_While = visit_For

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, ast.copy_location(ast.Expr(hook("call")), node))
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        target, value = node.targets[0], node.value
        is_copy = (
            isinstance(target, ast.Subscript)
            and isinstance(value, ast.Subscript)
            and ast.dump(target.slice) == ast.dump(value.slice)
        )
        self.generic_visit(node)
        if is_copy and isinstance(target, ast.Subscript) and isinstance(target.value, ast.Call):
            target.value.args.append(ast.Constant(True))
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store):
            node.value = hook("proxy", node.value, ast.Constant(node.lineno))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        adds_value = len(node.args) == 1 and not isinstance(node.args[0], (ast.Tuple, ast.List))
        if adds_value and isinstance(node.func, ast.Attribute) and node.func.attr == "append":
            node.func.value = hook("append_proxy", node.func.value, ast.Constant(node.lineno))
        return node

    def visit_ListComp(self, node: ast.ListComp) -> ast.AST:
        computes = isinstance(node.elt, (ast.BinOp, ast.Call, ast.IfExp))
        line = ast.Constant(node.elt.lineno)
        self.generic_visit(node)
        return ast.copy_location(hook("comprehension", node, line), node) if computes else node


def hook(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Attribute(ast.Name(HOOK, ast.Load()), name, ast.Load()), [*arguments], [])


def as_number(cell: Any) -> float | None:
    """Some programs keep the digits that they read as strings."""
    if type(cell) is str and len(cell) < 10 and cell.isdecimal():
        return int(cell)
    return cell if type(cell) in (int, float) and -MAX_VALUE < cell < MAX_VALUE else None


class RowProxy:
    """Stands in for a row during one assignment, and records it."""

    __slots__ = ("is_copy", "line", "row", "tracer")

    def __init__(self, tracer: Tracer, row: Any, line: int, is_copy: bool = False) -> None:
        self.tracer, self.row, self.line, self.is_copy = tracer, row, line, is_copy

    def __getitem__(self, key: Any) -> Any:
        return self.row[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self.row[key] = value
        if type(key) is int and key < 0 and type(self.row) is list:
            key += len(self.row)
        if type(key) in (int, tuple):
            self.tracer.record_write(self, key, value)
        elif type(key) is slice and type(self.row) is list:
            for column in range(len(self.row))[key]:
                self.tracer.record_write(self, column, self.row[column])

    def append(self, value: Any) -> None:
        self.row.append(value)
        self.tracer.record_write(self, len(self.row) - 1, value)


class Tracer:
    def __init__(self, source: str, rows: int, columns: int, depth: int, output: int) -> None:
        self.source, self.rows, self.columns, self.step_depth = source, rows, columns, depth
        self.output = os.fdopen(output, "w")
        self.depth = self.reports = self.bytes = 0
        self.write_order = itertools.count()
        self.seen: dict[str, list[list[float]]] = {}
        # Since the last scan, by a row's id. Holding the row keeps its id from being reused.
        self.written: dict[int, tuple[Any, dict[Any, list[Any]]]] = {}
        self.built_rows: dict[int, tuple[Any, int]] = {}
        # Where a value was computed for a column: the origin of a cell that was only copied.
        self.origins: dict[Any, tuple[int, int, float]] = {}

    # What the rewritten program calls.

    def __enter__(self) -> None:
        self.depth += 1

    def __exit__(self, *exception: object) -> None:
        self.iteration()
        self.depth -= 1

    def iteration(self) -> None:
        if self.depth == self.step_depth + 1:
            self.scan()

    def call(self) -> None:
        if self.depth == self.step_depth:
            frame = sys._getframe(1)
            if frame.f_back and frame.f_back.f_code is frame.f_code:
                self.scan()

    def proxy(self, row: Any, line: int, is_copy: bool = False) -> Any:
        is_row = type(row) is list and len(row) >= self.columns
        return RowProxy(self, row, line, is_copy) if is_row or isinstance(row, dict) else row

    def append_proxy(self, row: Any, line: int) -> Any:
        is_row = type(row) is list and len(row) < self.columns + 2
        return RowProxy(self, row, line) if is_row else row

    def comprehension(self, row: list[Any], line: int) -> list[Any]:
        if len(row) >= self.columns and len(self.built_rows) < MAX_ROWS_TRACKED:
            self.built_rows[id(row)] = row, line
        return row

    def record_write(self, proxy: RowProxy, key: Any, value: Any) -> None:
        value = as_number(value)
        if value is None:
            return
        write = next(self.write_order), proxy.line, value
        if proxy.is_copy:
            write = self.origins.get((key, value), write)
        else:
            self.origins[key, value] = write
        if id(proxy.row) not in self.written:
            if len(self.written) >= MAX_ROWS_TRACKED:
                return
            self.written[id(proxy.row)] = proxy.row, {}
        writes = self.written[id(proxy.row)][1].setdefault(key, [])
        writes[MAX_WRITES_PER_CELL:] = [write]

    # Scanning the variables.

    def scan(self) -> None:
        for name, value in dict(self.variables()).items():
            grid = self.as_grid(value)
            if grid is not None and grid != self.seen.get(name):
                self.report(name, value, grid)
        for log in (self.written, self.built_rows, self.origins):
            log.clear()
        if self.reports > MAX_REPORTS or self.bytes > MAX_BYTES:
            os._exit(1)

    def variables(self) -> Iterator[tuple[str, Any]]:
        """The program's variables, the innermost last, and the attributes of its own objects."""
        frames: list[FrameType] = []
        frame: FrameType | None = sys._getframe()
        while frame and len(frames) < 8:
            if frame.f_code.co_filename == self.source:
                frames.append(frame)
            frame = frame.f_back
        scopes = [frame.f_globals for frame in frames[:1]]
        for scope in scopes + [frame.f_locals for frame in reversed(frames)]:
            for name, value in list(scope.items()):
                yield name, value
                if type(value).__module__ == "__main__":
                    for field, held in getattr(value, "__dict__", {}).items():
                        yield f"{name}.{field}", held

    def as_grid(self, value: Any) -> Any:
        """The rows of `value`, if it has the size of the grid or more."""
        rows, columns = self.rows, self.columns
        if isinstance(value, (dict, set)):
            first = next(iter(value), None)
            if value and not (type(first) is tuple and len(first) == 2):
                return None
            value = dict.fromkeys(value, 1) if isinstance(value, set) else value
            return [[value.get((r, c), 0) for c in range(columns + 1)] for r in range(rows + 1)]
        if type(value).__name__ == "ndarray" and value.ndim == 2:
            value = value.tolist()
        if type(value) not in ROW_KINDS or len(value) < rows:
            return None
        if type(value[-1]) not in ROW_KINDS:
            if len(value) != rows * columns or type(value) is not list:
                return None
            return [value[start : start + columns] for start in range(0, len(value), columns)]
        grid = list(itertools.islice(value, rows + 1))
        if not all(type(row) in ROW_KINDS for row in grid):
            return None
        width = min(columns + 1, max(map(len, grid)))
        if len(grid) > rows and not grid[0]:  # An unused row 0, for counting from 1.
            grid[0] = [0] * width
        if width < columns or any(len(row) < width for row in grid):
            return None
        return [list(itertools.islice(row, width)) for row in grid]

    def report(self, name: str, value: Any, grid: list[list[Any]]) -> None:
        before = self.seen.get(name, [])
        if len(before) != len(grid) or len(before[0]) != len(grid[0]):
            before = []
        changed = {r: row for r, row in enumerate(grid) if not before or row != before[r]}
        numbers: dict[int, list[Any]] = {}
        for r, row in changed.items():
            numbers[r] = list(map(as_number, row))
            if None in numbers[r]:
                return
        writes = [
            [r, c, self.writes_to(value, r, c, numbers[r][c])]
            for r, row in changed.items()
            for c, cell in enumerate(row)
            if (cell != before[r][c] if before else cell)
        ]
        self.seen[name] = grid
        line = json.dumps([name, len(grid), numbers, writes], separators=(",", ":"))
        print(line, file=self.output, flush=True)
        self.reports += 1
        self.bytes += len(line)

    def writes_to(self, grid: Any, row: int, column: int, value: float) -> list[Any]:
        key: Any = column
        container: object
        if isinstance(grid, (dict, set)):
            container, key = grid, (row, column)
        elif type(grid[-1]) not in ROW_KINDS and type(grid) is list:
            container, key = grid, row * self.columns + column
        else:
            container = grid[row]
        if id(container) in self.written and key in self.written[id(container)][1]:
            return self.written[id(container)][1][key]
        if id(container) in self.built_rows:
            return [(0, self.built_rows[id(container)][1], value)]
        return [self.origins[key, value]] if (key, value) in self.origins else []


def main() -> None:
    source, *numbers = sys.argv[1:]
    rows, columns, depth = map(int, numbers)
    with open(source, encoding="utf-8") as file:
        tree = ast.fix_missing_locations(Rewriter().visit(ast.parse(file.read(), source)))
    setattr(builtins, HOOK, Tracer(source, rows, columns, depth, os.dup(1)))
    # The program's own output was collected in an ordinary run.
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    program = ModuleType("__main__")
    program.__file__ = source
    sys.argv, sys.path[0] = [source], os.path.dirname(source)
    this_module, sys.modules["__main__"] = sys.modules["__main__"], program
    exec(compile(tree, source, "exec", dont_inherit=True), vars(program))
    del this_module  # Kept until here, since a module's globals may go with it.


if __name__ == "__main__":
    main()
