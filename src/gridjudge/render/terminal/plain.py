"""Every frame in turn as plain text, for a pipe."""

from collections.abc import Iterator

from rich.text import Text as Line

from gridjudge.model.story import Labels
from gridjudge.render.palette import LIGHT
from gridjudge.render.replay import RIGHT_RUN, Replay
from gridjudge.render.terminal.board import Area, Board, Detail
from gridjudge.render.terminal.figures import figure_lines, output_lines
from gridjudge.render.terminal.layout import side_by_side
from gridjudge.render.terminal.legend import legend_lines
from gridjudge.text import Text

_WIDTH = 100
# A larger grid is written without the room that outlines and labels need.
_MAX_MARKED_SIDE = 16


def plain_frames(replay: Replay, language: str) -> Iterator[str]:
    board, area = Board(replay, LIGHT), Area(range(replay.rows), range(replay.columns))
    is_small = max(replay.rows, replay.columns) <= _MAX_MARKED_SIDE
    detail = Detail.MARKS if is_small else Detail.VALUES
    explained: set[Text] = set()
    for position, frame in enumerate(replay.frames):
        blocks = [board.lines(replay.right_panel(position), area, detail)]
        if yours := replay.your_panel(position):
            blocks[0].insert(0, Line(RIGHT_RUN.say(language)))
            blocks.append([Line(replay.program_name), *board.lines(yours, area, detail)])
        blocks.append(figure_lines(frame.marks, LIGHT, language, _WIDTH))
        any_wrong = yours is not None and yours.any_wrong
        drawn = [mark for mark in frame.marks if not isinstance(mark, Labels) or mark.texts]
        legend = replay.legend(drawn if is_small else (), any_wrong=any_wrong)
        new = {meaning: sample for meaning, sample in legend.items() if meaning not in explained}
        explained.update(new)
        step = Text(f"Step {frame.step}", f"{frame.step}단계").say(language)
        body = side_by_side(blocks) + output_lines(frame.marks, language, _WIDTH)
        body += legend_lines(replay, new, LIGHT, language, _WIDTH)
        lines = [line.plain.rstrip() for line in body]
        yield "\n".join([f"[{step}] {frame.caption.say(language)}", *filter(None, lines), ""])
