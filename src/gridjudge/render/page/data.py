"""A run as `run.js` reads it: a line of JSON, then the long arrays that it refers to, in binary.

Cells are indices in reading order, and a list of them holds each as its gap from the one before,
which compresses far better. A mark is stored once, however many frames show it.
"""

import json
from collections.abc import Iterator
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridjudge.model.story import (
    Actor,
    Arrows,
    Inset,
    Labels,
    Links,
    Mark,
    Profile,
    Regions,
    Route,
)
from gridjudge.render.page.words import WORDS
from gridjudge.render.palette import DARK, LIGHT, LIGHT_TINT, TINT, Theme
from gridjudge.render.recording import Indices, flat, members
from gridjudge.render.replay import Replay

Json = dict[str, Any]

_SHORTEST_STORED = 16


def page_data(show: Replay, language: str) -> bytes:
    arrays = bytearray()

    def stored(array: NDArray[Any]) -> object:
        if len(array) < _SHORTEST_STORED or array.dtype.kind == "f":
            return array.tolist()
        reach = max(-int(array.min()) - 1, int(array.max()))
        size = next((size for size in (1, 2, 4) if reach < 1 << 8 * size - 1), None)
        if size is None:
            return array.tolist()
        arrays.extend(bytes(-len(arrays) % size))  # A typed array must be aligned.
        offset = len(arrays)
        arrays.extend(array.astype(f"<i{size}").tobytes())
        return {"stored": [size, offset, len(array)]}

    text = json.dumps(_run(show, language), separators=(",", ":"), default=stored)
    return text.encode() + b"\n" + arrays


def _run(show: Replay, language: str) -> Json:
    marks = list(show.marks())
    numbers = {id(mark): number for number, mark in enumerate(marks)}
    story = show.story
    culprit = show.first_wrong_cell
    return {
        "rows": show.rows,
        "columns": show.columns,
        "start": show.right_panel(0).grid.flatten(),
        "frames": [
            {
                "step": shot.step,
                "caption": shot.caption.say(language),
                "marks": [numbers[id(mark)] for mark in shot.marks],
            }
            for shot in show.shots
        ],
        "right": [[[], []], *(_changes(shot.indices, shot.values) for shot in show.shots[1:])],
        "yours": list(_your_changes(show)) if show.has_yours else None,
        "marks": [
            _mark(mark, show.columns)
            | {"kind": type(mark).__name__.lower(), "meaning": mark.meaning.say(language)}
            for mark in marks
        ],
        "difference": show.first_difference,
        "culprit": culprit and flat([culprit], show.columns).item(),
        "quantity": story.quantity.say(language),
        "tone": story.tone.value,
        "tiles": [
            [v, tile.tone.value, show.spell(v), tile.meaning.say(language)]
            for v, tile in story.tiles.items()
        ],
        "keys": [[values, meaning.say(language)] for values, meaning in show.keys],
        "thresholds": show.thresholds,
        "themes": {"light": _theme(LIGHT), "dark": _theme(DARK)},
        "regionTones": [tone.value for tone in show.region_tones],
        "tint": TINT,
        "lightTint": LIGHT_TINT,
        "words": {name: text.say(language) for name, text in WORDS.items()}
        | {"no_grid": show.why_no_grid.say(language)},
    }


def _changes(indices: Indices, values: NDArray[Any]) -> list[NDArray[Any]]:
    order = np.argsort(indices, kind="stable")
    return [_gaps(indices[order]), values[order]]


def _gaps(indices: Indices) -> Indices:
    gaps = indices.copy()
    gaps[1:] -= indices[:-1]
    return gaps


def _your_changes(show: Replay) -> Iterator[list[NDArray[Any]] | None]:
    """For each frame that has a grid: its changes, and then the cells that are wrong."""
    before = show.right_panel(0).grid.ravel().astype(float)
    for position in range(len(show.shots)):
        panel = show.your_panel(position)
        if panel is None or panel.wrong is None:
            yield None
            continue
        grid = panel.grid.ravel().astype(float)
        indices = np.flatnonzero(grid != before)
        values = grid[indices]
        whole = values.astype(np.int64)
        changes = _changes(indices, whole if np.array_equal(whole, values) else values.round(2))
        yield [*changes, _gaps(np.flatnonzero(panel.wrong))]
        before = grid


def _mark(mark: Mark, columns: int) -> Json:
    match mark:
        case Regions(_, _, tone):
            return {"runs": _runs(mark, columns), "tone": tone and tone.value}
        case Arrows(directions):
            ways = [down * 3 + right + 4 for down, right in directions.values()]
            return {"cells": _gaps(flat(directions, columns)), "ways": ways}
        case Links(pairs):
            return {"cells": _gaps(flat(list(chain.from_iterable(pairs)), columns))}
        case Route(cells, _, tone):
            # Rows and columns apart, since a route may end off the grid.
            points = np.array(cells, dtype=np.intp).reshape(-1, 2)
            return {"rows": _gaps(points[:, 0]), "columns": _gaps(points[:, 1]), "tone": tone.value}
        case Labels(texts):
            return {"cells": _gaps(flat(texts, columns)), "texts": list(texts.values())}
        case Actor(cell, symbol, _, tone, heading):
            return {"cell": cell, "symbol": symbol, "tone": tone.value, "heading": heading}
        case Profile(heights, _, slopes, faults):
            return {"heights": list(heights), "slopes": list(slopes), "faults": list(faults)}
        case Inset(rows):
            return {"rows": [list(row) for row in rows]}


def _runs(mark: Regions, columns: int) -> list[Indices]:
    """The first cells, lengths and groups of the stretches of cells that share a group."""
    indices, groups = members(mark, columns)
    if not len(indices):
        return [indices] * 3
    order = np.argsort(indices, kind="stable")
    indices, groups = indices[order], groups[order]
    breaks = np.flatnonzero((np.diff(indices) != 1) | (np.diff(groups) != 0)) + 1
    edges = np.concatenate([[0], breaks, [len(indices)]])
    return [_gaps(indices[edges[:-1]]), np.diff(edges), groups[edges[:-1]]]


def _theme(theme: Theme) -> Json:
    hues = {
        tone.value: {"ramp": hue.ramp(), "tile": hue.tile, "line": hue.line}
        for tone, hue in theme.hues.items()
    }
    return {"paper": theme.paper, "ink": theme.ink, "faint": theme.faint, "hues": hues}
