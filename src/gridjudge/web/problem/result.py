"""A submission as it goes: its progress, its verdict, and the hints."""

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import NamedTuple

from nicegui import ui

from gridjudge.api import practice
from gridjudge.api.clues import closing_remark
from gridjudge.api.hints import fault_marks
from gridjudge.api.jobs import Job
from gridjudge.api.practice import Attempt
from gridjudge.api.wording import STAGES
from gridjudge.model.multi_case import BuiltIn
from gridjudge.text import Text
from gridjudge.web.background import Progress, Task
from gridjudge.web.editor import Marked
from gridjudge.web.elements import CANCEL, button, notice, say, tag
from gridjudge.web.frame import Site
from gridjudge.web.problem import solution, verdict
from gridjudge.web.problem.hints import Hints

_NOTHING_YET = Text(
    "Submit judges your program on the full set of tests. "
    "If it fails, you get hints, one at a time.",
    "제출하면 모든 테스트로 채점합니다. 틀리면 힌트를 하나씩 열어 볼 수 있습니다.",
)
_CANCELLED = Text(
    "Cancelled before there was a verdict. Nothing was recorded.",
    "결과가 나오기 전에 취소했습니다. 기록에는 남지 않습니다.",
)
_LONGER = Text("Look for longer", "더 오래 찾아보기")
_STOPPED = Text(
    "Cancelled, so the hints may be incomplete.", "취소했으므로 힌트가 덜 나왔을 수 있습니다."
)


class Neighbours(NamedTuple):
    """What a result asks of the rest of the page."""

    on_marks: Callable[[Marked], object]
    on_verdict: Callable[[], object]
    go_to: Callable[[str, int], object]
    keep_input: Callable[[str], object]


class Result:
    def __init__(self, site: Site, problem: BuiltIn, page: Neighbours) -> None:
        self._site, self._problem, self._page = site, problem, page
        self._task: Task[Attempt] | None = None
        self._shown: Progress[Attempt] | None = None
        self._hints: Hints | None = None
        self._verdict = tag(".stack", aria_live="polite")
        with tag(".working") as self._working:
            self._doing = tag("span.busy")
            button(CANCEL, self._cancel)
        self._steps, self._ending = tag(""), tag(".stack")
        self._working.set_visibility(False)
        with self._verdict:
            tag("p.empty", _NOTHING_YET)
        ui.timer(0.1, self._show_progress)

    def resume(self) -> bool:
        """Pick up this tab's latest submission after a reload. True if that is still at work."""
        if self._task:
            return False
        self._task = self._site.attempts.get(self._key())
        return bool(self._task and not self._task.progress.is_over)

    def submit(self, job: Job) -> None:
        self._start(Attempt(job), practice.submit)

    def _look_longer(self, attempt: Attempt) -> None:
        explain = partial(practice.explain, seconds=practice.LONGER_SECONDS)
        self._start(attempt, explain)

    def _start(self, attempt: Attempt, work: Callable[..., Attempt]) -> None:
        self._cancel()
        cancel = Event()
        attempt = attempt._replace(job=attempt.job._replace(cancel=cancel))
        self._task = Task(attempt, partial(work, attempt), cancel)
        self._site.attempts[self._key()] = self._task

    def _key(self) -> tuple[str | None, BuiltIn]:
        return ui.context.client.tab_id, self._problem

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel.set()

    def _show_progress(self) -> None:
        if not self._task or (progress := self._task.progress) is self._shown:
            return
        before, self._shown = self._shown and self._shown.state, progress
        attempt, is_over, error = progress
        stage, count, size = attempt.doing
        self._doing.set_text(say(STAGES[stage].format(count=count, size=size)))
        self._working.set_visibility(not is_over)
        if not before or attempt.judged is not before.judged or not attempt.judged:
            self._show_verdict(attempt)
        if self._hints:
            self._hints.update(attempt, is_over)
        with self._ending.clear():
            if error:
                notice(error, ".bad")
            elif is_over:
                self._show_ending(attempt)
        self._mark()

    def _mark(self) -> None:
        assert self._shown
        attempt = self._shown.state
        faults = fault_marks(attempt.judged) if attempt.judged else ()
        marks = (*faults, *(self._hints.marks() if self._hints else ()))
        self._page.on_marks(Marked(attempt.job.source, marks))

    def _show_verdict(self, attempt: Attempt) -> None:
        report, self._hints = attempt.judged, None
        self._verdict.clear()
        self._steps.clear()
        if not report:
            return
        with self._verdict:
            if report.verdict:
                verdict.show(self._site, report)
            else:
                notice(_CANCELLED)
        if report.failure:
            with self._steps:
                go_to = partial(self._page.go_to, attempt.job.source.text)
                self._hints = Hints(self._mark, go_to, self._page.keep_input)
        elif report.verdict == "AC":
            with self._steps:
                solution.offer(self._problem, attempt.job.language)
        self._page.on_verdict()

    def _show_ending(self, attempt: Attempt) -> None:
        if not (report := attempt.explained):
            return
        if remark := _STOPPED if report.interrupted else closing_remark(report):
            tag("p.faint", remark)
        if report.interrupted or report.ran_out_of_time:
            with tag(".actions"):
                button(_LONGER, partial(self._look_longer, attempt))
