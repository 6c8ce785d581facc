"""The programs that make up an outside problem. Their faults are never the learner's."""

import re
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from enum import Enum
from pathlib import Path
from textwrap import indent
from typing import NamedTuple, TypeVar

from gridjudge import run
from gridjudge.errors import InputError, ToolError
from gridjudge.quoting import excerpt, printable
from gridjudge.run import CompileError, Limits, Outcome, Program, Request, Status
from gridjudge.run.cancellation import wait_until
from gridjudge.run.pool import Pool
from gridjudge.run.program import NotInstalled
from gridjudge.text import Text, joined, verbatim

# Such a program gets its problem's limits twice over, and never less than this.
MIN_LIMITS = Limits(seconds=8, megabytes=1024)
# A batch of outputs ends with the one that takes their sum past this.
BATCH_BYTES = 64 << 20
THIS_INPUT = Text("this input", "아래와 같습니다")

# testcase.ac's standards. Ours are tried first, so that a build is shared with a judged copy.
_SITE_STANDARDS = {"cpp": "gnu++23", "c": "gnu11"}
_NO_LANGUAGE = Text(
    "is in a language that is not set up here. A [languages.NAME] table in the settings adds one.",
    "설정되지 않은 언어입니다. 설정 파일에 [languages.NAME] 테이블을 넣어 추가할 수 있습니다.",
)
_NO_TESTLIB = Text(
    "Put testlib.h beside it, or name a testcase.ac checkout in GRIDJUDGE_TESTCASE_AC.",
    "testlib.h를 같은 폴더에 두거나 GRIDJUDGE_TESTCASE_AC에 testcase.ac 저장소 경로를 적어 주세요.",
)
_FAILURES = {
    Status.TLE: Text("did not finish in {seconds:g} s", "{seconds:g}초 안에 끝나지 않았습니다"),
    Status.MLE: Text("ran out of memory", "메모리가 모자랍니다"),
    Status.OLE: Text("printed more than {output} MB", "출력이 {output} MB를 넘습니다"),
    Status.RE: Text("failed with exit code {code}", "오류로 끝났습니다(종료 코드 {code})"),
}

Item = TypeVar("Item")


class Role(Enum):
    REFERENCE = Text("reference", "정답 코드")
    GENERATOR = Text("generator", "입력 생성기")
    VALIDATOR = Text("validator", "입력 검사기")
    CHECKER = Text("checker", "출력 검사기")


class ProgramFile(NamedTuple):
    path: Path
    # By default the extension decides.
    language: str | None = None
    standard: str | None = None
    includes: tuple[Path, ...] = ()


class _Unavailable(ToolError):
    """A program in a language that this machine cannot run."""


class ProblemProgram:
    """A reference, generator, validator or checker: built on first use, shared between threads."""

    def __init__(self, role: Role, source: ProgramFile, limits: Limits) -> None:
        self.role = role
        self.path = source.path
        self.limits = MIN_LIMITS._replace(
            seconds=max(MIN_LIMITS.seconds, 2 * limits.seconds),
            megabytes=max(MIN_LIMITS.megabytes, 2 * limits.megabytes),
        )
        self._source = source
        self._program: Program | None = None
        self._building = threading.Lock()
        self._runners = Pool(lambda: run.Runner(self.built()))
        # The most CPU time that a new process has needed to succeed, its start included.
        self._cold_seconds = 0.0

    def built(self) -> Program:
        wait_until(lambda seconds: self._building.acquire(timeout=seconds))
        try:
            self._program = self._program or self._build()
            return self._program
        finally:
            self._building.release()

    def can_run(self) -> bool:
        """Whether this machine has its language. A compile error is raised all the same."""
        with suppress(_Unavailable):
            self.built()
        return self._program is not None

    def close(self) -> None:
        self._runners.close()

    def run_cold(self, request: Request) -> Outcome:
        """In a new process and under the full limits, so that a failure is the program's own."""
        outcome = run.execute(self.built(), request, self.limits)
        if outcome.status is Status.OK:
            self._cold_seconds = max(self._cold_seconds, outcome.cpu_seconds)
        return outcome

    def run_warm(self, requests: Sequence[Request], soft_timeout: float = 0) -> Iterator[Outcome]:
        """In a reused process and with less CPU time, so that a failure proves nothing.

        Requests that are sent together share the output limit. Once one needs more than its
        share, they are sent singly, and only as their outcomes are asked for.
        """
        limits = self.limits._replace(seconds=soft_timeout or self.limits.seconds / 4)
        done, together = 0, len(requests)
        while done < len(requests):
            share = limits._replace(output_bytes=limits.output_bytes // together)
            with self._runners.borrow() as runner:
                outcomes = runner.run(requests[done : done + together], share)
            if outcomes[-1].status is Status.OLE and together > 1:
                outcomes, together = outcomes[:-1], 1
            done += len(outcomes)
            yield from outcomes

    def successes(self, candidates: Sequence[bytes]) -> dict[bytes, Outcome]:
        """The runs that succeed on a shrinker's edits, where a right program may loop for ever.

        The timeout is CPU time. It allows for starting, and grows with what the failing input
        cost, which is known because that input was verified in new processes.
        """
        working = 0.4 + 4 * self._cold_seconds + max(map(len, candidates), default=0) / 100_000
        soft_timeout = self._cold_seconds + min(working, self.limits.seconds / 4)
        outcomes = self.run_warm(list(map(Request, candidates)), soft_timeout)
        outcomes = one_batch(outcomes, lambda outcome: len(outcome.stdout) + len(outcome.stderr))
        runs = dict(zip(candidates, outcomes, strict=False))
        for data, outcome in runs.items():
            if outcome.status is Status.TLE and outcome.cpu_seconds < soft_timeout:
                # The wall clock stopped it, perhaps only because the machine is busy.
                runs[data] = self.run_cold(Request(data))
        return {data: outcome for data, outcome in runs.items() if outcome.status is Status.OK}

    def error(self, what: Text, evidence: str = "") -> ToolError:
        """An error that names this program as the one at fault."""
        cause = Text("The {role} {path} {what}", "{role} {path}: {what}")
        cause = cause.format(role=self.role.value, path=self.path, what=what)
        return ToolError(joined("\n", (cause, verbatim(evidence))) if evidence else cause)

    def run_error(self, outcome: Outcome, origin: Text, data: bytes = b"") -> ToolError:
        """The error for a failed run on `data`, which came from `origin`."""
        how = _FAILURES.get(outcome.status, _FAILURES[Status.RE])
        how = how.format(
            seconds=self.limits.seconds,
            output=self.limits.output_bytes >> 20,
            code=outcome.exit_code,
        )
        what = Text("{how} on {origin}.", "{how}. 입력: {origin}").format(how=how, origin=origin)
        evidence = filter(None, (indented(data), self.stderr_tail(outcome)))
        return self.error(what, "\n\n".join(evidence))

    def stderr_tail(self, outcome: Outcome) -> str:
        text = self.built().with_own_path(printable(outcome.stderr[-2000:]))
        return indented("\n".join(text.splitlines()[-6:]))

    def _build(self) -> Program:
        path, name, standard, includes = self._source
        try:
            language = run.language_of(path, name)
        except InputError:
            # The usual advice, to name the language, applies only to the learner's program.
            raise _Unavailable(self.error(_NO_LANGUAGE).text) from None
        try:
            try:
                return run.build(path, language, includes=includes, standard=standard)
            except CompileError:
                if standard or not (standard := _SITE_STANDARDS.get(language.name)):
                    raise
            return run.build(path, language, includes=includes, standard=standard)
        except CompileError as error:
            what = Text("does not compile.", "컴파일되지 않습니다.")
            if re.search(r"testlib\.h(: No such file|' file not found)", error.output):
                what = joined(" ", (what, _NO_TESTLIB))
            raise self.error(what, indented(error.output, 15)) from None
        except (ToolError, InputError) as error:
            what = Text("cannot be run: {why}", "실행할 수 없습니다. {why}")
            kind = _Unavailable if isinstance(error, NotInstalled | InputError) else ToolError
            raise kind(self.error(what.format(why=error.text)).text) from None


def one_batch(items: Iterable[Item], size: Callable[[Item], int]) -> Iterator[Item]:
    """The first items, up to `BATCH_BYTES`. The later ones are never asked for."""
    total = 0
    for item in items:
        yield item
        if (total := total + size(item)) > BATCH_BYTES:
            return


def indented(text: str | bytes, max_lines: int = 8) -> str:
    """The start of some text, indented for an error message."""
    return indent(excerpt(text, max_lines, 200), "  ")
