"""Hosts: processes that run a program many times for the price of starting it once."""

from __future__ import annotations

import os
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from gridjudge.run import scheduler, tools
from gridjudge.run.cancellation import POLL_SECONDS
from gridjudge.run.outcome import MEGABYTE, Limits, Outcome, Request, Status
from gridjudge.run.program import Program
from gridjudge.run.server import Server, ServerLost
from gridjudge.run.system import HOSTS

if TYPE_CHECKING:
    import psutil

READY_SECONDS = 20
TICK_SECONDS = 0.01
WEIGH_EVERY_SECONDS = 2
# A host that has grown by this much is replaced, whatever it is that leaks.
MAX_GROWTH_BYTES = 96 * MEGABYTE

_SCRIPTS = {"python": "python_host.py", "node": "node_host.js"}


class Usage(NamedTuple):
    wall_seconds: float
    cpu_seconds: float
    resident_bytes: int


class Host:
    """One host process, under a launcher that guards it."""

    def __init__(self, program: Program) -> None:
        """Raises ServerLost when the program cannot be hosted."""
        launcher = tools.launcher()
        self._ended = False
        self._process: psutil.Process | None = None
        # A fork server is itself a launcher, so it keeps the limits and cannot leak.
        self._needs_watching = program.language.host != "fork"
        self._server = Server(out_of_memory=program.language.out_of_memory)
        with self._server.closed_on_failure():
            command = _host_command(program, self._server)
            with scheduler.turn():
                started = time.monotonic()
                self._server.start(launcher, command, mode="guard")
                while not self._server.answered(POLL_SECONDS):
                    if time.monotonic() - started > READY_SECONDS:
                        raise ServerLost(program.command[0])
        self._weighed = time.monotonic()
        self._first_weight = 0
        # The first job also loads libraries, which takes about as long again as starting did.
        self._grace = self._weighed - started

    @property
    def spent(self) -> bool:
        """Whether it must be replaced before the next batch."""
        return self._ended

    def close(self) -> None:
        self._server.close()

    def run(self, jobs: Sequence[Request], limits: Limits) -> list[Outcome]:
        """The outcomes up to the first failure, or up to a job on which the host was lost."""
        overrun = None
        try:
            with scheduler.turn():
                self._server.send(jobs, limits)
                if self._needs_watching:
                    overrun = self._watch(jobs, limits)
                else:
                    self._server.await_answer()
        except ServerLost:
            self._ended = True
        self._grace = 0
        if overrun:
            self._ended = True
            return overrun
        outcomes = self._server.outcomes(limits)
        if self._needs_watching and not self._ended:
            self._ended = any(last.status is Status.MLE for last in outcomes[-1:]) or self._is_fat()
        return outcomes

    def _watch(self, jobs: Sequence[Request], limits: Limits) -> list[Outcome] | None:
        """Wait for the batch to end. If a job overruns instead, return the outcomes up to it."""
        progress, since = -1, Usage(0, 0, 0)
        while not self._server.answered(TICK_SECONDS):
            before, progress = progress, self._server.progress()
            if progress != before:
                since = Usage(0, 0, 0)
                continue
            now = self._usage()
            since = since if since.wall_seconds else now
            grace = 0 if progress else self._grace
            wall, cpu = now.wall_seconds - since.wall_seconds, now.cpu_seconds - since.cpu_seconds
            if now.resident_bytes > limits.megabytes * MEGABYTE + MAX_GROWTH_BYTES:
                status = Status.MLE
            elif min(cpu, wall) > limits.seconds + grace:
                status = Status.TLE
            elif wall > limits.wall_seconds + grace:
                # Waiting, perhaps for something that only a real process would be given.
                raise ServerLost("host")
            else:
                continue
            finished = self._server.outcomes(limits)
            # A job that has ended this very moment must not pass its verdict on to the next.
            if self._server.progress() == progress and is_unfinished(finished, jobs):
                return [*finished, Outcome(status, b"", b"", -9, cpu, wall, now.resident_bytes)]
        return None

    def _is_fat(self) -> bool:
        if time.monotonic() - self._weighed < WEIGH_EVERY_SECONDS:
            return False
        self._weighed, _, weight = self._usage()
        self._first_weight = self._first_weight or weight
        return weight > self._first_weight + MAX_GROWTH_BYTES

    def _usage(self) -> Usage:
        import psutil

        try:
            if self._process is None:
                self._process = psutil.Process(self._server.process.pid).children()[0]
            cpu, memory = self._process.cpu_times(), self._process.memory_info()
        except (psutil.Error, IndexError):
            return Usage(time.monotonic(), 0, 0)
        return Usage(time.monotonic(), cpu.user + cpu.system, memory.rss)


def is_unfinished(outcomes: Sequence[Outcome], jobs: Sequence[Request]) -> bool:
    return len(outcomes) < len(jobs) and (not outcomes or outcomes[-1].status is Status.OK)


def _host_command(program: Program, server: Server) -> list[str]:
    """The program's own command with the host put in, so that the user's flags still apply."""
    kind, words = program.language.host, list(program.command)
    if kind in _SCRIPTS and words[-1] == f"{program.copy.parent}/{program.copy.name}":
        no_bytecode = ["-B"] if kind == "python" else []
        return [*words[:-1], *no_bytecode, str(HOSTS / _SCRIPTS[kind]), words[-1]]
    if kind == "jvm":
        split = next((at for at, word in enumerate(words) if word in ("-cp", "-jar")), None)
        if split and (classes := tools.java_host(words[0])):
            return [*words[:split], "-cp", str(classes), "JavaHost", *words[split + 1 :]]
    if kind == "fork" and _is_dynamically_linked(words[0]) and (library := tools.fork_server()):
        # By a relative name, since LD_PRELOAD cannot hold a path with spaces.
        os.symlink(library, server.folder / library.name)
        return ["env", f"LD_PRELOAD=../{library.name}", "LD_BIND_NOW=1", *words]
    raise ServerLost(words[0])


def _is_dynamically_linked(executable: str) -> bool:
    try:
        with open(executable, "rb") as file:
            return b"/ld-linux" in file.read(4096)
    except OSError:
        return False
