"""What the use cases return. A report is complete: showing it runs nothing and stores nothing.

Reports are frozen dataclasses and not named tuples, so that a field can be added without breaking
a caller. docs/library.md says which fields are public.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from gridjudge.engine.explain import results
from gridjudge.engine.explain.crashes import Crash
from gridjudge.engine.explain.mismatch import Mismatch
from gridjudge.engine.explain.warnings import LineWarning
from gridjudge.engine.judge.submission import Result, Submission, Verdict, limits_for
from gridjudge.errors import GridjudgeError
from gridjudge.run import Source
from gridjudge.text import Text

__all__ = ["CaseReport", "JudgeReport", "Mismatch", "Report", "RunReport", "Setup", "Verdict"]


@dataclass(frozen=True)
class Counterexample:
    input: str
    expected: str
    actual: str

    def to_json(self) -> dict[str, str]:
        return {"input": self.input, "expected": self.expected, "actual": self.actual}


@dataclass(frozen=True)
class NamedMistake:
    id: str
    explanation: Text


class Setup(NamedTuple):
    """How a program was run."""

    source: Source
    language: str
    language_title: str
    time_limit: float
    memory_limit: float
    notes: tuple[Text, ...]
    left_out: tuple[Text, ...]
    # Whether it got more time or memory than the problem gives.
    is_relaxed: bool

    @staticmethod
    def of(submission: Submission) -> "Setup":
        program, (seconds, megabytes, _) = submission.program, submission.limits
        language, notes = program.language, (program.notes, submission.problem.left_out)
        usual = limits_for(submission.problem, language, None, None)
        is_relaxed = seconds > usual.seconds or megabytes > usual.megabytes
        return Setup(
            program.source, language.name, language.title, seconds, megabytes, *notes, is_relaxed
        )


class Uncompiled(NamedTuple):
    """A program that does not compile, and the compiler's first complaint about each line."""

    source: Source
    language: str
    errors: tuple[tuple[int, str], ...]


class CaseReport(NamedTuple):
    """One run in a new process, explained."""

    name: str
    verdict: Verdict
    input: bytes
    expected: bytes
    stdout: bytes
    stderr: str
    seconds: float
    difference: results.Difference | None
    crash: Crash | None
    remark: Text | None
    # After a timeout at work: a language that may run the same source fast enough.
    faster_language: str
    # How the result varies between runs, if it does.
    instability: Text | None

    @staticmethod
    def of(submission: Submission, result: Result) -> "CaseReport":
        outcome, program = result.outcome, submission.program
        expected = submission.problem.expected_beside(result.test, outcome.stdout)
        test = result.test._replace(expected=expected)
        result = result._replace(test=test)
        instability = results.BORDERLINE if result.verdict is Verdict.TLE else results.UNSTABLE
        is_slow = results.was_computing(result, submission.limits)
        on_labels = submission.problem.is_multi_case and results.remark_on_labels(result)
        return CaseReport(
            test.name,
            result.verdict,
            test.input,
            test.expected,
            outcome.stdout,
            program.with_own_path(outcome.stderr.decode(errors="backslashreplace")),
            outcome.cpu_seconds,
            results.first_difference(result),
            results.crash_of(submission, result),
            on_labels or results.remark_on(result, submission.limits),
            program.language.faster if is_slow else "",
            instability if result.unstable else None,
        )

    @property
    def actual(self) -> bytes:
        return results.without_flood(self.stdout, self.expected)

    @property
    def counterexample(self) -> Counterexample:
        texts = self.input, self.expected, self.actual
        return Counterexample(*(text.decode(errors="replace") for text in texts))


@dataclass(frozen=True, kw_only=True)
class Report:
    problem: str | None
    program: str
    multi_case: bool = False
    # None if there is no verdict: the job was interrupted first, or ended in an `error`.
    verdict: Verdict | None = None
    cases_run: int = 0
    heavy_left_out: int = 0
    mistake: NamedMistake | None = None
    # If it seems to be written for the other format: several cases, or one.
    format_mismatch: Mismatch | None = None
    warnings: tuple[LineWarning, ...] = ()
    compiler_output: str | None = None
    interrupted: bool = False
    # Where the failing input was stored, or why it could not be.
    saved: Path | None = None
    save_error: Text | None = field(default=None, repr=False)
    error: GridjudgeError | None = field(default=None, repr=False)
    setup: Setup | None = field(default=None, repr=False)
    uncompiled: Uncompiled | None = field(default=None, repr=False)
    failure: CaseReport | None = field(default=None, repr=False)

    @property
    def counterexample(self) -> Counterexample | None:
        return self.failure and self.failure.counterexample

    @property
    def crash(self) -> Crash | None:
        return self.failure and self.failure.crash

    @property
    def unstable(self) -> bool:
        return bool(self.failure and self.failure.instability)

    @property
    def notes(self) -> tuple[Text, ...]:
        return self.setup.notes + self.setup.left_out if self.setup else ()

    def to_json(self, lang: str = "en") -> dict[str, Any]:
        """What the command prints with `--json`, with its sentences in "en" or "ko"."""
        mistake, crash = self.mistake, self.crash
        line: dict[str, Any] = {
            "problem": self.problem,
            "program": self.program,
            "verdict": self.verdict and self.verdict.value,
            "cases_run": self.cases_run,
            "counterexample": self.counterexample and self.counterexample.to_json(),
            "mistake": mistake and {"id": mistake.id, "explanation": mistake.explanation.say(lang)},
            "unstable": self.unstable,
            "interrupted": self.interrupted,
            "multi_case": self.multi_case,
            "format_mismatch": self.format_mismatch and self.format_mismatch.text.say(lang),
        }
        if self.compiler_output is not None:
            line["compiler_output"] = self.compiler_output
        if self.error:
            line["error"] = self.error.text.say(lang)
        if crash:
            line["crash"] = crash._asdict() | {"summary": crash.summary.say(lang)}
        if not self.setup:
            return line
        return line | {
            "heavy_left_out": self.heavy_left_out,
            "language": self.setup.language,
            "time_limit": self.setup.time_limit,
            "memory_limit": self.setup.memory_limit,
            "notes": [note.say(lang) for note in self.notes],
            "warnings": [{"line": at, "message": said.say(lang)} for at, said in self.warnings],
            **self._own_keys(lang),
        }

    def _own_keys(self, lang: str) -> dict[str, Any]:
        return {}


AnyReport = TypeVar("AnyReport", bound=Report)


@dataclass(frozen=True, kw_only=True)
class RunReport(Report):
    cases: tuple[CaseReport, ...] = ()


@dataclass(frozen=True, kw_only=True)
class JudgeReport(Report):
    # The slowest test's CPU time, and the peak memory.
    seconds: float = 0
    megabytes: float = 0
    # Its number among the user's submissions, or why it could not be recorded.
    number: int | None = field(default=None, repr=False)
    history_error: Text | None = field(default=None, repr=False)

    @property
    def test(self) -> str | None:
        return self.failure and self.failure.name

    def _own_keys(self, lang: str) -> dict[str, Any]:
        seconds, megabytes = round(self.seconds, 3), round(self.megabytes, 1)
        return {"seconds": seconds, "megabytes": megabytes, "test": self.test}
