"""The legend in a terminal."""

from collections.abc import Mapping

from rich.text import Text as Line

from gridjudge.model.story import Actor, Arrows, Labels, Links, Regions, Route, Tone
from gridjudge.render.palette import Theme, ink_on
from gridjudge.render.replay import Panel, Replay, Sample
from gridjudge.render.terminal.board import LINK_ACROSS, WRONG, style
from gridjudge.render.terminal.layout import GAP
from gridjudge.render.wrapping import wrap
from gridjudge.text import Text


def legend_lines(
    replay: Replay, legend: Mapping[Text, Sample], theme: Theme, language: str, width: int
) -> list[Line]:
    entries = [
        Line.assemble(symbol, " ", (meaning.say(language), style(theme.faint)))
        for meaning, sample in legend.items()
        if (symbol := _symbol(replay, sample, theme))
    ]
    join = Line(" " * GAP).join
    return [join(line) for line in wrap(entries, lambda line: join(line).cell_len, width)]


def _symbol(replay: Replay, sample: Sample, theme: Theme) -> Line:
    match sample:
        case None:
            return Line(WRONG, style(theme.hues[Tone.RED].line, bold=True))
        case Panel(grid):
            line, fills = Line(), map(tuple, replay.fills(sample, theme)[0].tolist())
            for value, fill in zip(grid[0].tolist(), fills, strict=True):
                line.append("…" * bool(line) + replay.value_text(value), style(ink_on(fill), fill))
            return line
        case Regions():
            return Line("□", style(theme.hues[replay.tones(sample)[0]].line))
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
