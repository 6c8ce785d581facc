"""The full-screen player: what each key does, and what the screen then holds."""

from itertools import chain

from rich.console import Console
from rich.text import Text as Line

from gridjudge.grid.geometry import Cell
from gridjudge.model.story import Actor, Inset, Profile
from gridjudge.render.palette import Theme
from gridjudge.render.replay import Panel, Panels, Replay
from gridjudge.render.terminal.board import Area, Board, Detail, style
from gridjudge.render.terminal.figures import figure_lines, output_lines
from gridjudge.render.terminal.layout import GAP, side_by_side
from gridjudge.render.terminal.legend import legend_lines
from gridjudge.render.terminal.summary import summary_lines
from gridjudge.text import Text

_KEYS = Text(
    "←→ step  space play  [] speed  ↑↓ hjkl scroll  +- zoom  g G ends  {more}q quit",
    "←→ 단계  space 재생  [] 속도  ↑↓ hjkl 이동  +- 확대  g G 처음·끝  {more}q 종료",
)
_TO_DIFFERENCE = Text("d difference  ", "d 차이  ")
_OUTPUT_CUT = Text(
    "… and {lines:,} more lines, which need a larger window.",
    "… {lines:,}줄이 더 있습니다. 창을 키우면 보입니다.",
)
_SCROLLS = {"up": (-1, 0), "k": (-1, 0), "down": (1, 0), "j": (1, 0), "h": (0, -1), "l": (0, 1)}
_SPEEDS = (0.5, 1, 2, 4, 16, 64)
_MAX_REDRAWS_A_SECOND = 20


class Viewer:
    def __init__(
        self, replay: Replay, theme: Theme, language: str, *, omission_hint: Text | None = None
    ) -> None:
        self.replay, self.theme, self.language = replay, theme, language
        self.position, self.playing = 0, False
        self._omission = replay.recording.omission(omission_hint)
        self._board = Board(replay, theme)
        self._last = len(replay.frames) - 1
        self._speed = _SPEEDS.index(1)
        self._detail: Detail | None = None  # Until the size of the screen is known.
        self._centre: Cell = replay.rows // 2, replay.columns // 2
        self._in_view = replay.rows, replay.columns
        self._follows_marks = True
        self._kinds = set(map(type, replay.marks()))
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
        page = max(self._last // 10, 1)
        jumps = {"left": -1, "right": 1, "pageup": -page, "pagedown": page, "\r": 1, "\n": 1}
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
            (row, column), (rows, columns) = self._centre, self._in_view
            down, right = _SCROLLS[key]
            self._centre = row + down * max(rows // 4, 1), column + right * max(columns // 4, 1)
            self._follows_marks = False
        elif key == "d":
            self._go_to_difference()

    def _go_to_difference(self) -> None:
        if (position := self.replay.first_difference) is not None:
            self.position, self.playing, self._follows_marks = position, False, False
            self._centre = self.replay.first_wrong_cell or self._centre

    def screen(self, console: Console) -> list[Line]:
        """Exactly as many lines as the console has, none wider than it."""
        width, height = console.size
        replay, language = self.replay, self.language
        frame, faint = replay.frames[self.position], style(self.theme.faint)
        caption = list(Line(frame.caption.say(language), "bold").wrap(console, width))
        head = [self._title(width), *caption, *[Line()] * (2 - len(caption))]
        panels = replay.panels(self.position, language)
        any_wrong = any(panel and panel.any_wrong for _, panel in panels)
        legend = replay.legend(frame.marks, any_wrong=any_wrong)
        legend_height = max(len(legend_lines(replay, legend, self.theme, language, width)), 2)
        notes = []
        if replay.comparison and replay.summary:
            at_fault = replay.comparison.at_fault
            notes = summary_lines(replay.summary, language, at_fault=at_fault, brief=True)
        if self._omission:
            notes.append(Line(self._omission.say(language), faint))
        foot = [part for note in notes for part in note.wrap(console, width)][: height // 4]
        more = _TO_DIFFERENCE if replay.first_difference is not None else ""
        foot.append(Line(_KEYS.format(more=more).say(language), faint))

        room = max(height - len(head) - legend_height - len(foot), 1)
        output = output_lines(frame.marks, language, width)
        if len(output) > (most := max(room * 2 // 3, 1)):
            cut = _OUTPUT_CUT.format(lines=len(output) - most + 1).say(language)
            output[most - 1 :] = [Line(cut, faint)]
        left = max(room - len(output), 1)
        body = self._body(panels, left, width, bool(console.color_system))[:left] + output
        marks = Board.visible(frame.marks, self._detail or Detail.OVERVIEW)
        legend = replay.legend(marks, any_wrong=any_wrong)
        body += legend_lines(replay, legend, self.theme, language, width)
        lines = [*head, *body, *[Line()] * (room + legend_height - len(body)), *foot][:height]
        for line in lines:
            line.truncate(width)
        return lines

    def _title(self, width: int) -> Line:
        replay, faint = self.replay, style(self.theme.faint)
        steps = f"{replay.frames[self.position].step:,} / {replay.frames[-1].step:,}"
        state = Text("playing", "재생") if self.playing else Text("paused", "멈춤")
        line = Line.assemble(
            (replay.problem.title.say(self.language), "bold"),
            (f"  {replay.rows}×{replay.columns}  ", faint),
            Text(f"step {steps}", f"{steps}단계").say(self.language),
            (f"  {state.say(self.language)} {_SPEEDS[self._speed]}×  ", faint),
        )
        length = max(min(width - line.cell_len, 30), 0)
        done = length * self.position // max(self._last, 1)
        return Line.assemble(line, ("━" * done, "blue"), ("─" * (length - done), faint))

    def _body(self, panels: Panels, height: int, width: int, can_colour: bool) -> list[Line]:
        replay, board, language = self.replay, self._board, self.language
        figures_width = width // 2 if Profile in self._kinds else 24 * (Inset in self._kinds)
        panels_width = width - figures_width - GAP * replay.has_yours
        room = height - replay.has_yours, panels_width // len(panels)
        if self._detail is None:
            self._detail = self._initial_detail(room)
        if not can_colour:
            self._detail = max(self._detail, Detail.VALUES)
        detail, right = self._detail, replay.right_panel(self.position)
        area = self._area(right, board.capacity(detail, *room))
        blocks = []
        for title, panel in panels:
            if panel is None:
                lines = [Line(), Line(replay.no_grid_reason.say(language), "dim")]
            elif detail is Detail.OVERVIEW:
                lines = board.overview(panel, *room)
            else:
                lines = board.lines(panel, area, detail)
            blocks.append([Line(title, "bold"), *lines] if replay.has_yours else lines)
        used = sum(max(line.cell_len for line in block) + GAP for block in blocks)
        figures = figure_lines(right.marks, self.theme, language, width - used)
        return side_by_side([*blocks, figures])

    def _initial_detail(self, room: tuple[int, int]) -> Detail:
        """The finest detail that fits; else values, if a third of them fit or one is wrong."""
        rows, columns = self.replay.rows, self.replay.columns
        for detail in reversed(self._board.details[1:]):
            if self._board.capacity(detail, *room) == (rows, columns):
                return detail
        down, across = self._board.capacity(Detail.VALUES, *room)
        is_enough = 3 * down * across >= rows * columns or self.replay.first_difference is not None
        return Detail.VALUES if is_enough else Detail.OVERVIEW

    def _area(self, panel: Panel, capacity: tuple[int, int]) -> Area:
        if self._follows_marks:
            actors = (mark.cell for mark in panel.marks if isinstance(mark, Actor))
            spots = ((int(spot.row), int(spot.column)) for spot in self.replay.spots(panel.marks))
            self._centre = next(chain(actors, spots), self._centre)
        top, left = (
            min(max(centre - visible // 2, 0), size - visible)
            for centre, visible, size in zip(self._centre, capacity, panel.grid.shape, strict=True)
        )
        rows, columns = self._in_view = capacity
        if self._detail is not Detail.OVERVIEW:
            self._centre = top + rows // 2, left + columns // 2
        return Area(range(top, top + rows), range(left, left + columns))
