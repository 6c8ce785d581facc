"""The grids that a Python program holds, found by running it under `python_tracer.py`."""

import json
from pathlib import Path
from typing import NamedTuple

from gridjudge.engine.explain.trace.snapshots import Series, Snapshot, Write
from gridjudge.grid.geometry import Cell
from gridjudge.run import Limits, Program, Request, Status, execute

_TRACER = Path(__file__).with_name("python_tracer.py")
_EXTRA_MEGABYTES = 512


class Trace(NamedTuple):
    variables: list[Series]
    cut_short: bool


def can_trace(program: Program) -> bool:
    return program.under_script(_TRACER) is not None


def traced(program: Program, data: bytes, start: Snapshot, limits: Limits, depth: int) -> Trace:
    """The variables that could hold the grid, seen at each turn of the loops of this `depth`."""
    tracer = program.under_script(_TRACER)
    assert tracer, "ask `can_trace` first"
    request = Request(data, (str(len(start)), str(len(start[0])), str(depth)))
    relaxed = Limits(limits.seconds, limits.megabytes + _EXTRA_MEGABYTES)
    outcome = execute(tracer, request, relaxed)

    snapshots: dict[tuple[str, int, int], list[Snapshot]] = {}
    writes: dict[tuple[str, int, int], list[dict[Cell, list[Write]]]] = {}
    latest: dict[str, Snapshot] = {}
    for line in outcome.stdout.splitlines():
        try:
            name, height, changed, written = json.loads(line)
        except ValueError:  # The run was stopped in the middle of a line.
            break
        snapshot = latest[name] = tuple(
            tuple(changed[str(row)]) if str(row) in changed else latest[name][row]
            for row in range(height)
        )
        key = name, height, len(snapshot[0])
        snapshots.setdefault(key, []).append(snapshot)
        writes.setdefault(key, []).append(
            {(row, column): [Write(*each) for each in made] for row, column, made in written}
        )
    variables = [Series(snapshots[key], key[0], writes[key]) for key in snapshots]
    return Trace(variables, outcome.status is not Status.OK)
