"""The parts of a problem's page, put together."""

import json
from functools import partial

from nicegui import ui

from gridjudge.api.catalogue import built_in, in_multi_case_format
from gridjudge.api.jobs import Job, Source
from gridjudge.api.syllabus import syllabus
from gridjudge.api.toolchains import Toolchain, toolchains
from gridjudge.errors import GridjudgeError
from gridjudge.model.multi_case import BuiltIn
from gridjudge.text import Text
from gridjudge.web.editor import Editor, Marked
from gridjudge.web.elements import button, notice, select, tag
from gridjudge.web.frame import PROBLEMS, SUBMISSIONS, Site, frame, not_found, preference
from gridjudge.web.pages.catalogue import WORKBOOK, status_mark, tier_badge
from gridjudge.web.player import Replay
from gridjudge.web.problem import statement
from gridjudge.web.problem.console import Console
from gridjudge.web.problem.result import Neighbours, Result
from gridjudge.web.submission_table import SubmissionTable
from gridjudge.web.verdicts import MULTI_CASE

# The editor has a tab only in a narrow window. In a wide one it stands beside the others.
_TABS = {
    "statement": Text("Problem", "문제"),
    "code": Text("Code", "코드"),
    "result": Text("Result", "채점 결과"),
    "history": SUBMISSIONS,
    "replay": Text("Replay", "과정 보기"),
}
_AFTER_SAVING = "async () => { await gridjudge.whenSaved(); emit(); }"
_REAL_FORMAT = Text(
    "The real test's format: T cases in one input, and #k before answer k",
    "실제 시험 형식: 한 입력에 케이스 T개가 오고, k번째 답 앞에 #k를 붙입니다",
)
_THEN_RESTART = Text(
    "{missing}\nThen start `gridjudge serve` again, in a new terminal.",
    "{missing}\n설치한 뒤 새 터미널에서 `gridjudge serve`를 다시 실행하세요.",
)


def show(site: Site, name: str) -> None:
    if not (problem := built_in(name)):
        return not_found(site)
    with frame(site, problem.title, PROBLEMS, ".problem"):
        try:
            known = toolchains()
        except GridjudgeError as error:  # The settings are wrong.
            notice(error.text, ".bad")
        else:
            _Page(site, in_multi_case_format(problem) if _wants_multi_case() else problem, known)
    return None


def _wants_multi_case() -> bool:
    asked = ui.context.client.request.query_params.get("multi-case")
    return (asked or preference("multi-case")) == "1"


class _Page:
    def __init__(self, site: Site, problem: BuiltIn, known: dict[str, Toolchain]) -> None:
        self._site, self._problem, self._toolchains = site, problem, known
        self._toolchain = self._first_toolchain()
        # The latest run and the latest submission each have their marks.
        self._marked: dict[str, Marked] = {}
        with tag(".workbench") as self._bench:
            with tag(".tabs"):
                self._tabs = {
                    name: button(title, partial(self._open, name), f".tab.{name}")
                    for name, title in _TABS.items()
                }
            with tag(".side"):
                self._panels = {
                    name: tag(f"section.panel.stack.{name}", aria_label=title, tabindex=0)
                    for name, title in _TABS.items()
                    if name != "code"
                }
            _splitter("side", "vertical")
            self._toolbar()
            with tag(".work"):
                self._editing = tag(".editing")
                _splitter("console", "horizontal")
                on_marks = partial(self._mark, "run")
                self._console = Console(site.workspace, problem, self._job, on_marks, self._watch)
        self._open_editor()
        self._fill_panels()
        self._tabs["replay"].set_visibility(False)
        self._open("statement")
        ui.context.client.on_connect(self._resume)

    def _resume(self) -> None:
        if self._result.resume():
            self._open("result")

    def _first_toolchain(self) -> Toolchain:
        known = self._toolchains
        if asked := known.get(ui.context.client.request.query_params.get("language", "")):
            return asked
        usual = known.get(preference("toolchain")) or known["python"]
        return self._site.workspace.latest_toolchain(self._problem.single, [usual, *known.values()])

    def _toolbar(self) -> None:
        missing = Text("{title} (not installed)", "{title} (설치 안 됨)")
        titles = {
            each.name: missing.format(title=each.title) if each.missing else each.title
            for each in sorted(self._toolchains.values(), key=lambda each: bool(each.missing))
        }
        with tag(".toolbar"):
            select(Text("Language", "언어"), titles, self._toolchain.name, self._switch)
            with tag("label.switch", title=_REAL_FORMAT):
                is_on = self._problem.is_multi_case
                tag("input", type="checkbox", role="switch", checked=is_on).on(
                    "change", js_handler="(event) => gridjudge.useMultiCase(event.target.checked)"
                )
                tag("span", MULTI_CASE)
            for words, keys, look, act in (
                (Text("Run", "실행"), "Control+Enter", "", self._run),
                (Text("Submit", "제출"), "Control+Shift+Enter", ".primary", self._submit),
            ):
                pressed = tag(f"button{look}", words, type="button", aria_keyshortcuts=keys)
                with pressed.on("click", act, js_handler=_AFTER_SAVING):
                    tag("kbd", keys.replace("Control", "Ctrl"), aria_hidden="true")

    def _fill_panels(self) -> None:
        with self._panels["statement"]:
            self._heading = tag("header.heading")
            statement.show(self._problem)
        with self._panels["history"]:
            self._history = SubmissionTable(self._site, self._problem.name, names_problems=False)
        with self._panels["result"]:
            marking, keeping = partial(self._mark, "submission"), self._keep_input
            page = Neighbours(marking, self._show_standing, self._go_to, keeping)
            self._result = Result(self._site, self._problem, page)
        self._show_heading()

    def _show_standing(self) -> None:
        self._show_heading()
        self._history.refresh()

    def _show_heading(self) -> None:
        problem = self._problem.single
        with self._heading.clear():
            tag("h1", problem.title)
            with tag(".facts"):
                status_mark(syllabus().standings[problem].status)
                tag("span.faint", str(problem.number))
                tier_badge(problem)
                if problem.in_workbook:
                    tag("span.chip", WORKBOOK)

    def _open(self, name: str) -> None:
        self._bench.props["data-coding"] = name == "code"
        if name == "code":
            return
        if name == "history":
            self._history.refresh()
        for other, panel in self._panels.items():
            panel.set_visibility(other == name)
            self._tabs[other].props["aria-pressed"] = other == name

    def _open_editor(self) -> None:
        toolchain = self._toolchain
        with self._editing.clear():
            if toolchain.missing:
                notice(_THEN_RESTART.format(missing=toolchain.missing))
            file = self._site.workspace.solution(self._problem.single, toolchain)
            is_multi_case = self._problem.is_multi_case
            starter = toolchain.multi_case_starter if is_multi_case else toolchain.starter
            self._editor = Editor(file, starter)

    def _switch(self, name: str) -> None:
        self._toolchain = self._toolchains[name]
        self._open_editor()
        self._editor.mark(self._marked.values())
        ui.run_javascript(f"gridjudge.useToolchain({json.dumps(name)})")

    def _job(self) -> Job:
        path = self._editor.file.path
        return Job(
            self._problem, Source(self._editor.text, path.name, path.parent), self._toolchain.name
        )

    def _run(self) -> None:
        self._open("code")
        if self._editor.is_readable:
            self._console.run()

    def _submit(self) -> None:
        if not self._editor.is_readable:  # The editor says why.
            return self._open("code")
        self._marked.pop("run", None)
        self._result.submit(self._job())
        return self._open("result")

    def _mark(self, origin: str, marked: Marked) -> None:
        self._marked[origin] = marked
        self._editor.mark(self._marked.values())

    def _go_to(self, text: str, line: int) -> None:
        self._open("code")
        self._editor.go_to(text, line)

    def _keep_input(self, text: str) -> None:
        self._console.add_input(text)
        self._open("code")

    def _watch(self, job: Job, data: bytes) -> None:
        with self._panels["replay"].clear():
            Replay(self._problem, data, job)
        self._tabs["replay"].set_visibility(True)
        self._open("replay")


def _splitter(share: str, orientation: str) -> None:
    tag(
        f".splitter.{orientation}",
        role="separator",
        tabindex=0,
        aria_label=Text("Resize", "크기 조절"),
        aria_orientation=orientation,
        aria_valuenow=45,
        data_share=share,
    )
