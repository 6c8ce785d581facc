"""The summary of a comparison in a terminal."""

from rich.text import Text as Line

from gridjudge.engine.explain.trace.summary import ACTUAL, EXPECTED, Summary
from gridjudge.render.terminal.layout import side_by_side


def summary_lines(
    summary: Summary, language: str, *, at_fault: bool, brief: bool = False
) -> list[Line]:
    """A `brief` summary leaves room on the screen for the grids."""
    lines = [Line(summary.headline.say(language), "bold red" if at_fault else "bold green")]
    lines += [Line(detail.say(language)) for detail in summary.details]
    lines += [
        Line(f"{'>' if is_at_fault else ' '}{number:>4}  {text}", "bold" if is_at_fault else "dim")
        for number, text, is_at_fault in summary.source
        if is_at_fault or not brief
    ]
    if summary.line_to_paste:
        lines.append(Line(f"    {summary.line_to_paste}"))
    expected, actual = (
        [Line(title.say(language), "dim"), *map(Line, text.split("\n"))]
        for title, text in ((EXPECTED, summary.expected), (ACTUAL, summary.actual))
    )
    if len(expected) == len(actual) == 2:
        return [*lines, Line(" ").join([*expected, Line(" "), *actual])]
    return lines if brief else lines + side_by_side([expected, actual])
