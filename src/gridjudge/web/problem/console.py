"""Below the editor: the examples and the learner's own inputs, and the program's run on each."""

from collections.abc import Callable
from functools import partial
from threading import Event

from nicegui import ui

from gridjudge.api import practice
from gridjudge.api.hints import fault_marks
from gridjudge.api.jobs import Job
from gridjudge.api.practice import Trial
from gridjudge.api.reports import RunReport, Verdict
from gridjudge.api.shared_file import SharedFile
from gridjudge.api.workspace import Workspace
from gridjudge.errors import GridjudgeError
from gridjudge.model.multi_case import BuiltIn
from gridjudge.text import Text
from gridjudge.web.background import Progress, Task
from gridjudge.web.counterexample import WATCH
from gridjudge.web.editor import POLL_SECONDS, Editor, Marked, delete_button
from gridjudge.web.elements import CANCEL, button, errors_told, notice, tag, text_block
from gridjudge.web.verdicts import (
    EXPECTED,
    INPUT,
    format_mismatch,
    outputs,
    remarks,
    seconds,
    verdict_label,
)

_DEBUGGING = Text("Debugging output (standard error)", "디버깅 출력(표준 에러)")
_NOT_RUN = Text(
    "Run tries your program on every input here. What it prints on standard error is shown too, "
    "and is never judged.",
    "실행을 누르면 여기 있는 입력을 모두 돌려 봅니다. 표준 에러로 출력한 내용도 보여 주며, "
    "채점에는 쓰지 않습니다.",
)
_CHANGED = Text("From before your latest change.", "고치기 전에 실행한 결과입니다.")


class Console:
    """`job` gives the program as it is now, `on_marks` gets the lines at fault, and `watch` gets
    a program with an input to replay it on.
    """

    def __init__(
        self,
        workspace: Workspace,
        problem: BuiltIn,
        job: Callable[[], Job],
        on_marks: Callable[[Marked], object],
        watch: Callable[[Job, bytes], object],
    ) -> None:
        self._workspace, self._problem = workspace, problem
        self._job, self._on_marks, self._watch = job, on_marks, watch
        self._examples = {test.name: test for test in problem.examples()}
        self._own: dict[str, SharedFile] = {}
        self._chosen = next(iter(self._examples))
        self._task: Task[Trial] | None = None
        self._shown: Progress[Trial] | None = None
        # The inputs whose results are of an earlier program, or of an earlier text of theirs.
        self._stale: set[str] = set()
        with tag("section.console", aria_label=Text("Inputs", "입력")):
            with tag(".console-bar"):
                self._chips = tag(".chips")
                button(Text("+ Input", "+ 입력 추가"), self._add_like_chosen, ".quiet")
                self._status = tag(".console-status", role="status")
            with tag(".console-body"):
                self._input, self._output = tag(".console-input"), tag(".console-output")
        self._buttons: dict[str, ui.element] = {}
        self._list_inputs()
        ui.timer(POLL_SECONDS, self._list_inputs)
        ui.timer(POLL_SECONDS, self._notice_changes)
        ui.timer(0.05, self._show_progress)
        ui.context.client.on_delete(self.cancel)

    def run(self) -> None:
        """The input in view is run first."""
        self.cancel()
        names = sorted([*self._examples, *self._own], key=self._chosen.__ne__)
        inputs = {name: self._text_of(name) for name in names}
        cancel = Event()
        trial = Trial(self._job()._replace(cancel=cancel), inputs, {})
        self._task = Task(trial, partial(practice.try_inputs, trial), cancel)

    def cancel(self) -> None:
        if self._task:
            self._task.cancel.set()

    def add_input(self, text: str) -> None:
        with errors_told():
            self._chosen = self._workspace.add_input(self._problem, text).path.stem
            self._list_inputs()

    def _text_of(self, name: str) -> str | Text:
        """An input, or why it cannot be read."""
        try:
            if name in self._examples:
                return self._examples[name].input.decode()
            return self._own[name].read() or ""
        except GridjudgeError as error:
            return error.text

    def _add_like_chosen(self) -> None:
        text = self._text_of(self._chosen)
        self.add_input(text if isinstance(text, str) else "")

    def _list_inputs(self) -> None:
        """They are files, so they also come and go by other tabs and other programs."""
        own = {file.path.stem: file for file in self._workspace.inputs(self._problem)}
        if self._buttons and own == self._own:
            return
        is_new, self._own = self._chosen not in self._buttons, own
        with self._chips.clear():
            self._buttons = {name: self._chip(name) for name in [*self._examples, *own]}
        if self._chosen not in self._buttons:
            self._choose(next(iter(self._examples)))
        elif is_new:
            self._choose(self._chosen)
        self._colour_chips()

    def _notice_changes(self) -> None:
        if not self._shown:
            return
        (job, inputs, results), now = self._shown.state, self._job()
        is_same = (job.program, job.language) == (now.program, now.language)
        names = results.keys() & self._buttons.keys()
        stale = {name for name in names if not is_same or inputs[name] != self._text_of(name)}
        if stale != self._stale:
            self._stale = stale
            self._colour_chips()
            self._show_output()

    def _chip(self, name: str) -> ui.element:
        number = name.rpartition("-")[2]
        words = Text(f"Example {number}", f"예제 {number}")
        if name in self._own:
            words = Text(f"My input {number}", f"내 입력 {number}")
        return button(words, partial(self._choose, name), ".case")

    def _choose(self, name: str) -> None:
        self._chosen = name
        with self._input.clear():
            if file := self._own.get(name):
                with tag(".block-head"):
                    tag("h4", INPUT)
                    delete_button(file, ".link")
                Editor(file)
            else:
                text_block(INPUT, self._examples[name].input)
        self._colour_chips()
        self._show_output()

    def _result_of(self, name: str) -> RunReport | Text | None:
        return self._shown.state.results.get(name) if self._shown else None

    def _colour_chips(self) -> None:
        for name, chip in self._buttons.items():
            chip.props["aria-pressed"] = name == self._chosen
            chip.props["data-stale"] = name in self._stale
            chip.props["data-result"] = _look_of(self._result_of(name))

    def _show_progress(self) -> None:
        if not self._task or (progress := self._task.progress) is self._shown:
            return
        self._shown, self._stale, results = progress, set(), progress.state.results
        with self._status.clear():
            if not progress.is_over:
                tag("span.busy", Text("Running", "실행하는 중"))
                button(CANCEL, self.cancel)
            elif self._task.cancel.is_set():
                tag("span.faint", Text("Cancelled", "취소했습니다"))
        failed = [name for name in results if _look_of(results[name]) == "wrong"]
        if progress.is_over and failed and _look_of(results.get(self._chosen)) == "right":
            self._choose(failed[0])
        else:
            self._colour_chips()
            self._show_output()
        reports = [each for each in results.values() if isinstance(each, RunReport)]
        marks = {mark.line: mark for report in reports for mark in fault_marks(report)}
        self._on_marks(Marked(progress.state.job.source, tuple(marks.values())))

    def _show_output(self) -> None:
        result, name = self._result_of(self._chosen), self._chosen
        with self._output.clear():
            if name in self._stale:
                tag("p.faint", _CHANGED)
            if self._shown and self._shown.error:
                notice(self._shown.error, ".bad")
            elif isinstance(result, Text):
                notice(result)
            elif self._shown and result:
                self._show_report(result, self._shown.state.job)
            else:
                if name in self._examples:
                    text_block(EXPECTED, self._examples[name].expected)
                tag("p.faint", _NOT_RUN)

    def _show_report(self, report: RunReport, job: Job) -> None:
        if report.compiler_output is not None:
            verdict_label(Verdict.CE, "h3")
            text_block(None, report.compiler_output)
            return
        (case,) = report.cases
        with tag(".block-head"):
            if case.verdict is Verdict.AC:  # One input is too little to be accepted on.
                tag("h3.verdict.right", Text("Right answer", "정답과 같습니다"))
            else:
                verdict_label(case.verdict, "h3")
            tag("span.faint", seconds(case.seconds))
            button(WATCH, partial(self._watch, job, case.input), ".link")
        format_mismatch(report)
        with tag(".blocks"):
            outputs(case)
        for note in report.notes:
            notice(note)
        remarks(case)
        if case.stderr.strip():
            text_block(_DEBUGGING, case.stderr)


def _look_of(result: RunReport | Text | None) -> str:
    if isinstance(result, RunReport):
        return "right" if result.verdict is Verdict.AC else "wrong"
    return "invalid" if result else ""
