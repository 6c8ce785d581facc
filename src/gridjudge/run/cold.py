"""Running a program as a judge does: an ordinary new process for each input."""

import shutil
from collections.abc import Mapping

from gridjudge.run.outcome import Limits, Outcome, Request
from gridjudge.run.program import Program
from gridjudge.run.server import Server
from gridjudge.run.tools import launcher_command


def run_once(
    program: Program,
    request: Request,
    limits: Limits,
    *,
    alone: bool = False,
    variables: Mapping[str, str] | None = None,
) -> Outcome:
    with launcher_for(program, variables) as launcher:
        if request.files:
            shutil.copytree(request.files, launcher.folder / "work", dirs_exist_ok=True)
        [outcome] = launcher.run([request], limits, alone=alone)
    return outcome


def launcher_for(program: Program, variables: Mapping[str, str] | None = None) -> Server:
    """A server that starts the program anew for each request."""
    launcher = launcher_command()
    server = Server(out_of_memory=program.language.out_of_memory)
    with server.closed_on_failure():
        command = program.language.family.started_from(server.folder, program.command)
        server.start(launcher, command, variables=variables)
        server.await_answer()
    return server
