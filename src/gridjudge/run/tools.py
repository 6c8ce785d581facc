"""gridjudge's own compiled tools, built on first use where a compiler exists."""

from __future__ import annotations

import os
import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from gridjudge.run.cache import CompileError, entry_for, identity, is_made, make
from gridjudge.run.server import PYTHON_LAUNCHER
from gridjudge.run.system import HOSTS, SYSTEM

_unbuildable: set[Path] = set()


def launcher() -> tuple[str, ...]:
    native = SYSTEM != "windows" and _from_c("launcher")
    return (str(native),) if native and os.access(native, os.X_OK) else PYTHON_LAUNCHER


def fork_server() -> Path | None:
    if SYSTEM != "linux":
        return None
    return _from_c("fork_server.so", "-DFORK_SERVER", "-shared", "-fPIC", "-ldl")


def java_host(java: str) -> Path | None:
    """The folder of the host's classes, built by the compiler that belongs to this `java`."""
    javac = shutil.which("javac", path=Path(java).parent) or shutil.which("javac")
    sources = ("JavaHost.java", "FreshClasses.java")
    return _built(sources, [javac, "-nowarn", "-d", ".", *sources]) if javac else None


def _from_c(name: str, *flags: str) -> Path | None:
    compiler = _c_compiler(os.environ.get("PATH"))
    if not compiler:
        return None
    folder = _built(["launcher.c"], [compiler, "-O1", "-o", name, "launcher.c", *flags])
    return folder and folder / name


@cache
def _c_compiler(path: str | None) -> str | None:
    return next(filter(None, (shutil.which(c, path=path) for c in ("cc", "gcc", "clang"))), None)


def _built(sources: Sequence[str], command: Sequence[str]) -> Path | None:
    files = {name: (HOSTS / name).read_bytes() for name in sources}
    entry = entry_for(files, identity(command[0]), command)
    if entry in _unbuildable:
        return None
    try:
        return entry if is_made(entry) else make(entry, files, command)
    except CompileError:
        _unbuildable.add(entry)
        return None
