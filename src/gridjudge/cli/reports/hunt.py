"""What `hunt` and `shrink` print."""

from argparse import Namespace
from pathlib import Path

from gridjudge.api import wording
from gridjudge.api.clues import closing_remark, clues
from gridjudge.api.hunt_report import HuntReport
from gridjudge.api.reports import CaseReport
from gridjudge.cli.next_command import print_next
from gridjudge.cli.reports import cases
from gridjudge.cli.reports.clues import print_clues
from gridjudge.cli.screen import Screen
from gridjudge.model.problem import Problem
from gridjudge.render.clue import Clue
from gridjudge.text import Text

_FIXED = Text("The last counter-example is fixed.", "지난번 반례는 고쳐졌습니다.")
_NOT_FIXED = Text("The last counter-example still fails.", "지난번 반례를 아직 틀립니다.")
_PASSES = Text(
    "The program passes this input, so there is nothing to shrink.",
    "프로그램이 이 입력을 맞히므로 줄일 것이 없습니다.",
)
_NONE_FOUND = Text(
    "No counter-example among {report.cases_run:,} different inputs "
    "({report.large_run:,} of them large), with seed {report.seed}.",
    "서로 다른 입력 {report.cases_run:,}개(큰 입력 {report.large_run:,}개 포함)에서 "
    "반례를 찾지 못했습니다. 시드는 {report.seed}입니다.",
)
_NO_PROOF = Text(
    "That is not a proof. `--seconds` makes the hunt longer.",
    "틀리는 입력이 없다는 보장은 아닙니다. `--seconds`로 더 오래 찾아볼 수 있습니다.",
)
_SUITE_UNFINISHED = Text(
    "The time ran out before all of `judge`'s tests were tried. Without `--seconds`, they all are.",
    "`judge`의 테스트를 다 실행하기 전에 시간이 끝났습니다. `--seconds`를 빼면 모두 실행합니다.",
)
_INTERRUPTED = Text(
    "Interrupted: this is the best so far.", "중단했습니다. 지금까지 줄인 반례입니다."
)
_CUT_SHORT = Text("Interrupted while looking for the cause.", "원인을 찾는 도중에 중단했습니다.")
_MORE_TIME = Text(
    "`--explain-seconds` gives it longer.", "`--explain-seconds`로 시간을 늘릴 수 있습니다."
)
_TIMED_OUT = Text(
    "Shrinking ran out of time, so a smaller input may fail too.",
    "줄이는 도중에 시간이 다 되었습니다. 더 작은 반례가 있을 수도 있습니다.",
)
_NOT_VALIDATED = Text(
    "Not validated: the input below is smaller and fails too, and every reference agrees on it, "
    "but without a validator it may break the problem's limits.",
    "검증되지 않은 입력: 아래 입력은 더 작고, 정답 코드의 답도 모두 같습니다. "
    "다만 입력 검사기가 없어 문제의 제한을 벗어났을 수도 있습니다.",
)
_REPEAT = Text("Repeat this hunt with --seed {seed}", "같은 탐색을 되풀이하려면 --seed {seed}")


class HuntPrinter:
    """Prints a report while it grows: the result, then each clue, and at last what to do next."""

    def __init__(self, screen: Screen, problem: Problem, arguments: Namespace) -> None:
        self._screen = screen
        self._problem = problem
        self._arguments = arguments
        self._has_begun = False
        self._printed: list[Clue] = []

    def update(self, report: HuntReport) -> None:
        if not self._has_begun:
            self._has_begun = True
            self._print_result(report)
        new = [clue for clue in clues(report) if clue not in self._printed]
        print_clues(self._screen, new, show_fix=self._arguments.show_fix)
        self._printed += new

    def finish(self, report: HuntReport) -> None:
        screen, was_explaining = self._screen, self._has_begun
        self.update(report)
        remark = _CUT_SHORT if was_explaining and report.interrupted else closing_remark(report)
        if remark:
            screen.tell(remark)
        if report.is_repair_pending:
            screen.tell(_MORE_TIME)
        if not report.failure:
            return
        if remark or self._printed:
            screen.out.print()
        cases.print_saved(screen, report)
        if report.format_mismatch:  # Neither the same hunt nor a replay would help.
            return
        if report.seed is not None and report.fixed is not False:
            screen.tell(_REPEAT.format(seed=report.seed))
        if report.saved and self._problem.single.simulation:
            words = self._problem.name, report.saved, "--against", Path(report.program)
            print_next(screen, Text("Watch it", "과정 보기"), self._arguments, "replay", *words)

    def _print_result(self, report: HuntReport) -> None:
        screen = self._screen
        if report.fixed is not None:
            screen.tell(_FIXED if report.fixed else _NOT_FIXED, "green" if report.fixed else "")
        if cases.print_without_result(screen, report):
            return
        if report.failure:
            _print_failure(screen, report, report.failure)
        elif report.seed is None:
            screen.tell(_PASSES, "bold green")
        else:
            _print_none_found(screen, report, self._problem)


def _print_none_found(screen: Screen, report: HuntReport, problem: Problem) -> None:
    is_clean = report.suite_finished and not report.unrepeated
    screen.tell(_NONE_FOUND.format(report=report), "bold green" if is_clean else "bold")
    if not report.suite_finished:
        screen.tell(_SUITE_UNFINISHED, "yellow")
    elif problem.can_hunt:
        screen.tell(_NO_PROOF)
    cases.print_heavy_note(screen, report.heavy_left_out)
    cases.print_notes(screen, report)


def _print_failure(screen: Screen, report: HuntReport, failure: CaseReport) -> None:
    line = Text("{code}  {line}", "{code}  {line}")
    screen.tell(line.format(code=failure.verdict, line=wording.headline(report)), "bold red")
    if report.interrupted or report.shrinking_timed_out:
        screen.tell(_INTERRUPTED if report.interrupted else _TIMED_OUT)
    cases.print_notes(screen, report)
    # A remark on an output that is full of debugging text would only mislead.
    cases.print_failure(
        screen,
        failure._replace(remark=None, faster_language="") if report.debugging_lines else failure,
    )
    cases.print_mismatch(screen, report)
    if overtime := wording.overtime(report):
        screen.tell(overtime)
    if report.unvalidated_failure:
        screen.paragraph(_NOT_VALIDATED, "yellow")
        cases.print_failure(screen, report.unvalidated_failure)
