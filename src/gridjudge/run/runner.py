"""Running one program on many inputs: warm where that works, in new processes where not."""

from collections.abc import Sequence
from typing import Self

from gridjudge.run.cold import launcher_for
from gridjudge.run.outcome import Limits, Outcome, Request, Status
from gridjudge.run.program import Program
from gridjudge.run.server import Server, ServerLost
from gridjudge.run.warm import Host, is_unfinished

# The second warm request is run in a new process too, and later ones ever more rarely.
FIRST_AUDIT, AUDIT_SPACING = 2, 50


class Runner:
    """For one thread at a time. A warm failure is only a candidate: confirm it with `execute`."""

    def __init__(self, program: Program, *, cold: bool = False) -> None:
        self.program = program
        self.warm = not cold and bool(program.language.host)
        self._host: Host | None = None
        self._launcher: Server | None = None
        self._warm_runs = 0
        self._next_audit = FIRST_AUDIT

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        launcher, self._launcher = self._launcher, None
        try:
            self._drop_host()
        finally:
            if launcher:
                launcher.close()

    def go_cold(self) -> None:
        """Start a new process for every request from now on."""
        self.warm = False
        self._drop_host()

    def run(self, requests: Sequence[Request], limits: Limits) -> list[Outcome]:
        """The requests' outcomes in order, up to and including the first that is not OK."""
        outcomes: list[Outcome] = []
        try:
            while is_unfinished(outcomes, requests):
                step = self._run_warm if self.warm else self._run_cold
                outcomes += step(requests[len(outcomes) :], limits)
        except BaseException:
            self.close()
            raise
        return outcomes

    def _run_cold(self, requests: Sequence[Request], limits: Limits) -> list[Outcome]:
        def run() -> list[Outcome]:
            self._launcher = self._launcher or launcher_for(self.program)
            return self._launcher.run(requests, limits)

        return self.program.on_whole_build(run)

    def _run_warm(self, requests: Sequence[Request], limits: Limits) -> list[Outcome]:
        try:
            host = self._host = self._host or Host(self.program)
        except ServerLost:
            self.go_cold()
            return []
        outcomes = host.run(requests, limits)
        if host.needs_replacing:
            self._drop_host()
        self._warm_runs += len(outcomes)
        if not self._passes_audit(requests, outcomes, limits):
            self.go_cold()
            return []
        if is_unfinished(outcomes, requests):
            # The host was lost. Unless a new process fails too, the fault was the host's.
            outcomes += self._run_cold([requests[len(outcomes)]], limits)
            if outcomes[-1].status is Status.OK:
                self.go_cold()
        return outcomes

    def _passes_audit(
        self, requests: Sequence[Request], outcomes: list[Outcome], limits: Limits
    ) -> bool:
        """When one is due, check the latest outcome against a new process's."""
        comparable = outcomes and outcomes[-1].status in (Status.OK, Status.RE)
        if self._warm_runs < self._next_audit or not comparable:
            return True
        self._next_audit = self._warm_runs * AUDIT_SPACING
        # The limit may be too short for a new process to start in.
        relaxed = limits._replace(seconds=limits.seconds + 1)
        warm, [cold] = outcomes[-1], self._run_cold([requests[len(outcomes) - 1]], relaxed)
        return warm.status is cold.status and (warm.exit_code != 0 or warm.stdout == cold.stdout)

    def _drop_host(self) -> None:
        host, self._host = self._host, None
        if host:
            host.close()
