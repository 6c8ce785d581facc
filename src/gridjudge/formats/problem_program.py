"""The programs that make up an outside problem. Their faults are never the learner's."""

import re
import threading
from collections.abc import Iterator, Sequence
from math import inf
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

from gridjudge.errors import InputError, ToolError
from gridjudge.quoting import excerpt
from gridjudge.run import (
    CompileError,
    Limits,
    Outcome,
    Program,
    Request,
    Runner,
    Status,
    build,
    execute,
    language_of,
)
from gridjudge.run.pool import Pool
from gridjudge.text import Text

REFERENCE = Text("reference", "정답 코드")
GENERATOR = Text("generator", "입력 생성기")
VALIDATOR = Text("validator", "입력 검사기")
CHECKER = Text("checker", "출력 검사기")

# Such a program gets its problem's limits twice over, and never less than this.
MIN_LIMITS = Limits(seconds=8, megabytes=1024, output_bytes=256 << 20)
# testcase.ac's standards. Ours come first, so that a build is shared with a judged copy.
_SITE_STANDARDS = {"cpp": "gnu++23", "c": "gnu11"}
# These runtimes exit with 1 when they crash, which is also how a checker says "wrong".
_UNCAUGHT = re.compile(rb"^(Traceback \(most recent|Exception in thread |Node\.js v\d)", re.M)

_NO_LANGUAGE = Text(
    "is in a language that is not set up here. A [languages.NAME] table in the settings adds one.",
    "설정되지 않은 언어입니다. 설정 파일에 [languages.NAME] 테이블을 넣어 추가할 수 있습니다.",
)
_NO_TESTLIB = Text(
    "Put testlib.h beside it, or name a testcase.ac checkout in GRIDJUDGE_TESTCASE_AC.",
    "testlib.h를 같은 폴더에 두거나 GRIDJUDGE_TESTCASE_AC에 testcase.ac 저장소 경로를 적어 주세요.",
)


class ProgramFile(NamedTuple):
    path: Path
    # By default the extension decides.
    language: str | None = None
    standard: str | None = None
    includes: tuple[Path, ...] = ()


class ProblemProgram:
    """A reference, generator, validator or checker: built on first use, warm on every thread."""

    def __init__(self, role: Text, source: ProgramFile, limits: Limits) -> None:
        self.role = role
        self.path = source.path
        self.limits = MIN_LIMITS._replace(
            seconds=max(MIN_LIMITS.seconds, 2 * limits.seconds),
            megabytes=max(MIN_LIMITS.megabytes, 2 * limits.megabytes),
        )
        self._source = source
        self._program: Program | None = None
        self._building = threading.Lock()
        self._runners = Pool(lambda: Runner(self.built()))

    def built(self) -> Program:
        with self._building:
            self._program = self._program or self._build()
            return self._program

    def close(self) -> None:
        self._runners.close()

    def run_warm(self, jobs: Sequence[Request], soft_timeout: float = inf) -> Iterator[Outcome]:
        """An outcome for each job, warm and impatient: a failure here proves nothing."""
        limits, done = self.limits._replace(seconds=min(soft_timeout, self.limits.seconds / 4)), 0
        while done < len(jobs):
            with self._runners.borrow() as runner:
                outcomes = runner.run(jobs[done:], limits)
            done += len(outcomes)
            yield from outcomes

    def run(self, jobs: Sequence[Request]) -> Iterator[Outcome]:
        """As `run_warm`, but each failure is that of a new process."""
        for job, outcome in zip(jobs, self.run_warm(jobs), strict=True):
            yield outcome if outcome.status is Status.OK else self.run_anew(job)

    def run_anew(self, job: Request) -> Outcome:
        return execute(self.built(), job, self.limits)

    def fault(self, what: Text, evidence: str = "") -> ToolError:
        cause = Text("The {role} {path} {what}{evidence}", "{role} {path}: {what}{evidence}")
        below = evidence and "\n" + evidence
        return ToolError(cause.format(role=self.role, path=self.path, what=what, evidence=below))

    def failure(self, outcome: Outcome, occasion: Text, data: bytes = b"") -> ToolError:
        """The error for a run that did not end well."""
        how = {
            Status.TLE: Text(
                "did not finish in {seconds:g} s", "{seconds:g}초 안에 끝나지 않았습니다"
            ),
            Status.MLE: Text("ran out of memory", "메모리가 모자랍니다"),
            Status.OLE: Text("printed too much", "출력이 너무 많습니다"),
        }.get(
            outcome.status,
            Text("failed with exit code {code}", "오류로 끝났습니다(종료 코드 {code})"),
        )
        what = Text("{how} on {occasion}.", "{how}. 입력: {occasion}").format(
            how=how.format(seconds=self.limits.seconds, code=outcome.exit_code), occasion=occasion
        )
        return self.fault(what, "\n\n".join(filter(None, (indented(data), self.said(outcome)))))

    def said(self, outcome: Outcome) -> str:
        """The end of what it wrote to standard error."""
        words = self.built().with_own_path(outcome.stderr[-2000:].decode(errors="replace"))
        return indented("\n".join(words.splitlines()[-6:]))

    def _build(self) -> Program:
        path, name, standard, includes = self._source
        try:
            language = language_of(path, name)
        except InputError:
            # The usual advice, `--as`, is about the learner's program.
            raise Unavailable(self.fault(_NO_LANGUAGE).text) from None
        try:
            try:
                return build(path, language, includes=includes, standard=standard)
            except CompileError:
                if standard or language.name not in _SITE_STANDARDS:
                    raise
            return build(path, language, includes=includes, standard=_SITE_STANDARDS[language.name])
        except CompileError as error:
            what = Text("does not compile. {hint}", "컴파일되지 않습니다. {hint}")
            lacks_testlib = re.search(r"testlib\.h(: No such file|' file not found)", error.output)
            raise self.fault(
                Text(*map(str.strip, what.format(hint=_NO_TESTLIB if lacks_testlib else ""))),
                indented(error.output, 15),
            ) from None
        except (ToolError, InputError) as error:
            what = Text("cannot be run: {why}", "실행할 수 없습니다. {why}")
            raise Unavailable(self.fault(what.format(why=error.text)).text) from None


class Unavailable(ToolError):
    """A program in a language that this machine cannot run."""


def threw(outcome: Outcome) -> bool:
    """Whether the run ended in an exception that nothing caught."""
    return bool(outcome.exit_code and _UNCAUGHT.search(outcome.stderr))


def indented(text: str | bytes, max_lines: int = 8) -> str:
    """The start of some text, as it stands under an error message."""
    return indent(excerpt(text, max_lines, 200), "  ")
