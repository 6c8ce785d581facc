"""The replay player, as a part of a page."""

from threading import Event

from nicegui import ui

from gridjudge.api.jobs import Job
from gridjudge.model.problem import Problem
from gridjudge.text import Text
from gridjudge.web.background import Task
from gridjudge.web.elements import language, notice, tag

_PREPARING = Text("Preparing the replay", "과정을 준비하는 중")
_NO_RUN = Text(
    "The program does not compile, so it has no run to show.",
    "프로그램이 컴파일되지 않아 실행 과정을 보여 줄 수 없습니다.",
)


class _Player(ui.element, component="player.js"):
    pass


class Replay(ui.element):
    """The right run on an input, and beside it that of `against`. Deleting it cancels the work."""

    def __init__(self, problem: Problem, data: bytes, against: Job | None = None) -> None:
        super().__init__()
        self.classes("replay")
        words, self._cancel = language(), Event()

        def record(_: object) -> tuple[dict[str, str], Text | None] | None:
            from gridjudge.api.replaying import player

            made = player(problem, data, words, against and against._replace(cancel=self._cancel))
            return made and (made[0]._asdict(), made[1])

        self._task = Task(None, record, self._cancel)
        with self:
            tag("p.busy", _PREPARING, role="status")
            ui.timer(0.05, self._show_when_ready)

    def _show_when_ready(self) -> None:
        made, is_over, error = self._task.progress
        if not is_over:
            return
        with self.clear():
            if made:
                parts, which_case = made
                if which_case:
                    tag("p.faint.which-case", which_case)
                _Player().props["parts"] = parts
            else:
                notice(error or _NO_RUN)

    def _handle_delete(self) -> None:
        self._cancel.set()
        super()._handle_delete()
