"""What every use case that runs a program does: check its options, build, and be cancellable."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from threading import Event as CancelEvent
from typing import NamedTuple

from gridjudge.api.reports import AnyReport, Setup, Uncompiled
from gridjudge.engine.judge.events import Event, Listener, Stage, ignore
from gridjudge.engine.judge.submission import Submission, Verdict, limits_for
from gridjudge.errors import InputError
from gridjudge.grid.bands import cores
from gridjudge.model.problem import Problem
from gridjudge.run import CompileError, Language, Source, build, language_of
from gridjudge.run.cancellation import Cancelled, cancel_on, raise_if_cancelled
from gridjudge.run.source import read_source
from gridjudge.text import Text

__all__ = ["Event", "Job", "Listener", "ProgramName", "Source", "Stage", "check_option", "workers"]

# A file, or its text.
ProgramName = str | os.PathLike[str] | Source

_MAXIMA = {
    "seconds": 86_400,
    "explain_seconds": 86_400,
    "time_limit": 3600,
    "memory_limit": 1 << 20,
    "jobs": 256,
}


def check_option(option: str, value: object, spelling: str = "") -> None:
    """Refuse a number that is out of range. `spelling` is what the front end calls the option."""
    is_whole, most = option == "jobs", _MAXIMA[option]
    if value is None or (
        isinstance(value, int if is_whole else (int, float)) and 0 < value <= most
    ):
        return
    cause = Text(
        "{name} takes {number} above 0 and at most {most:,}, not {value!r}.",
        "{name}에는 0보다 크고 {most:,} 이하인 {number}를 써야 합니다: {value!r}",
    )
    number = Text("a whole number", "정수") if is_whole else Text("a number", "수")
    raise InputError(cause.format(name=spelling or option, number=number, most=most, value=value))


def workers(jobs: int | None) -> int:
    check_option("jobs", jobs)
    return jobs or cores()


class Job(NamedTuple):
    """One program on one problem, with its own progress and its own cancellation."""

    problem: Problem
    program: ProgramName
    language: str | None = None
    time_limit: float | None = None
    memory_limit: float | None = None
    stress: bool = False
    on_event: Listener | None = None
    cancel: CancelEvent | None = None

    @property
    def listener(self) -> Listener:
        return self.on_event or ignore

    @property
    def source(self) -> Source:
        """Of a program that was given as text."""
        assert isinstance(self.program, Source)
        return self.program

    def run(
        self, kind: type[AnyReport], work: Callable[[Submission, AnyReport], AnyReport]
    ) -> AnyReport:
        """Build the program, and have `work` complete a report that says how it is run."""
        check_option("time_limit", self.time_limit)
        check_option("memory_limit", self.memory_limit)
        report = kind(
            problem=self.problem.name,
            program=_name_of(self.program),
            multi_case=self.problem.is_multi_case,
        )
        try:
            with cancel_on(self.cancel), self.problem:
                self.listener(Event(Stage.BUILDING))
                raise_if_cancelled()
                source, language = self._snapshot()
                limits = limits_for(self.problem, language, self.time_limit, self.memory_limit)
                submission = Submission(self.problem, build(source, language), limits, self.stress)
                report = replace(report, setup=Setup.of(submission))
                return work(submission, report)
        except CompileError as error:
            report = replace(report, verdict=Verdict.CE, compiler_output=error.output)
            if not isinstance(source, Source):
                return report
            errors = tuple(language.family.read_errors(error.output, source.name).items())
            return replace(report, uncompiled=Uncompiled(source, language.name, errors))
        except Cancelled:
            return replace(report, interrupted=True)

    def _snapshot(self) -> tuple[Source | Path, Language]:
        """The program's text as it is now. An executable has none, and stays a path."""
        program = self.program if isinstance(self.program, Source) else Path(self.program)
        language = language_of(program, self.language)
        if isinstance(program, Path) and language.run:
            return read_source(program), language
        return program, language


def _name_of(program: ProgramName) -> str:
    match program:
        case Source(str(), str(name)):
            return name
        case str() | os.PathLike() if "\n" not in (path := os.fspath(program)) or os.path.isfile(
            path
        ):
            return path
    raise InputError(
        Text(
            'A program is a path, or its text and a file name, as in Source(text, "main.py").',
            '프로그램은 경로이거나 Source(text, "main.py")처럼 코드와 파일 이름이어야 합니다.',
        )
    )
