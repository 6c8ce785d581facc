"""The hints on a failed submission. Each opens only on request, and after the one before."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from gridjudge.api import wording
from gridjudge.api.hints import Clue, Hint, Mark, clues_for, hint_marks
from gridjudge.api.practice import Attempt
from gridjudge.text import Text
from gridjudge.web.counterexample import input_actions
from gridjudge.web.elements import button, diff_block, sentence, tag, text_block
from gridjudge.web.problem import solution
from gridjudge.web.verdicts import INPUT, outputs, remarks

_TITLES = {
    Hint.INPUT: Text("An input that it fails", "틀리는 입력"),
    Hint.WHEN: Text("When it fails", "언제 틀리는지"),
    Hint.LINE: Text("Where it goes wrong", "어디서 틀리는지"),
    Hint.REPAIR: Text("The repair", "고치는 방법"),
    Hint.SOLUTION: solution.TITLE,
}
_NOTHING = {
    Hint.WHEN: Text("No telling situation was found.", "틀리는 상황을 가려내지 못했습니다."),
    Hint.LINE: Text("No line was singled out.", "의심되는 줄을 찾지 못했습니다."),
    Hint.REPAIR: Text(
        "No small repair was found.", "조금 고쳐서 맞게 하는 방법은 찾지 못했습니다."
    ),
}
_UNSHRUNK = Text("A smaller input may fail too.", "더 작은 반례가 있을 수도 있습니다.")


class Hints:
    """A step is drawn again only when its content changes, so a replay in it plays on."""

    def __init__(
        self,
        on_open: Callable[[], object],
        go_to: Callable[[int], object],
        keep: Callable[[str], object],
    ) -> None:
        self._on_open, self._go_to, self._keep = on_open, go_to, keep
        self._opened: set[Hint] = set()
        self._drawn: dict[Hint, object] = {}
        self._latest: tuple[Attempt, bool] | None = None
        self._steps: dict[Hint, tuple[ui.element, ui.element, ui.element]] = {}
        with tag("ol.hints"):
            for hint, title in _TITLES.items():
                with tag("li.hint", data_hint=hint.name.lower()) as step:
                    with tag(".hint-head"):
                        tag("h3", title, tabindex=-1)
                        offer = tag(".hint-offer")
                    self._steps[hint] = step, offer, tag(".hint-body.stack")

    def marks(self) -> list[Mark]:
        if not self._latest or Hint.LINE not in self._opened:
            return []
        return list(hint_marks(clues_for(Hint.LINE, self._latest[0].explained)))

    def update(self, attempt: Attempt, is_over: bool) -> None:
        self._latest, is_next = (attempt, is_over), True
        for hint, (step, offer, body) in self._steps.items():
            content = self._content(hint, attempt, is_over)
            if hint is Hint.SOLUTION:  # It comes after every hint that there will be.
                is_next = is_next and is_over
            if content:
                state = "open" if hint in self._opened else "ready" if is_next else "locked"
                is_next = is_next and hint in self._opened
            else:
                state = "empty" if is_over else "pending"
            # One that may yet come does not hold up the next, unless it is the input.
            is_next = is_next and (bool(content) or hint is not Hint.INPUT)
            if (drawn := (state, state == "open" and content)) == self._drawn.get(hint):
                continue
            self._drawn[hint], step.props["data-state"] = drawn, state
            with offer.clear():
                self._offer(hint, state)
            with body.clear():
                if state == "open":
                    self._body(hint, attempt)

    def _content(self, hint: Hint, attempt: Attempt, is_over: bool) -> object:
        if hint is Hint.INPUT:
            return attempt.failure if attempt.explained or is_over else None
        return hint is Hint.SOLUTION or clues_for(hint, attempt.explained)

    def _offer(self, hint: Hint, state: str) -> None:
        if state == "pending":
            tag("span.busy", Text("Looking", "찾는 중"))
        elif state == "empty":
            tag("span.faint", _NOTHING[hint])
        elif state != "open":
            label = Text("Show: {title}", "보기: {title}").format(title=_TITLES[hint])
            offer = button(Text("Show", "보기"), partial(self._open, hint), aria_label=label)
            offer.props["disabled"] = state == "locked"

    def _open(self, hint: Hint) -> None:
        if self._latest and self._steps[hint][0].props["data-state"] == "ready":
            self._opened.add(hint)
            self.update(*self._latest)
            self._on_open()
            ui.run_javascript(f"gridjudge.goInto(getHtmlElement({self._steps[hint][0].id}))")

    def _body(self, hint: Hint, attempt: Attempt) -> None:
        if hint is Hint.INPUT:
            self._input(attempt)
        if hint is Hint.SOLUTION:
            solution.show(attempt.job.problem, attempt.job.language)
        for clue in clues_for(hint, attempt.explained):
            self._clue(clue)

    def _input(self, attempt: Attempt) -> None:
        case, report = attempt.failure, attempt.explained
        assert case
        with tag(".blocks"):
            text_block(INPUT, case.input)
            outputs(case)
        # A remark on an output that is full of debugging text would only mislead.
        remark = None if report and report.debugging_lines else case.remark
        told = attempt.judged.crash if attempt.judged else None
        is_told = told and case.crash and told.summary == case.crash.summary
        remarks(case._replace(remark=remark, crash=None if is_told else case.crash))
        if report and (overtime := wording.overtime(report)):
            tag("p", overtime)
        if not (report and report.failure) or report.shrinking_timed_out or report.interrupted:
            tag("p.faint", _UNSHRUNK)
        input_actions(case.input, attempt.job, self._keep)

    def _clue(self, clue: Clue) -> None:
        if clue.diff:
            diff_block(clue.diff.split("\n"))
            return
        sentence(clue.text)
        for line, code in clue.source:
            with button("", partial(self._go_to, line), ".quoted-line"):
                tag("span.faint", str(line))
                tag("code", code)
