"""The grids that a Python program holds, found by running it under `tracer.py`."""

import json
from pathlib import Path
from typing import NamedTuple

from gridjudge.grid.geometry import Cell
from gridjudge.replay.sheets import Series, Sheet, Write
from gridjudge.run import Job, Limits, Program, Status, execute

_TRACER = str(Path(__file__).with_name("tracer.py"))
_SPARE_MEGABYTES = 512


class Trace(NamedTuple):
    variables: list[Series]
    cut_short: bool


def can_trace(program: Program) -> bool:
    return program.language.family == "python" and str(program.copy) in program.command


def traced(program: Program, data: bytes, start: Sheet, limits: Limits, depth: int) -> Trace:
    """The variables that could hold the grid, seen at each turn of the loops of this `depth`."""
    at = program.command.index(str(program.copy))
    command = (*program.command[:at], _TRACER, *program.command[at:])
    job = Job(data, (str(len(start)), str(len(start[0])), str(depth)))
    roomy = Limits(limits.seconds, limits.megabytes + _SPARE_MEGABYTES)
    outcome = execute(program._replace(command=command), job, roomy)

    sheets: dict[tuple[str, int, int], list[Sheet]] = {}
    writes: dict[tuple[str, int, int], list[dict[Cell, list[Write]]]] = {}
    latest: dict[str, Sheet] = {}
    for line in outcome.stdout.splitlines():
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
    variables = [Series(sheets[key], key[0], writes[key]) for key in sheets]
    return Trace(variables, outcome.status is not Status.OK)
