"""What stands around the grid in a terminal: profiles, insets, the legend and the findings."""

from collections.abc import Iterator, Sequence

import numpy as np
from rich.cells import cell_len
from rich.text import Text as Line

from gridjudge.engine.explain.trace.summary import ACTUAL, EXPECTED, Summary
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
    Tone,
)
from gridjudge.render.palette import Theme, ink_on
from gridjudge.render.replay import DIFFERS, Panel, Replay
from gridjudge.render.terminal.board import LINK_ACROSS, WRONG, style

_TALLEST_PROFILE = 10


def asides(marks: Sequence[Mark], theme: Theme, language: str, width: int) -> list[Line]:
    lines: list[Line] = []
    for mark in marks:
        if isinstance(mark, Profile | Inset):
            lines += [Line()] * bool(lines)
            lines.append(Line(mark.meaning.say(language), style(theme.faint)))
            lines += _profile(mark, theme, width) if isinstance(mark, Profile) else _inset(mark)
    return lines


def _profile(profile: Profile, theme: Theme, width: int) -> Iterator[Line]:
    """As many columns as fit: those around the first fault, if there is one."""
    heights, faults = profile.heights, profile.faults
    across = max(min(3, width // len(heights)), 1)
    room = max(width // across, 1)
    first = max(min(min(faults, default=0) - room // 2, len(heights) - room), 0)
    columns = range(first, min(first + room, len(heights)))
    wedges = {
        column: "/" if slope.rising else "\\"
        for slope in profile.slopes
        for column in range(slope.start, slope.start + slope.length)
    }
    levels: Sequence[int] = range(min(heights), max(heights) + 1)
    if len(levels) > _TALLEST_PROFILE:
        levels = levels[:: -(-len(levels) // _TALLEST_PROFILE)]
    red, orange = (style(theme.hues[tone].line, bold=True) for tone in (Tone.RED, Tone.ORANGE))
    ground = style(theme.hues[Tone.WALL].high)
    for level in reversed(levels):
        line = Line()
        for column in columns:
            if heights[column] >= level:
                line.append("█" * across, red if column in faults else ground)
            else:
                wedge = wedges.get(column, " ") if heights[column] == level - 1 else " "
                line.append(wedge * across, orange)
        yield line
    if across > max(len(str(heights[column])) for column in columns):
        yield Line("".join(str(heights[column]).center(across) for column in columns))
    if faults:
        yield Line("".join(("×" if c in faults else "").center(across) for c in columns), red)


def _inset(inset: Inset) -> Iterator[Line]:
    columns = range(max(map(len, inset.rows), default=0))
    widths = [max(cell_len(row[c]) for row in inset.rows if c < len(row)) for c in columns]
    for row in inset.rows:
        boxes = (
            f"[{' ' * (width - cell_len(text))}{text}]" if text else " " * (width + 2)
            for text, width in zip(row, widths, strict=False)
        )
        yield Line("".join(boxes))


def legend(
    show: Replay, marks: Sequence[Mark], theme: Theme, language: str, *, any_wrong: bool
) -> list[Line]:
    """One entry a line."""
    entries = {}
    for values, meaning in show.keys:
        sample = Line()
        fills = show.fills(Panel(np.array([values], dtype=np.int32), ()), theme)[0].tolist()
        for value, fill in zip(values, map(tuple, fills), strict=True):
            sample.append("…" * bool(sample) + show.spell(value), style(ink_on(fill), fill))
        entries[meaning] = sample
    for mark in marks:
        if sample := _sample(show, mark, theme):
            entries[mark.meaning] = sample
    if any_wrong:
        entries[DIFFERS] = Line(WRONG, style(theme.hues[Tone.RED].line, bold=True))
    return [
        Line.assemble(sample, " ", (meaning.say(language), style(theme.faint)))
        for meaning, sample in entries.items()
    ]


def _sample(show: Replay, mark: Mark, theme: Theme) -> Line:
    match mark:
        case Regions():
            return Line("□", style(theme.hues[show.tones(mark)[0]].line))
        case Arrows():
            return Line("→")
        case Links():
            return Line(LINK_ACROSS)
        case Route(_, _, tone):
            return Line("→→", style(theme.hues[tone].line))
        case Labels(texts):
            return Line(next(iter(texts.values()), ""))
        case Actor(_, symbol, _, tone):
            return Line(symbol, style(ink_on(theme.hues[tone].line), theme.hues[tone].line))
    return Line()


def report(found: Summary, language: str, *, at_fault: bool, brief: bool = False) -> list[Line]:
    """A `brief` one has room on a screen with the grids."""
    lines = [Line(found.headline.say(language), "bold red" if at_fault else "bold green")]
    lines += [Line(detail.say(language)) for detail in found.details]
    lines += [
        Line(f"{'>' if is_culprit else ' '}{number:>4}  {text}", "bold" if is_culprit else "dim")
        for number, text, is_culprit in found.source
        if is_culprit or not brief
    ]
    if found.line_to_paste:
        lines.append(Line(f"    {found.line_to_paste}"))
    expected, actual = (
        [Line(title.say(language), "dim"), *map(Line, text.split("\n"))]
        for title, text in ((EXPECTED, found.expected), (ACTUAL, found.actual))
    )
    if len(expected) == len(actual) == 2:
        return [*lines, Line(" ").join([*expected, Line(" "), *actual])]
    return lines if brief else lines + side_by_side([expected, actual])


def side_by_side(blocks: Sequence[list[Line]], gap: int = 3) -> list[Line]:
    blocks = [block for block in blocks if block]
    lines = [Line() for _ in range(max(map(len, blocks), default=0))]
    column = 0
    for block in blocks:
        for line, piece in zip(lines, block, strict=False):
            line.append(" " * (column - line.cell_len))
            line.append_text(piece)
        column += max(piece.cell_len for piece in block) + gap
    return lines


def flowed(entries: Sequence[Line], width: int) -> list[Line]:
    """As many entries on each line as fit."""
    lines: list[Line] = []
    for entry in entries:
        if lines and lines[-1].cell_len + 3 + entry.cell_len <= width:
            lines[-1] = Line.assemble(lines[-1], "   ", entry)
        else:
            lines.append(entry)
    return lines
