"""A run as `run.js` reads it: a line of JSON, then the long arrays that it refers to, in binary.

Cells are indices in reading order, and a list of them holds each as its gap from the one before,
which compresses far better. A mark is stored once, however many frames show it.
"""

import json
from collections.abc import Collection, Iterator
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridjudge.model.story import Arrows, Labels, Links, Mark, Regions, Route, Tone
from gridjudge.render.page.words import WORDS
from gridjudge.render.palette import DARK, LIGHT, LIGHT_TINT, TINT, Theme
from gridjudge.render.recording import Indices, flat_indices, region_cells
from gridjudge.render.replay import Replay

Json = dict[str, Any]

_MIN_BINARY_LENGTH = 16


def page_data(replay: Replay, data: bytes, language: str) -> bytes:
    arrays = bytearray()

    def encode(value: NDArray[Any] | Tone | Collection[object]) -> object:
        if not isinstance(value, np.ndarray):
            return value.value if isinstance(value, Tone) else list(value)
        if len(value) < _MIN_BINARY_LENGTH or value.dtype.kind == "f":
            return value.tolist()
        magnitude = max(-int(value.min()) - 1, int(value.max()))
        size = next((size for size in (1, 2, 4) if magnitude < 1 << 8 * size - 1), None)
        if size is None:
            return value.tolist()
        arrays.extend(bytes(-len(arrays) % size))  # A typed array must be aligned.
        offset = len(arrays)
        arrays.extend(value.astype(f"<i{size}").tobytes())
        return {"binary": [size, offset, len(value)]}

    whole_input = {
        "input": np.frombuffer(data, np.int8),
        "inputName": f"{replay.problem.name}-input.txt",
    }
    text = json.dumps(_run(replay, language) | whole_input, separators=(",", ":"), default=encode)
    return text.encode() + b"\n" + arrays


def _run(replay: Replay, language: str) -> Json:
    marks = list(replay.marks())
    numbers = {id(mark): number for number, mark in enumerate(marks)}
    story, tiles = replay.story, replay.story.tiles.items()
    wrong_cell = replay.first_wrong_cell
    return {
        "rows": replay.rows,
        "columns": replay.columns,
        "start": replay.right_panel(0).grid.flatten(),
        "frames": [
            {
                "step": frame.step,
                "caption": frame.caption.say(language),
                "marks": [numbers[id(mark)] for mark in frame.marks],
                "spots": replay.spots(frame.marks),
            }
            for frame in replay.frames
        ],
        "reachesEnd": replay.recording.reaches_end,
        "right": [[[], []], *(_changes(f.indices, f.values) for f in replay.frames[1:])],
        "yours": list(_your_changes(replay)) if replay.has_yours else None,
        "marks": [
            _mark(mark, replay.columns)
            | {"kind": type(mark).__name__.lower(), "meaning": mark.meaning.say(language)}
            for mark in marks
        ],
        "difference": replay.first_difference,
        "wrongCell": wrong_cell and flat_indices([wrong_cell], replay.columns).item(),
        "quantity": story.quantity.say(language),
        "tone": story.tone,
        "tiles": [[v, t.tone, replay.value_text(v), t.meaning.say(language)] for v, t in tiles],
        "samples": [[s.grid[0], m.say(language)] for m, s in replay.value_samples.items()],
        "thresholds": replay.thresholds,
        "themes": {"light": _theme(LIGHT), "dark": _theme(DARK)},
        "regionTones": replay.region_tones,
        "tint": TINT,
        "lightTint": LIGHT_TINT,
        "words": {name: text.say(language) for name, text in WORDS.items()}
        | {"no_grid": replay.no_grid_reason.say(language)},
    }


def _changes(indices: Indices, values: NDArray[Any]) -> list[NDArray[Any]]:
    order = np.argsort(indices, kind="stable")
    return [_gaps(indices[order]), values[order]]


def _gaps(indices: Indices) -> Indices:
    return np.ediff1d(indices, to_begin=indices[:1])


def _your_changes(replay: Replay) -> Iterator[list[object] | None]:
    """For each frame that has a grid: its changes, the cells that are wrong, and their spots."""
    before = replay.right_panel(0).grid.ravel().astype(float)
    for position in range(len(replay.frames)):
        panel = replay.your_panel(position)
        if panel is None or panel.wrong is None:
            yield None
            continue
        grid = panel.grid.ravel().astype(float)
        indices = np.flatnonzero(grid != before)
        values = grid[indices]
        whole = values.astype(np.int64)
        changes = _changes(indices, whole if np.array_equal(whole, values) else values.round(2))
        yield [*changes, _gaps(np.flatnonzero(panel.wrong)), replay.spots((), panel.wrong)]
        before = grid


def _mark(mark: Mark, columns: int) -> Json:
    match mark:
        case Regions(_, _, tone):
            return {"runs": _runs(mark, columns), "tone": tone}
        case Arrows(directions):
            codes = [down * 3 + right + 4 for down, right in directions.values()]
            return {"cells": _gaps(flat_indices(directions, columns)), "directions": codes}
        case Links(pairs):
            return {"cells": _gaps(flat_indices(list(chain.from_iterable(pairs)), columns))}
        case Route(cells, _, tone):
            # Rows and columns apart, since a route may end off the grid.
            points = np.array(cells, dtype=np.intp).reshape(-1, 2)
            return {"rows": _gaps(points[:, 0]), "columns": _gaps(points[:, 1]), "tone": tone}
        case Labels(texts):
            return {"cells": _gaps(flat_indices(texts, columns)), "texts": list(texts.values())}
    return mark._asdict()


def _runs(mark: Regions, columns: int) -> list[Indices]:
    """The first cells, lengths and groups of the stretches of cells that share a group."""
    indices, groups = region_cells(mark, columns)
    if not len(indices):
        return [indices] * 3
    order = np.argsort(indices, kind="stable")
    indices, groups = indices[order], groups[order]
    breaks = np.flatnonzero((np.diff(indices) != 1) | (np.diff(groups) != 0)) + 1
    edges = np.concatenate([[0], breaks, [len(indices)]])
    return [_gaps(indices[edges[:-1]]), np.diff(edges), groups[edges[:-1]]]


def _theme(theme: Theme) -> Json:
    hues = {tone.value: hue._asdict() | {"ramp": hue.ramp()} for tone, hue in theme.hues.items()}
    return theme._asdict() | {"hues": hues}
