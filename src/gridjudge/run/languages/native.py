"""Native executables: those that the user brings, and the host that forks any of them."""

import os
from pathlib import Path

from gridjudge.run.family import Command, HostKind
from gridjudge.run.language import Language
from gridjudge.run.system import SYSTEM
from gridjudge.run.tools import build_launcher

# ELF, a script, Windows, and Mach-O for one processor and for several.
MAGIC_NUMBERS = (b"\x7fELF", b"#!", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


def _host_command(command: Command, copy: Path, scratch: Path) -> Command | None:
    if SYSTEM != "linux" or not _is_dynamically_linked(command[0]):
        return None
    library = build_launcher("fork_server.so", "-DFORK_SERVER", "-shared", "-fPIC", "-ldl")
    if not library:
        return None
    # By a relative name, since LD_PRELOAD cannot hold a path with spaces.
    os.symlink(library, scratch / library.name)
    return "env", f"LD_PRELOAD=../{library.name}", "LD_BIND_NOW=1", *command


def _is_dynamically_linked(executable: str) -> bool:
    try:
        with open(executable, "rb") as file:
            return b"/ld-linux" in file.read(4096)
    except OSError:
        return False


# A fork server is itself a launcher, so it enforces the limits and cannot leak.
HOST = HostKind(_host_command, enforces_limits=True)
EXECUTABLE = Language("executable", "Executable", extensions=(".exe",), aliases=("exe", "binary"))
