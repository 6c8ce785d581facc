"""Running a program as a judge does: an ordinary new process for each input."""

import shutil
from collections.abc import Mapping

from gridjudge.errors import ToolError
from gridjudge.run.outcome import Limits, Outcome, Request, Status
from gridjudge.run.program import Program
from gridjudge.run.server import Server
from gridjudge.run.tools import launcher_command
from gridjudge.text import Text

_VANISHED = Text(
    "{path} was deleted while it was in use; try again",
    "실행 중에 파일이 지워졌습니다: {path}. 다시 실행해 주세요.",
)


def execute(program: Program, request: Request, limits: Limits, *, alone: bool = False) -> Outcome:
    """Run the program once, in an empty folder. Nothing of it is left afterwards."""
    with launcher_for(program) as launcher:
        if request.files:
            shutil.copytree(request.files, launcher.folder / "work", dirs_exist_ok=True)
        [outcome] = launcher.run([request], limits, alone=alone)
    if outcome.status is Status.RE and not program.copy.exists():
        raise ToolError(_VANISHED.format(path=program.copy))
    return outcome


def launcher_for(program: Program, variables: Mapping[str, str] | None = None) -> Server:
    """A server that starts the program anew for each request."""
    launcher = launcher_command()
    server = Server(out_of_memory=program.language.out_of_memory)
    with server.closed_on_failure():
        server.start(launcher, program.command, variables=variables)
        server.await_answer()
    return server
