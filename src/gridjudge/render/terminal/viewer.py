"""The full-screen player: what each key does, and what the screen then holds."""

from rich.console import Console
from rich.text import Text as Line

from gridjudge.grid.geometry import Cell
from gridjudge.model.story import Actor, Inset, Profile
from gridjudge.render.palette import Theme
from gridjudge.render.replay import RIGHT_RUN, Panel, Replay
from gridjudge.render.terminal.board import Area, Board, Detail, style
from gridjudge.render.terminal.legend import asides, flowed, legend, report, side_by_side
from gridjudge.text import Text

_KEYS = Text(
    "←→ step  space play  [] speed  ↑↓ hjkl scroll  +- zoom  g G ends  {more}q quit",
    "←→ 단계  space 재생  [] 속도  ↑↓ hjkl 이동  +- 확대  g G 처음·끝  {more}q 종료",
)
_TO_DIFFERENCE = Text("d difference  ", "d 차이  ")
_SCROLLS = {"up": (-1, 0), "k": (-1, 0), "down": (1, 0), "j": (1, 0), "h": (0, -1), "l": (0, 1)}
_SPEEDS = (0.5, 1, 2, 4, 16, 64)
_MAX_REDRAWS_A_SECOND = 20
_GAP = 3


class Viewer:
    def __init__(self, show: Replay, theme: Theme, language: str) -> None:
        self.show, self.theme, self.language = show, theme, language
        self.position, self.playing = 0, False
        self._board = Board(show, theme)
        self._last = len(show.shots) - 1
        self._speed = _SPEEDS.index(1)
        self._detail: Detail | None = None  # Until the size of the screen is known.
        self._centre: Cell = show.rows // 2, show.columns // 2
        self._in_view = show.rows, show.columns
        self._follows_actor = True
        self._has_profile = any(isinstance(mark, Profile) for mark in show.marks())
        self._has_inset = any(isinstance(mark, Inset) for mark in show.marks())
        self._go_to_difference()

    @property
    def pause(self) -> float:
        """The seconds from one `tick` to the next."""
        return 1 / min(self._rate, _MAX_REDRAWS_A_SECOND)

    @property
    def _rate(self) -> float:
        return min(max(self._last / 20, 1.25), 20) * _SPEEDS[self._speed]

    def tick(self) -> None:
        self.position = min(self.position + round(self._rate * self.pause), self._last)
        self.playing = self.position < self._last

    def press(self, key: str) -> None:
        leap = max(self._last // 10, 1)
        jumps = {"left": -1, "right": 1, "pageup": -leap, "pagedown": leap, "\r": 1, "\n": 1}
        jumps |= dict.fromkeys(("home", "g"), -self._last) | dict.fromkeys(("end", "G"), self._last)
        if key in jumps:
            self.position = min(max(self.position + jumps[key], 0), self._last)
            self.playing = False
        elif key == " ":
            self.playing = not self.playing
            if self.playing and self.position == self._last:
                self.position = 0
        elif key in ("[", "]"):
            self._speed = min(max(self._speed + (1 if key == "]" else -1), 0), len(_SPEEDS) - 1)
        elif key in ("+", "=", "-") and self._detail is not None:
            details = self._board.details
            at = details.index(self._detail) + (-1 if key == "-" else 1)
            self._detail = details[min(max(at, 0), len(details) - 1)]
        elif key in _SCROLLS:
            row, column = (
                at + way * max(seen // 4, 1)
                for at, way, seen in zip(self._centre, _SCROLLS[key], self._in_view, strict=True)
            )
            self._centre, self._follows_actor = (row, column), False
        elif key == "d":
            self._go_to_difference()

    def _go_to_difference(self) -> None:
        if (position := self.show.first_difference) is not None:
            self.position, self.playing, self._follows_actor = position, False, False
            self._centre = self.show.first_wrong_cell or self._centre

    def screen(self, console: Console) -> list[Line]:
        """Exactly as many lines as the console has, none wider than it."""
        width, height = console.size
        show, language = self.show, self.language
        shot, faint = show.shots[self.position], style(self.theme.faint)
        yours = show.your_panel(self.position)
        any_wrong = yours is not None and yours.wrong is not None and bool(yours.wrong.any())
        caption = list(Line(shot.caption.say(language), "bold").wrap(console, width))
        head = [self._title(width), *caption, *[Line()] * (2 - len(caption))]
        entries = legend(show, shot.marks, self.theme, language, any_wrong=any_wrong)
        legend_height = max(len(flowed(entries, width)), 2)
        notes = []
        if show.comparison and show.summary:
            notes = report(show.summary, language, at_fault=show.comparison.at_fault, brief=True)
        if omission := show.recording.omission():
            notes.append(Line(omission.say(language), faint))
        foot = [part for note in notes for part in note.wrap(console, width)][: height // 4]
        more = _TO_DIFFERENCE if show.first_difference is not None else ""
        foot.append(Line(_KEYS.format(more=more).say(language), faint))

        room = max(height - len(head) - legend_height - len(foot), 1)
        body = self._body(yours, room, width, can_colour=bool(console.color_system))[:room]
        marks = Board.visible(shot.marks, self._detail or Detail.OVERVIEW)
        body += flowed(legend(show, marks, self.theme, language, any_wrong=any_wrong), width)
        lines = [*head, *body, *[Line()] * (room + legend_height - len(body)), *foot][:height]
        for line in lines:
            line.truncate(width)
        return lines

    def _title(self, width: int) -> Line:
        show, faint = self.show, style(self.theme.faint)
        step = Text("step {now:,} / {last:,}", "{now:,} / {last:,}단계")
        said = step.format(now=show.shots[self.position].step, last=show.shots[-1].step)
        state = f"{'playing' if self.playing else 'paused'}", "재생" if self.playing else "멈춤"
        line = Line.assemble(
            (show.problem.title.say(self.language), "bold"),
            (f"  {show.rows}×{show.columns}  ", faint),
            said.say(self.language),
            (f"  {Text(*state).say(self.language)} {_SPEEDS[self._speed]}×  ", faint),
        )
        length = max(min(width - line.cell_len, 30), 0)
        done = length * self.position // max(self._last, 1)
        return Line.assemble(line, ("━" * done, "blue"), ("─" * (length - done), faint))

    def _body(self, yours: Panel | None, height: int, width: int, can_colour: bool) -> list[Line]:
        show, board, language = self.show, self._board, self.language
        aside_width = width // 2 if self._has_profile else 24 * self._has_inset
        panels = 1 + show.has_yours
        room = height - show.has_yours, (width - aside_width - _GAP * (panels - 1)) // panels
        if self._detail is None:
            self._detail = self._opening_detail(room)
        if not can_colour:
            self._detail = max(self._detail, Detail.VALUES)
        detail, right = self._detail, show.right_panel(self.position)
        area = self._area(right, board.capacity(detail, *room))

        def drawn(panel: Panel) -> list[Line]:
            if detail is Detail.OVERVIEW:
                return board.overview(panel, *room)
            return board.lines(panel, area, detail)

        blocks = [drawn(right)]
        if show.has_yours:
            absent = [Line(), Line(show.why_no_grid.say(language), "dim")]
            blocks[0].insert(0, Line(RIGHT_RUN.say(language), "bold"))
            blocks.append([Line(show.program_name, "bold"), *(drawn(yours) if yours else absent)])
        used = sum(max(line.cell_len for line in block) + _GAP for block in blocks)
        return side_by_side([*blocks, asides(right.marks, self.theme, language, width - used)])

    def _opening_detail(self, room: tuple[int, int]) -> Detail:
        """The most that shows the whole grid, or most of it; values, if there is a wrong one."""
        rows, columns = self.show.rows, self.show.columns
        for detail in reversed(self._board.details[1:]):
            if self._board.capacity(detail, *room) == (rows, columns):
                return detail
        down, across = self._board.capacity(Detail.VALUES, *room)
        is_enough = 3 * down * across >= rows * columns or self.show.first_difference is not None
        return Detail.VALUES if is_enough else Detail.OVERVIEW

    def _area(self, panel: Panel, capacity: tuple[int, int]) -> Area:
        if self._follows_actor:
            actors = (mark.cell for mark in panel.marks if isinstance(mark, Actor))
            self._centre = next(actors, self._centre)
        top, left = (
            min(max(centre - seen // 2, 0), size - seen)
            for centre, seen, size in zip(self._centre, capacity, panel.grid.shape, strict=True)
        )
        rows, columns = self._in_view = capacity
        if self._detail is not Detail.OVERVIEW:
            self._centre = top + rows // 2, left + columns // 2
        return Area(range(top, top + rows), range(left, left + columns))
