"""A run as the JSON that `run.js` reads.

Cells are indices in reading order, and a list of them holds each as its gap from the one before,
which compresses far better. A mark is stored once, however many frames show it.
"""

from collections.abc import Iterator
from itertools import chain
from typing import Any

import numpy as np

from gridjudge.problem.story import (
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
from gridjudge.replay.page.words import WORDS
from gridjudge.replay.palette import DARK, LIGHT, LIGHT_TINT, REGION_TONES, TINT, Theme
from gridjudge.replay.recording import Indices, flat
from gridjudge.replay.show import Show

Json = dict[str, Any]


def page_data(show: Show, language: str) -> Json:
    marks = list(show.marks())
    numbers = {id(mark): number for number, mark in enumerate(marks)}
    story = show.story
    culprit = show.first_wrong_cell
    return {
        "rows": show.rows,
        "columns": show.columns,
        "start": show.right_panel(0).grid.ravel().tolist(),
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
        "tone": story.tone.value,
        "tiles": [[v, tile.tone.value, show.spell(v)] for v, tile in story.tiles.items()],
        "keys": [[values, meaning.say(language)] for values, meaning in show.keys],
        "thresholds": show.thresholds,
        "themes": {"light": _theme(LIGHT), "dark": _theme(DARK)},
        "regionTones": [tone.value for tone in REGION_TONES],
        "tint": TINT,
        "lightTint": LIGHT_TINT,
        "words": {name: text.say(language) for name, text in WORDS.items()}
        | {"no_grid": show.why_no_grid.say(language)},
    }


def _changes(indices: Indices, values: Any) -> list[list[float]]:
    order = np.argsort(indices, kind="stable")
    return [_gaps(indices[order]), values[order].tolist()]


def _gaps(indices: Indices) -> list[Any]:
    gaps = indices.copy()
    gaps[1:] -= indices[:-1]
    return list(gaps.tolist())


def _your_changes(show: Show) -> Iterator[list[list[float]] | None]:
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


def _runs(mark: Regions, columns: int) -> list[list[int]]:
    """The first cells, lengths and groups of the stretches of cells that share a group."""
    indices = flat(list(chain.from_iterable(mark.groups)), columns)
    if not len(indices):
        return [[], [], []]
    order = np.argsort(indices, kind="stable")
    groups = np.repeat(range(len(mark.groups)), list(map(len, mark.groups)))[order]
    indices = indices[order]
    breaks = np.flatnonzero((np.diff(indices) != 1) | (np.diff(groups) != 0)) + 1
    edges = np.concatenate([[0], breaks, [len(indices)]])
    return [_gaps(indices[edges[:-1]]), np.diff(edges).tolist(), groups[edges[:-1]].tolist()]


def _theme(theme: Theme) -> Json:
    hues = {
        tone.value: {"ramp": hue.ramp(), "tile": hue.tile, "line": hue.line}
        for tone, hue in theme.hues.items()
    }
    return {"paper": theme.paper, "ink": theme.ink, "faint": theme.faint, "hues": hues}
