"""What `hunt` and `shrink` share: their options, their progress, and keeping what they find."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from gridjudge.api import history
from gridjudge.cli.arguments import add_json, built_in
from gridjudge.cli.parser import Parser
from gridjudge.cli.programs import add_program_options, load_submission
from gridjudge.cli.progress import BUILDING, Status, status_line
from gridjudge.cli.reports import hunted, parts
from gridjudge.cli.saving import check_writable, write_file
from gridjudge.cli.screen import Screen
from gridjudge.engine.hunt.search import Tally
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.engine.stages import Finding, Hunt, Options, Progress
from gridjudge.errors import GridjudgeError
from gridjudge.model.problem import Problem
from gridjudge.run import CompileError
from gridjudge.text import Text


def add_hunting_options(parser: Parser) -> None:
    add_program_options(parser)
    parser.flag(
        "--cold", Text("start a new process for every input", "입력마다 새 프로세스로 실행합니다")
    )
    parser.flag(
        "--no-hint", Text("do not say what the mistake is", "틀린 원인은 알려 주지 않습니다")
    )
    parser.add(
        "--save",
        metavar="FILE",
        completes="file",
        help=Text("write a copy of the counter-example", "반례를 이 파일에도 저장합니다"),
    )
    parser.add(
        "--html",
        metavar="OUT",
        completes="file",
        help=Text(
            "write a page with the verdict, the cause and the replay",
            "결과와 원인, 시뮬레이션을 담은 페이지를 만듭니다",
        ),
    )
    add_json(parser)


class _ShownProgress(Progress):
    def __init__(self, status: Status, problem: Problem) -> None:
        self.status = status
        self.problem = problem

    def searching(self, tally: Tally) -> None:
        count = tally.cases_run
        self.status(
            Text(f"Hunting: {count:,} inputs tried", f"반례 찾는 중: 입력 {count:,}개 시도")
        )

    def shrinking(self, best: Result) -> None:
        line = Text("Found one. Shrinking: {size}", "반례를 찾았습니다. 줄이는 중: {size}")
        self.status(line.format(size=hunted.size_of(self.problem, best)))

    def diagnosing(self) -> None:
        self.status(Text("Looking for the cause", "원인을 찾는 중"))


def conduct(
    search: Callable[[Submission, Options, Progress], Hunt],
    problem: Problem,
    paths: list[str],
    seed: int | None,
    arguments: Namespace,
    screen: Screen,
) -> int:
    """Build the program `paths[0]`, run `search` on it, and report. Returns the exit code."""
    if arguments.html is not None:
        built_in(problem, "--html")
    for output in (arguments.save, arguments.html):
        if output is not None:
            check_writable(output, *paths)
    try:
        with status_line(screen, BUILDING) as status:
            submission = load_submission(paths[0], problem, arguments)
            options = Options(cold=arguments.cold, hint=not arguments.no_hint)
            outcome = search(submission, options, _ShownProgress(status, problem))
    except (CompileError, GridjudgeError) as error:
        verdict = Verdict.CE if isinstance(error, CompileError) else None
        if arguments.json:
            line = parts.as_json(problem.name, paths[0], verdict)
            screen.json(line | parts.error_json(screen, error))
        if not isinstance(error, CompileError):
            raise
        if not arguments.json:
            parts.print_compile_error(screen, error)
        return 1
    saved = _keep(screen, submission, outcome)
    shown = hunted.Shown(submission, outcome, seed, saved, arguments)
    if arguments.json:
        screen.json(hunted.hunt_json(screen, shown, paths[0]))
    else:
        hunted.print_hunt(screen, shown)
    if not outcome.finding:
        return 0
    _write_copies(screen, shown, outcome.finding)
    return 130 if outcome.finding.interrupted else 1


def _keep(screen: Screen, submission: Submission, outcome: Hunt) -> Path | None:
    if outcome.fixed:
        history.forget(submission)
    if not outcome.finding:
        return None
    if saved := parts.save_input(screen, submission, outcome.finding.smallest.test.input):
        with suppress(OSError):
            history.remember(submission, saved)
    return saved


def _write_copies(screen: Screen, shown: hunted.Shown, finding: Finding) -> None:
    arguments, data = shown.arguments, finding.smallest.test.input
    if arguments.save:
        write_file(arguments.save, data)
    if arguments.html:
        from gridjudge.cli.commands.replay import hunt_page

        verdict = hunted.headline(shown, finding)
        cause = hunted.cause_of(finding) if not arguments.no_hint else None
        write_file(
            arguments.html, hunt_page(shown.submission, data, verdict, cause, screen.language)
        )
    for path in filter(None, (arguments.save, arguments.html)):
        screen.note(Text("Wrote {path}", "파일을 만들었습니다: {path}").format(path=path))
