"""`gridjudge replay`: the simulation step by step, and where a program leaves it."""

from __future__ import annotations

import os
import re
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from gridjudge.cli.arguments import add_file, add_json, add_problem, built_in, find_problem
from gridjudge.cli.errors import UsageError
from gridjudge.cli.files import invalid, read_input
from gridjudge.cli.parser import Parser
from gridjudge.cli.programs import add_program_options, load_submission
from gridjudge.cli.saving import check_writable, write_file
from gridjudge.cli.screen import Screen
from gridjudge.errors import InputError
from gridjudge.grid.case import Case
from gridjudge.model.grid_problem import GridProblem
from gridjudge.run import CompileError
from gridjudge.text import Text

# What draws needs NumPy, so it is imported only once the arguments have been accepted.
if TYPE_CHECKING:
    from gridjudge.engine.explain.trace.comparison import Comparison
    from gridjudge.engine.judge.submission import Submission
    from gridjudge.render.replay import Replay

MAX_CELLS = 1_000_000
MAX_STEPS = 5_000_000
# JSON and piped frames are whole grids, so they stop at whichever of these comes first.
MAX_LISTED_FRAMES = 5_000
MAX_JSON_CELLS, MAX_PIPED_CELLS = 5_000_000, 200_000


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
        default=range(MAX_STEPS + 1),
        help=Text("only these steps, such as 100-200", "100-200처럼 이 범위의 단계만 보여 줍니다"),
    )
    add_json(parser)
    add_program_options(parser)


def run(arguments: Namespace, screen: Screen) -> int:
    with find_problem(arguments.problem) as found:
        problem = built_in(found, "replay")
    _check_outputs(arguments)
    data = read_input(arguments.file, problem, screen)
    if arguments.against and (violations := problem.violations(data)):
        raise invalid(violations)
    case = _admitted(problem, data)

    from gridjudge.engine.explain.trace.comparison import compare
    from gridjudge.render.replay import Replay

    comparison = None
    if arguments.against:
        try:
            submission = load_submission(arguments.against, problem, arguments)
        except CompileError as error:
            return _refuse_uncompiled(error, problem, arguments, screen)
        comparison = compare(problem, case, submission.program, submission.limits)

    saves = arguments.html or arguments.gif
    if saves:
        show = Replay.of(problem, case, comparison, arguments.steps)
        _save(show, problem.write(case), arguments, screen)
    if arguments.json:
        listed = _listed(problem, case, comparison, arguments.steps, MAX_JSON_CELLS)
        screen.json(_as_json(listed, arguments.steps, screen.language))
        return int(bool(comparison and comparison.at_fault))
    if not saves:
        show = _watch(problem, case, comparison, arguments.steps, screen)
    _report(show, screen)
    return int(bool(comparison and comparison.at_fault))


def hunt_page(
    submission: Submission, data: bytes, verdict: Text, cause: Text | None, language: str
) -> bytes:
    """The page for a hunt's counter-example: the verdict, the cause and the replay."""
    from gridjudge.engine.explain.trace.comparison import compare
    from gridjudge.render.page import page
    from gridjudge.render.replay import Replay

    problem = built_in(submission.problem, "--html")
    case = _admitted(problem, data)
    comparison = compare(problem, case, submission.program, submission.limits)
    show = Replay.of(problem, case, comparison, range(MAX_STEPS + 1))
    return page(show, data, language, [verdict, cause] if cause else [verdict])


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


def _check_outputs(arguments: Namespace) -> None:
    inputs = [path for path in (arguments.file, arguments.against) if path and path != "-"]
    outputs = [path for path in (arguments.html, arguments.gif) if path is not None]
    if len(set(map(os.path.realpath, outputs))) < len(outputs):
        raise UsageError(
            Text("--html and --gif name the same file.", "--html과 --gif에 같은 파일을 적었습니다.")
        )
    for output in outputs:
        check_writable(output, *inputs)


def _admitted(problem: GridProblem, data: bytes) -> Case:
    case = problem.read(data)
    rows, columns, _ = case.grid
    if rows * columns > MAX_CELLS:
        raise InputError(
            Text(
                f"A replay shows at most {MAX_CELLS:,} cells, and this grid is {rows}×{columns}.",
                f"격자가 {rows}×{columns}입니다. 재생은 {MAX_CELLS:,}칸까지만 됩니다.",
            )
        )
    problem.answer(case)  # Refuses what `admit` would, and is much quicker on a large grid.
    return case


def _refuse_uncompiled(
    error: CompileError, problem: GridProblem, arguments: Namespace, screen: Screen
) -> int:
    cause = Text("{path} does not compile:\n{why}", "컴파일 에러입니다: {path}\n{why}")
    screen.note(cause.format(path=arguments.against, why=error.output))
    if arguments.json:
        about = {"problem": problem.name, "program": arguments.against, "verdict": "CE"}
        screen.json(about | {"frames": [], "divergence": None})
    return 1


def _save(show: Replay, data: bytes, arguments: Namespace, screen: Screen) -> None:
    saved = Text("Saved {path}", "저장했습니다: {path}")
    if arguments.html:
        from gridjudge.render.page import page

        write_file(arguments.html, page(show, data, screen.language))
        screen.note(saved.format(path=arguments.html))
    if arguments.gif:
        from gridjudge.render.gif import gif

        animation = gif(show, screen.language)
        write_file(arguments.gif, animation.data)
        for note in (saved.format(path=arguments.gif), *animation.notes):
            screen.note(note)


def _listed(
    problem: GridProblem, case: Case, comparison: Comparison | None, steps: range, max_cells: int
) -> Replay:
    """Consecutive steps, as many as may be written out in full."""
    from gridjudge.render.replay import Replay

    frames = min(max(max_cells // len(case.grid.cells), 2), MAX_LISTED_FRAMES)
    return Replay.of(problem, case, comparison, steps[:frames], whole=True)


def _is_truncated(show: Replay, steps: range) -> bool:
    return not show.recording.reaches_end and show.frames[-1].step != steps[-1]


def _as_json(show: Replay, steps: range, language: str) -> dict[str, object]:
    comparison = show.comparison
    result: dict[str, object] = {
        "problem": show.problem.name,
        "first_step": steps.start,
        "frames": [show.right_panel(at).grid.tolist() for at in range(len(show.frames))],
        "captions": [frame.caption.say(language) for frame in show.frames],
        "truncated": _is_truncated(show, steps),
        "divergence": None,
    }
    if comparison and show.summary:
        result |= {
            "program": comparison.program.source.name,
            "verdict": comparison.verdict,
            "expected": comparison.expected.decode(),
            "actual": comparison.actual.decode(errors="replace"),
            "debugging_output": comparison.has_debugging_output,
            "grids_found": len(comparison.grids),
            "differing_cells": comparison.differing_cells,
            "finding": show.summary.headline.say(language),
        }
        if divergence := comparison.divergence:
            step, cells, line, _ = divergence
            result["divergence"] = {"step": step, "cells": sorted(cells), "line": line}
    return result


def _watch(
    problem: GridProblem, case: Case, comparison: Comparison | None, steps: range, screen: Screen
) -> Replay:
    """Play it in a terminal; anywhere else, write out the frames."""
    from gridjudge.cli.player import open_keyboard, play, terminal_theme
    from gridjudge.render.replay import Replay
    from gridjudge.render.terminal.plain import plain_frames
    from gridjudge.render.terminal.viewer import Viewer

    if sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        with open_keyboard() as keyboard:
            if keyboard:
                show = Replay.of(problem, case, comparison, steps)
                play(Viewer(show, terminal_theme(), screen.language), keyboard)
                return show
    show = _listed(problem, case, comparison, steps, MAX_PIPED_CELLS)
    for frame in plain_frames(show, screen.language):
        print(frame)
    if _is_truncated(show, steps):
        last = show.frames[-1].step
        screen.tell(
            Text(
                f"Truncated after step {last}. For more, use --steps {last + 1}- or --html.",
                f"{last}단계까지만 출력했습니다. 이어서 보려면 --steps {last + 1}- 또는 --html "
                "옵션을 쓰세요.",
            )
        )
    return show


def _report(show: Replay, screen: Screen) -> None:
    from gridjudge.render.terminal.summary import summary_lines

    if show.comparison and show.summary:
        for note in show.comparison.program.notes:
            screen.note(note)
        at_fault = show.comparison.at_fault
        for line in summary_lines(show.summary, screen.language, at_fault=at_fault):
            screen.out.print(line, soft_wrap=True)
