"""Builds, kept by a hash of all that went into them.

An entry is made in a scratch folder, sealed and renamed into place, and processes that race to
make the same one all end up with the winner's. One that no longer matches its seal is made again.
"""

import hashlib
import os
import shutil
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from gridjudge.errors import ToolError
from gridjudge.folders import cache_folder, while_held
from gridjudge.quoting import excerpt
from gridjudge.run.cancellation import wait_until
from gridjudge.run.compiler_faults import Failure, fault_in
from gridjudge.run.outcome import MEGABYTE, Limits, Request, Status
from gridjudge.run.seal import SEAL, seal, sealed_at
from gridjudge.run.server import PYTHON_LAUNCHER, Server
from gridjudge.run.system import folder_for_compilers
from gridjudge.text import Text

MAX_BYTES = 1024 * MEGABYTE
MAX_ENTRIES = 1000
# An entry used this recently may be running, so it is kept whatever the bounds say.
IN_USE_SECONDS = 15 * 60
PRUNE_EVERY_SECONDS = 60
COMPILER_LIMITS = Limits(seconds=120, megabytes=4096, output_bytes=1024 * MEGABYTE)
# The file in which an entry keeps what its compiler said, if it said anything.
COMPILER_OUTPUT = "gridjudge-compiler-output.txt"

_UNWRITABLE = Text(
    "cannot write to the build cache ({why}); set GRIDJUDGE_CACHE_DIR to another folder",
    "빌드 캐시에 쓸 수 없습니다 ({why}). GRIDJUDGE_CACHE_DIR에 다른 폴더를 지정해 주세요.",
)
_UNFINISHED = Text(
    "The program could not be built in {folder}: {tool} {what}.\n{output}",
    "{folder} 폴더에서 프로그램을 빌드하지 못했습니다. {tool}: {what}.\n{output}",
)
_DELETED = Text(
    "{folder} was emptied during a build; try again",
    "빌드하는 도중에 {folder} 폴더가 비워졌습니다. 다시 실행해 주세요.",
)
_locks: dict[Path, threading.Lock] = {}
_throwaway: ContextVar[Path | None] = ContextVar("throwaway builds", default=None)


class CompileError(Exception):
    """The program does not compile. `output` is what the compiler said."""

    def __init__(self, output: str) -> None:
        super().__init__(output)
        self.output = output


@contextmanager
def throwaway_builds() -> Iterator[None]:
    """Keep the programs that the block builds out of the cache, and delete them at its end."""
    builds = cache_folder() / "builds"
    try:
        builds.mkdir(parents=True, exist_ok=True)
        folder = TemporaryDirectory(dir=builds, ignore_cleanup_errors=True)
    except OSError as error:
        raise ToolError(_UNWRITABLE.format(why=error)) from None
    token = _throwaway.set(Path(folder.name))
    try:
        yield
    finally:
        _throwaway.reset(token)
        folder.cleanup()


def scratch_build(files: Mapping[str, bytes]) -> Path:
    """A new folder that holds the files, for as long as `throwaway_builds` lasts."""
    throwaway = _throwaway.get()
    assert throwaway
    try:
        folder = Path(mkdtemp(dir=throwaway))
        for name, content in files.items():
            (folder / name).write_bytes(content)
    except OSError as error:
        raise ToolError(_UNWRITABLE.format(why=error)) from None
    return folder


def entry_for(*inputs: object, disposable: bool = False) -> Path:
    """What is `disposable` and not in the cache yet goes to the throwaway folder, if any."""
    # The seal's name keeps these entries apart from those of a gridjudge that seals none.
    key = hashlib.sha256(ascii((SEAL, inputs)).encode())
    entry, throwaway = cache_folder() / "builds" / key.hexdigest()[:24], _throwaway.get()
    return throwaway / entry.name if throwaway and disposable and not entry.exists() else entry


def identity(tool: str) -> tuple[str, int, int]:
    """What changes when a compiler is replaced, found without running it."""
    stat = os.stat(tool)
    return os.path.realpath(tool), stat.st_size, stat.st_mtime_ns


def made_at(entry: Path) -> int | None:
    """When the entry was made, or None if it is absent or damaged. Asking counts as a use."""
    with suppress(OSError):
        os.utime(entry)
    return sealed_at(entry)


def make(
    entry: Path,
    files: Mapping[str, bytes],
    command: Sequence[str],
    *,
    error_codes: tuple[int, ...] = (),
    rebuild: bool = False,
    launcher: Sequence[str] = PYTHON_LAUNCHER,
) -> Path:
    """The entry, made if need be by running the command in a folder that holds the files.

    Threads take turns at one entry. If its maker fails or is cancelled, the next starts afresh.
    `error_codes` are the command's exit codes for a compile error, if they are known.
    """
    lock = _locks.setdefault(entry, threading.Lock())
    wait_until(lambda seconds: lock.acquire(timeout=seconds))
    try:
        if rebuild or not made_at(entry):
            entry.parent.mkdir(parents=True, exist_ok=True)
            place = folder_for_compilers(entry.parent)
            with Server(place) as server:
                stage = _staged(server, launcher, files, command, error_codes)
                (_install if place == entry.parent else _install_copy)(stage, entry)
            _prune_if_due(entry.parent)
    except OSError as error:
        raise ToolError(_UNWRITABLE.format(why=error)) from None
    finally:
        lock.release()
    return entry


def _staged(
    server: Server,
    launcher: Sequence[str],
    files: Mapping[str, bytes],
    command: Sequence[str],
    error_codes: tuple[int, ...],
) -> Path:
    """A folder of the server's, in which the command has succeeded."""
    stage, builds = server.folder / "stage", server.folder.parent
    for name, content in files.items():
        (stage / name).parent.mkdir(parents=True, exist_ok=True)
        (stage / name).write_bytes(content)
    if not command:
        return stage
    server.start(launcher, command, directory=stage.name)
    server.await_answer()
    [outcome] = server.run([Request(b"")], COMPILER_LIMITS)
    output = (outcome.stdout + outcome.stderr)[:MEGABYTE].decode(errors="replace")
    for spelling in (stage.resolve(), stage):
        output = output.replace(f"{spelling}{os.sep}", "")
    if outcome.status is Status.OK:
        if output:
            (stage / COMPILER_OUTPUT).write_bytes(output.encode())
        return stage
    if not all((stage / name).exists() for name in files):
        raise ToolError(_DELETED.format(folder=builds))
    failure = Failure(outcome.status, outcome.exit_code, output)
    if what := fault_in(failure, files, COMPILER_LIMITS, error_codes):
        shown = excerpt(output, keep_end=True)
        raise ToolError(_UNFINISHED.format(folder=builds, tool=command[0], what=what, output=shown))
    raise CompileError(output)


def _install(stage: Path, entry: Path) -> None:
    seal(stage)
    if os.path.lexists(entry) and not made_at(entry):
        _remove(entry)
    try:
        while_held(lambda: made_at(entry) or stage.rename(entry))
    except OSError:
        if not made_at(entry):
            raise


def _install_copy(stage: Path, entry: Path) -> None:
    """For a stage that may be on another disk."""
    with TemporaryDirectory(dir=entry.parent, ignore_cleanup_errors=True) as draft:
        _install(shutil.copytree(stage, Path(draft, stage.name), copy_function=shutil.copy), entry)


def _prune_if_due(builds: Path) -> None:
    stamp = builds / "pruned"
    with suppress(OSError):
        if not stamp.exists() or time.time() - stamp.stat().st_mtime > PRUNE_EVERY_SECONDS:
            stamp.touch()
            prune(builds)


def prune(builds: Path) -> None:
    """Remove the least recently used entries that do not fit within the bounds."""
    entries = [(path.stat().st_mtime, path) for path in builds.iterdir() if path.is_dir()]
    total = 0
    for count, (used, entry) in enumerate(sorted(entries, reverse=True), 1):
        total += sum(file.lstat().st_size for file in entry.rglob("*"))
        if (total > MAX_BYTES or count > MAX_ENTRIES) and time.time() - used > IN_USE_SECONDS:
            _remove(entry)


def _remove(entry: Path) -> None:
    # Renamed first, so that nobody finds half an entry.
    with suppress(FileNotFoundError):
        old = entry.rename(entry.with_suffix(f".{os.urandom(4).hex()}"))
        shutil.rmtree(old, ignore_errors=True)
