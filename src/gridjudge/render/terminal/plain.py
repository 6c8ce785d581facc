"""Every frame in turn as plain text, for a pipe."""

from collections.abc import Iterator

from rich.text import Text as Line

from gridjudge.render.palette import LIGHT
from gridjudge.render.replay import RIGHT_RUN, Replay
from gridjudge.render.terminal.board import Area, Board, Detail
from gridjudge.render.terminal.legend import asides, flowed, legend, side_by_side
from gridjudge.text import Text

_WIDTH = 100
# A larger grid is written without the room that outlines and labels need.
_MAX_MARKED_SIDE = 16


def plain_frames(show: Replay, language: str) -> Iterator[str]:
    board, area = Board(show, LIGHT), Area(range(show.rows), range(show.columns))
    is_small = max(show.rows, show.columns) <= _MAX_MARKED_SIDE
    detail = Detail.MARKS if is_small else Detail.VALUES
    explained: set[str] = set()
    for position, shot in enumerate(show.shots):
        blocks = [board.lines(show.right_panel(position), area, detail)]
        any_wrong = False
        if yours := show.your_panel(position):
            any_wrong = yours.wrong is not None and bool(yours.wrong.any())
            blocks[0].insert(0, Line(RIGHT_RUN.say(language)))
            blocks.append([Line(show.program_name), *board.lines(yours, area, detail)])
        blocks.append(asides(shot.marks, LIGHT, language, _WIDTH))
        entries = legend(show, shot.marks if is_small else (), LIGHT, language, any_wrong=any_wrong)
        fresh = [e for e in entries if e.plain.partition(" ")[2] not in explained]
        explained.update(entry.plain.partition(" ")[2] for entry in fresh)
        step = Text(f"Step {shot.step}", f"{shot.step}단계").say(language)
        lines = [line.plain.rstrip() for line in side_by_side(blocks) + flowed(fresh, _WIDTH)]
        yield "\n".join([f"[{step}] {shot.caption.say(language)}", *filter(None, lines), ""])
