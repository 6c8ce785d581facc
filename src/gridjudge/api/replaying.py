"""`replay`: the right run step by step, and where a program leaves it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from gridjudge.api import wording
from gridjudge.api.catalogue import simulation_of
from gridjudge.api.chosen_case import check_number, compare_one
from gridjudge.api.clues import FIRST, closing_remark, clues
from gridjudge.api.hunt_report import HuntReport
from gridjudge.api.inputs import known_violations, minding_other_format, require_valid
from gridjudge.api.jobs import Job
from gridjudge.api.reports import Report
from gridjudge.engine.explain.mismatch import find_mismatch
from gridjudge.engine.explain.trace.comparison import Comparison, compare
from gridjudge.engine.explain.trace.following import Agreement
from gridjudge.engine.judge.submission import Submission
from gridjudge.errors import InputError
from gridjudge.grid.case import Case
from gridjudge.grid.cases import naming_case
from gridjudge.model.multi_case import MultiCase
from gridjudge.model.problem import Problem
from gridjudge.model.simulation import Simulation
from gridjudge.text import Text

# What draws needs NumPy, so it is imported only once the input has been accepted.
if TYPE_CHECKING:
    from gridjudge.render.page import PlayerParts
    from gridjudge.render.replay import Replay

MAX_CELLS, MAX_STEPS = 1_000_000, 5_000_000
ALL_STEPS = range(MAX_STEPS + 1)
# Frames that are written out whole stop at this many, or at a number of cells.
MAX_LISTED_FRAMES, MAX_JSON_CELLS = 5_000, 5_000_000


@dataclass(frozen=True, kw_only=True)
class ComparisonReport(Report):
    comparison: Comparison | None = None
    # Of several cases, the one that was compared.
    case_number: int | None = None


class ReplayReport(NamedTuple):
    """All that a replay is drawn from. The right run is recorded as fully as each medium needs."""

    simulation: Simulation
    case: Case
    steps: range
    against: ComparisonReport | None
    # Of several cases: which this is, counting from 1, and how many there are.
    place: tuple[int, int] | None = None

    @property
    def which_case(self) -> Text | None:
        if not self.place or self.place[1] == 1:
            return None
        return Text("Case {k} of {count}.", "케이스 {count}개 중 {k}번입니다.").format(
            k=self.place[0], count=self.place[1]
        )

    @property
    def comparison(self) -> Comparison | None:
        return self.against.comparison if self.against else None

    def recorded(self) -> Replay:
        """All the steps; of a long run, evenly spaced ones."""
        from gridjudge.render.replay import Replay

        return Replay.of(self.simulation, self.case, self.comparison, self.steps)

    def listed(self, max_cells: int) -> tuple[Replay, bool]:
        """As many consecutive steps as may be written out whole, and whether any are cut."""
        from gridjudge.render.replay import Replay

        count = min(max(max_cells // len(self.case.grid.cells), 2), MAX_LISTED_FRAMES)
        replay = Replay.of(
            self.simulation, self.case, self.comparison, self.steps[:count], whole=True
        )
        return replay, not replay.recording.reaches_end and replay.frames[-1].step != self.steps[-1]

    def to_json(self, lang: str = "en") -> dict[str, Any]:
        line: dict[str, Any] = {"problem": self.simulation.name, "frames": [], "divergence": None}
        line["grids"] = Agreement.UNKNOWN.value
        if self.place:
            line["case"], line["cases"] = self.place
        if self.against:
            line |= {"program": self.against.program, "verdict": self.against.verdict}
            if not self.comparison:
                return line
        replay, is_truncated = self.listed(MAX_JSON_CELLS)
        line |= {
            "first_step": self.steps.start,
            "frames": [replay.right_panel(at).grid.tolist() for at in range(len(replay.frames))],
            "captions": [frame.caption.say(lang) for frame in replay.frames],
            "truncated": is_truncated,
        }
        if not (comparison := self.comparison) or not replay.summary:
            return line
        return line | {
            "divergence": comparison.divergence and comparison.divergence.to_json(),
            "grids": comparison.agreement.value,
            "expected": comparison.expected.decode(),
            "actual": comparison.actual.decode(errors="replace"),
            "debugging_output": comparison.has_debugging_output,
            "grids_found": len(comparison.grids),
            "differing_cells": list(map(list, comparison.differing_cells)),
            "finding": replay.summary.headline.say(lang),
        }


def replay(
    problem: Problem,
    data: bytes,
    steps: range = ALL_STEPS,
    against: Job | None = None,
    case_number: int | None = None,
) -> ReplayReport:
    """With a program to compare, the input must keep to the judge's limits.

    Of several cases, it shows that of `case_number`, or else the first that the program fails.
    """
    simulation = simulation_of(problem)
    if against:
        require_valid(known_violations(problem, data))
    if isinstance(problem, MultiCase):
        return _replay_one_of(problem, data, steps, against, case_number)
    with minding_other_format(problem, data):
        case = simulation.read(data)
    _check(simulation, case)

    def work(submission: Submission, report: ComparisonReport) -> ComparisonReport:
        result = submission.run(simulation.test(case), alone=True)
        comparison = compare(submission, simulation, case, result)
        mismatch = find_mismatch(submission, result if result.failed else None)
        return replace(
            report, verdict=comparison.verdict, comparison=comparison, format_mismatch=mismatch
        )

    return ReplayReport(simulation, case, steps, against and against.run(ComparisonReport, work))


def _replay_one_of(
    problem: MultiCase, data: bytes, steps: range, against: Job | None, wanted: int | None
) -> ReplayReport:
    def work(submission: Submission, report: ComparisonReport) -> ComparisonReport:
        number, result, comparison = compare_one(submission, problem, data, wanted)
        report = replace(report, verdict=comparison.verdict, comparison=comparison)
        mismatch = find_mismatch(submission, result if result.failed else None)
        return replace(report, case_number=number, format_mismatch=mismatch)

    with minding_other_format(problem, data):
        cases = problem.read(data)
    check_number(wanted, len(cases))
    compared = against and against.run(ComparisonReport, work)
    number = (compared and compared.case_number) or wanted or 1
    with naming_case(number):
        _check(problem.single, cases[number - 1])
    return ReplayReport(problem.single, cases[number - 1], steps, compared, (number, len(cases)))


def _check(simulation: Simulation, case: Case) -> None:
    rows, columns, _ = case.grid
    if rows * columns > MAX_CELLS:
        raise InputError(
            Text(
                f"A replay shows at most {MAX_CELLS:,} cells, and this grid is {rows}×{columns}.",
                f"격자가 {rows}×{columns}입니다. 재생은 {MAX_CELLS:,}칸까지만 됩니다.",
            )
        )
    simulation.answer(case)  # Refuses what `admit` would, and is much quicker on a large grid.


def player(
    problem: Problem, data: bytes, lang: str, against: Job | None = None
) -> tuple[PlayerParts, Text | None] | None:
    """A player to put in a page, and which of several cases it shows. None if the program to
    compare is cancelled or cannot run.
    """
    from gridjudge.render.page import player_parts

    replayed = replay(problem, data, against=against)
    if against and not replayed.comparison:
        return None
    return player_parts(replayed.recorded(), data, lang, tells_why=False), replayed.which_case


def player_script() -> str:
    """What mounts those players."""
    from gridjudge.render import page

    return page.player_script()


def hunt_page(
    problem: Problem,
    report: HuntReport,
    lang: str,
    omission_hint: Text | None = None,
    *,
    show_fix: bool = False,
) -> bytes:
    """A hunt's verdict and explanation, over the replay of its counter-example by the same text."""
    from gridjudge.render.page import page

    setup = report.setup
    assert report.failure and setup
    program = setup.source if setup.source.text else setup.source.name  # An executable has no text.
    job = Job(problem, program, setup.language, setup.time_limit, setup.memory_limit)
    replayed = replay(problem, report.failure.input, against=job)
    # The first wrong step has a card of its own.
    shown = [
        each if show_fix else each._replace(diff="")
        for each in clues(report)
        if each.label != FIRST
    ]
    mismatch = report.format_mismatch and report.format_mismatch.text
    verdict = list(filter(None, [wording.headline(report), mismatch, closing_remark(report)]))
    data = report.failure.input
    return page(replayed.recorded(), data, lang, verdict, shown, omission_hint=omission_hint)
