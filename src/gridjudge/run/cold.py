"""Running a program as a judge does: an ordinary new process for each input."""

from __future__ import annotations

from collections.abc import Mapping

from gridjudge.run import tools
from gridjudge.run.jobs import Job, Limits, Outcome
from gridjudge.run.program import Program
from gridjudge.run.server import Server
from gridjudge.run.stopping import stoppable


def execute(program: Program, job: Job, limits: Limits) -> Outcome:
    """Run the program once, in an empty folder. Nothing of it is left afterwards."""
    with stoppable(), launcher_for(program) as launcher:
        return launcher.run([job], limits)[0]


def launcher_for(program: Program, variables: Mapping[str, str] | None = None) -> Server:
    """A server that starts the program anew for each job."""
    launcher = tools.launcher()
    server = Server(out_of_memory=program.language.out_of_memory)
    with server.closed_on_failure():
        server.start(launcher, program.command, variables=variables)
        server.await_answer()
    return server
