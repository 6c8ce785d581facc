"""What `hunt` and `shrink` print."""

from argparse import Namespace
from pathlib import Path
from typing import NamedTuple

from gridjudge.cli.reports import parts
from gridjudge.cli.screen import Screen
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.engine.stages import Finding, Hunt
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.problem import Problem
from gridjudge.run import Outcome, Status
from gridjudge.text import Text, counted, verbatim


class Shown(NamedTuple):
    submission: Submission
    hunt: Hunt
    # None when the user custom_problem the failing input.
    seed: int | None
    saved: Path | None
    arguments: Namespace


def size_of(problem: Problem, result: Result) -> Text:
    data = result.test.input
    if not isinstance(problem, GridProblem):
        return Text(counted(len(data), "byte"), f"{len(data):,}바이트")
    case = problem.read(data)
    size, commands = f"{case.grid.rows}×{case.grid.columns}", len(case.commands)
    if not commands:
        return verbatim(size)
    return Text(f"{size} with {counted(commands, 'command')}", f"{size}(명령 {commands:,}개)")


def headline(shown: Shown, finding: Finding) -> Text:
    count, problem = shown.hunt.tally.cases_run, shown.submission.problem
    phrases = [parts.VERDICTS[finding.smallest.verdict]]
    if shown.seed is not None and shown.hunt.fixed is not False:
        phrases.append(
            Text(f"found after {counted(count, 'case')}", f"{count:,}번째 입력에서 발견")
        )
    before, after = size_of(problem, finding.first), size_of(problem, finding.smallest)
    if before != after:
        shrunk = Text("shrunk from {before} to {after}", "{before} → {after} 축소")
        phrases.append(shrunk.format(before=before, after=after))
    return Text(*(", ".join(words) for words in zip(*phrases, strict=True)))


def cause_of(finding: Finding) -> Text | None:
    mistake, _, observations = finding.diagnosis
    if mistake:
        return Text("Likely cause: {why}", "유력한 원인: {why}").format(why=mistake.explanation)
    if not observations:
        return None
    unknown = Text("The cause is unknown.", "원인은 알아내지 못했습니다.")
    return Text(*(" ".join(words) for words in zip(unknown, *observations, strict=True)))


def print_hunt(screen: Screen, shown: Shown) -> None:
    submission, (tally, finding, fixed) = shown.submission, shown.hunt
    if fixed:
        screen.tell(
            Text("The last counter-example is fixed.", "지난번 반례는 고쳐졌습니다."), "green"
        )
    elif fixed is False:
        screen.tell(Text("The last counter-example still fails.", "지난번 반례를 아직 틀립니다."))
    if finding:
        _print_finding(screen, shown, finding)
        return
    if shown.seed is None:
        passes = Text(
            "The program passes this input, so there is nothing to shrink.",
            "프로그램이 이 입력을 맞히므로 줄일 것이 없습니다.",
        )
        screen.tell(passes, "bold green")
        return
    screen.tell(
        Text(
            "No counter-example among {tally.cases_run:,} different inputs "
            "({tally.large_run:,} of them large), with seed {seed}.",
            "서로 다른 입력 {tally.cases_run:,}개(큰 입력 {tally.large_run:,}개 포함)에서 "
            "반례를 찾지 못했습니다. 시드는 {seed}입니다.",
        ).format(tally=tally, seed=shown.seed),
        "bold green",
    )
    screen.tell(
        Text(
            "That is not a proof. `--seconds` makes the hunt longer.",
            "틀리는 입력이 없다는 보장은 아닙니다. `--seconds`로 더 오래 찾아볼 수 있습니다.",
        )
    )
    if tally.heavy_left_out:
        screen.tell(parts.heavy_note(tally.heavy_left_out))
    parts.print_notes(screen, submission)


def _print_finding(screen: Screen, shown: Shown, finding: Finding) -> None:
    submission, verdict = shown.submission, finding.smallest.verdict
    line = Text("{code}  {line}", "{code}  {line}")
    screen.tell(line.format(code=verdict.value, line=headline(shown, finding)), "bold red")
    if finding.interrupted:
        screen.tell(
            Text("Interrupted: this is the best so far.", "중단했습니다. 지금까지 줄인 반례입니다.")
        )
    parts.print_notes(screen, submission)
    parts.print_failure(screen, submission, finding.smallest)
    if finding.overtime:
        screen.tell(_measured(finding.overtime))
    if cause := cause_of(finding):
        screen.paragraph(cause, "bold" if finding.diagnosis.mistake else "")
        screen.out.print()
    if finding.unvalidated:
        screen.paragraph(_NOT_VALIDATED, "yellow")
        parts.print_failure(screen, submission, finding.unvalidated)
    parts.print_saved(screen, shown.saved)
    if shown.seed is not None and shown.hunt.fixed is not False:
        again = Text(
            "Repeat this hunt with --seed {seed}", "같은 탐색을 되풀이하려면 --seed {seed}"
        )
        screen.tell(again.format(seed=shown.seed))
    if shown.saved and isinstance(submission.problem, GridProblem):
        words = (
            submission.problem.name,
            shown.saved,
            "--against",
            Path(submission.program.source.name),
        )
        parts.print_next(screen, Text("Watch it", "과정 보기"), shown.arguments, "replay", *words)


_NOT_VALIDATED = Text(
    "Not validated: the input below is smaller and fails too, and every reference agrees on it, "
    "but without a validator it may break the problem's limits.",
    "검증되지 않은 입력: 아래 입력은 더 작고, 정답 코드의 답도 모두 같습니다. "
    "다만 입력 검사기가 없어 문제의 제한을 벗어났을 수도 있습니다.",
)


def _measured(overtime: Outcome) -> Text:
    if overtime.status is Status.OK:
        words = Text(
            "Given more time, it took {s:.2f} s.", "시간을 더 주면 {s:.2f}초 만에 끝납니다."
        )
    else:
        words = Text(
            "Given more time, it had not finished after {s:.1f} s.",
            "시간을 더 주어도 {s:.1f}초 동안 끝나지 않았습니다.",
        )
    return words.format(s=overtime.cpu_seconds)


def hunt_json(screen: Screen, shown: Shown, path: str) -> dict[str, object]:
    tally, finding, fixed = shown.hunt
    failure = finding and finding.smallest
    verdict = failure.verdict if failure else Verdict.AC
    line = parts.as_json(shown.submission.problem.name, path, verdict, failure) | {
        "cases_run": tally.cases_run,
        "heavy_left_out": tally.heavy_left_out,
        "seed": shown.seed,
        "fixed": fixed,
        "saved": shown.saved and str(shown.saved),
        **parts.details_json(screen, shown.submission, failure),
    }
    if not finding:
        return line
    mistake, _, observations = finding.diagnosis
    return line | {
        "mistake": mistake and {"id": mistake.id, "explanation": screen.say(mistake.explanation)},
        "observations": [screen.say(each) for each in observations],
        "seconds": round((finding.overtime or finding.smallest.outcome).cpu_seconds, 3),
        "unvalidated": finding.unvalidated and parts.counterexample_json(finding.unvalidated),
        "interrupted": finding.interrupted,
    }
