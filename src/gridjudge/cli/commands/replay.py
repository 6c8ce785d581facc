"""`gridjudge replay`: the simulation step by step, and where a program leaves it."""

from __future__ import annotations

import os
import re
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from gridjudge.api.catalogue import find_problem, simulation_of
from gridjudge.api.jobs import Job
from gridjudge.api.replaying import ALL_STEPS, MAX_STEPS, ReplayReport, replay
from gridjudge.cli.arguments import add_file, add_json, add_problem
from gridjudge.cli.errors import STEPS_HINT, UsageError, advised
from gridjudge.cli.files import read_input
from gridjudge.cli.parser import Parser
from gridjudge.cli.programs import add_program_options, program_options
from gridjudge.cli.saving import Outputs
from gridjudge.cli.screen import Screen
from gridjudge.text import Text, joined

# What draws needs NumPy, so it is imported only once the arguments have been accepted.
if TYPE_CHECKING:
    from gridjudge.render.replay import Replay

MAX_PIPED_CELLS = 200_000
_PICK_ANOTHER = Text("--case K shows another.", "다른 케이스는 --case K로 볼 수 있습니다.")


def configure(parser: Parser) -> None:
    parser.examples = (
        "replay {name} input.txt",
        "replay {name} input.txt --against main.cpp",
        "replay {number} input.txt --html replay.html --gif replay.gif",
    )
    add_problem(parser)
    add_file(parser)
    parser.add(
        "--against",
        metavar="PROGRAM",
        completes="file",
        help=Text(
            "show this program's run beside the right one, from the first step that differs",
            "이 프로그램의 실행을 정답과 나란히, 처음 달라지는 단계부터 보여 줍니다",
        ),
    )
    parser.add(
        "--html",
        metavar="OUT",
        completes="file",
        help=Text("write a page that works offline", "인터넷 없이 열리는 HTML 파일로 저장합니다"),
    )
    parser.add(
        "--gif", metavar="OUT", completes="file", help=Text("write a GIF", "GIF 파일로 저장합니다")
    )
    parser.add(
        "--steps",
        metavar="FROM-TO",
        type=_steps,
        default=ALL_STEPS,
        help=Text("only these steps, such as 100-200", "100-200처럼 이 범위의 단계만 보여 줍니다"),
    )
    parser.add(
        "--case",
        metavar="K",
        type=int,
        help=Text(
            "with --multi-case, the case to show (default: the first that goes wrong, or 1)",
            "--multi-case에서 볼 케이스(기본값: 처음 틀리는 케이스, 없으면 1)",
        ),
    )
    add_json(parser)
    add_program_options(parser)


def run(arguments: Namespace, screen: Screen) -> int:
    if arguments.case is not None and not arguments.multi_case:
        raise UsageError(
            Text("--case goes with --multi-case.", "--case는 --multi-case와 함께 써야 합니다.")
        )
    only_saves = (arguments.html or arguments.gif) and not arguments.json
    screen.output_is_result = not (arguments.against or only_saves)
    with Outputs(screen, arguments.html, arguments.gif) as outputs:
        return _replay(arguments, screen, outputs)


def _replay(arguments: Namespace, screen: Screen, outputs: Outputs) -> int:
    problem = find_problem(arguments.problem, arguments.multi_case)
    simulation_of(problem)
    data = read_input(arguments.file, problem, screen)
    job = (
        Job(problem, arguments.against, **program_options(arguments)) if arguments.against else None
    )
    report = replay(problem, data, arguments.steps, job, arguments.case)
    if report.against and report.against.compiler_output is not None:
        cause = Text("{path} does not compile:\n{why}", "컴파일 에러입니다: {path}\n{why}")
        screen.note(cause.format(path=arguments.against, why=report.against.compiler_output))
        if arguments.json:
            screen.json(report.to_json(screen.language))
        return 1
    if report.which_case and arguments.case is None:
        screen.note(joined(" ", [report.which_case, _PICK_ANOTHER]))
    saved = None
    if arguments.html or arguments.gif:
        # A program may have had the earlier cases too.
        shown = problem.normalise(data) if job else report.simulation.write(report.case)
        saved = _save(report, shown, arguments, screen, outputs)
    if arguments.json:
        screen.json(report.to_json(screen.language))
    else:
        _print_summary(saved or _watch(report, screen), screen)
    if report.against and report.against.format_mismatch:
        screen.note(advised(*report.against.format_mismatch))
    return int(bool(report.comparison and report.comparison.at_fault))


def _steps(word: str) -> range:
    if bounds := re.fullmatch(r"(\d{0,9})(-?)(\d{0,9})", word, re.ASCII):
        first = int(bounds[1] or 0)
        last = int(bounds[3] or MAX_STEPS) if bounds[2] else first
        if word and first <= min(last, MAX_STEPS) and (bounds[2] or not bounds[3]):
            return range(first, min(last, MAX_STEPS) + 1)
    raise UsageError(
        Text(
            f"--steps takes a range such as 100-200 or 100-, up to {MAX_STEPS:,}, not {word!r}.",
            f"--steps에는 100-200이나 100-처럼 {MAX_STEPS:,} 이하의 범위를 써야 합니다: {word!r}",
        )
    )


def _save(
    report: ReplayReport, data: bytes, arguments: Namespace, screen: Screen, outputs: Outputs
) -> Replay:
    recorded, saved = report.recorded(), Text("Saved {path}", "저장했습니다: {path}")
    if arguments.html:
        from gridjudge.render.page import page

        with outputs.attempt():
            html = page(recorded, data, screen.language, omission_hint=STEPS_HINT)
            outputs.write(arguments.html, html)
            screen.note(saved.format(path=arguments.html))
    if arguments.gif:
        from gridjudge.render.gif import gif

        with outputs.attempt():
            animation = gif(recorded, screen.language, omission_hint=STEPS_HINT)
            outputs.write(arguments.gif, animation.data)
            for note in (saved.format(path=arguments.gif), *animation.notes):
                screen.note(note)
    return recorded


def _watch(report: ReplayReport, screen: Screen) -> Replay:
    """Play it in a terminal; anywhere else, write out the frames."""
    from gridjudge.cli.player import open_keyboard, play, terminal_theme
    from gridjudge.render.terminal.plain import plain_frames
    from gridjudge.render.terminal.viewer import Viewer

    if sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        with open_keyboard() as keyboard:
            if keyboard:
                recorded = report.recorded()
                play(
                    Viewer(recorded, terminal_theme(), screen.language, omission_hint=STEPS_HINT),
                    keyboard,
                )
                return recorded
    listed, is_truncated = report.listed(MAX_PIPED_CELLS)
    for frame in plain_frames(listed, screen.language):
        if screen.has_ended:
            break
        print(frame)
    if is_truncated:
        last = listed.frames[-1].step
        screen.tell(
            Text(
                f"Truncated after step {last}. For more, use --steps {last + 1}- or --html.",
                f"{last}단계까지만 출력했습니다. 이어서 보려면 --steps {last + 1}- 또는 --html "
                "옵션을 쓰세요.",
            )
        )
    return listed


def _print_summary(shown: Replay, screen: Screen) -> None:
    from gridjudge.render.terminal.summary import summary_lines

    if shown.comparison and shown.summary:
        for note in shown.comparison.program.notes:
            screen.note(note)
        at_fault = shown.comparison.at_fault
        for line in summary_lines(shown.summary, screen.language, at_fault=at_fault):
            screen.out.print(line, soft_wrap=True)
