"""What goes with the grid in a terminal: profiles and insets beside it, and output under it."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text as Line

from gridjudge.model.story import Inset, Mark, Output, Profile, Tone
from gridjudge.render.palette import Theme
from gridjudge.render.replay import Figure
from gridjudge.render.terminal.board import style
from gridjudge.render.wrapping import wrap

_MAX_PROFILE_LINES = 10


def figure_lines(marks: Sequence[Mark], theme: Theme, language: str, width: int) -> list[Line]:
    lines: list[Line] = []
    for mark in marks:
        if isinstance(mark, Figure):
            lines += [Line()] * bool(lines)
            lines.append(Line(mark.meaning.say(language), style(theme.faint)))
            lines += _profile(mark, theme, width) if isinstance(mark, Profile) else _inset(mark)
    return lines


def output_lines(marks: Sequence[Mark], language: str, width: int) -> list[Line]:
    outputs = (mark.words(language) for mark in marks if isinstance(mark, Output))
    wrapped = (wrap(words, lambda line: cell_len(" ".join(line)), width) for words in outputs)
    return [Line(" ".join(line)) for lines in wrapped for line in lines]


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
    if len(levels) > _MAX_PROFILE_LINES:
        levels = levels[:: -(-len(levels) // _MAX_PROFILE_LINES)]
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
