"""Running one program on many inputs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from gridjudge.run.cold import launcher_for
from gridjudge.run.jobs import Job, Limits, Outcome
from gridjudge.run.program import Program
from gridjudge.run.server import Server
from gridjudge.run.stopping import stoppable


class Runner:
    def __init__(self, program: Program, *, cold: bool = False) -> None:
        self.program = program
        self.warm = False
        self._launcher: Server | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._launcher:
            self._launcher.close()
        self._launcher = None

    def run(self, jobs: Sequence[Job], limits: Limits) -> list[Outcome]:
        with stoppable():
            self._launcher = self._launcher or launcher_for(self.program)
            return self._launcher.run(jobs, limits)

    def go_cold(self) -> None:
        self.warm = False
