"""The grids that a Python program holds, found by running it under `tracer.py`."""

import json
from collections.abc import Iterator
from pathlib import Path

from gridjudge.grid.geometry import Cell
from gridjudge.replay.sheets import Series, Sheet, Write
from gridjudge.run import Job, Limits, Program, execute

_TRACER = str(Path(__file__).with_name("tracer.py"))
_SLOWDOWN, _MOST_SECONDS = 12, 8.0
_SPARE_MEGABYTES = 512


def can_trace(program: Program) -> bool:
    return program.language.family == "python" and str(program.copy) in program.command


def traced_series(
    program: Program, data: bytes, start: Sheet, limits: Limits, cpu_seconds: float, depth: int
) -> Iterator[Series]:
    """The history of each variable that could be the grid, taken at loops of this `depth`.

    `cpu_seconds` is what an ordinary run took. If time runs out, the histories end early.
    """
    at = program.command.index(str(program.copy))
    traced = program._replace(command=(*program.command[:at], _TRACER, *program.command[at:]))
    seconds = limits.seconds
    if cpu_seconds < limits.seconds:  # Otherwise it never ends, and more time would be wasted.
        seconds = max(seconds, min(cpu_seconds * _SLOWDOWN + 2, _MOST_SECONDS))
    roomy = Limits(seconds, limits.megabytes + _SPARE_MEGABYTES)
    job = Job(data, (str(len(start)), str(len(start[0])), str(depth)))

    sheets: dict[tuple[str, int, int], list[Sheet]] = {}
    writes: dict[tuple[str, int, int], list[dict[Cell, list[Write]]]] = {}
    latest: dict[str, Sheet] = {}
    for line in execute(traced, job, roomy).stdout.splitlines():
        try:
            name, height, changed, written = json.loads(line)
        except ValueError:  # The run was stopped in the middle of a line.
            break
        sheet = latest[name] = tuple(
            tuple(changed[str(row)]) if str(row) in changed else latest[name][row]
            for row in range(height)
        )
        key = name, height, len(sheet[0])
        sheets.setdefault(key, []).append(sheet)
        writes.setdefault(key, []).append(
            {(row, column): [Write(*each) for each in made] for row, column, made in written}
        )
    return (Series(sheets[key], key[0], writes[key]) for key in sheets)
