"""The launcher for Windows, for machines without a C compiler, and for building our own tools.

It takes the arguments of `launcher.c` and does the same work. On Unix a program's peak memory
then never reads lower than this interpreter's own, some 10 MB.
"""

from __future__ import annotations

import os
import sys
import time

if __package__:
    from . import wire

    if sys.platform == "win32":
        from .process_tree_windows import ProcessTree, prepare
    else:
        from .process_tree_unix import ProcessTree, prepare
else:
    wire = __import__("wire")
    _system = __import__("process_tree_windows" if sys.platform == "win32" else "process_tree_unix")
    ProcessTree, prepare = _system.ProcessTree, _system.prepare  # type: ignore[misc]

POLL_SECONDS = 0.005
GUARD_POLL_SECONDS = 0.1


def serve(folder: str, directory: str, command: list[str]) -> None:
    streams = [wire.Stream(folder) for _ in range(3)]
    results = wire.open_results(folder)
    try:
        while os.write(1, wire.NOTIFY) and os.read(0, 1):
            limits, requests = wire.read_batch(folder)
            for arguments, data in requests:
                streams[0].fill(data)
                passed = run(command + arguments, directory, streams, results, limits)
                empty_folder(os.path.join(folder, "work"))
                if not passed:
                    break
    finally:  # Windows deletes no file that is open.
        for fd in (results, *(stream.fd for stream in streams)):
            os.close(fd)


def run(
    command: list[str], directory: str, streams: list[wire.Stream], results: int, limits: list[int]
) -> bool:
    """Run one request and report its result. Returns whether the batch goes on."""
    cpu, wall, memory, output = limits
    start = time.monotonic()
    try:
        tree = ProcessTree(command, directory, [stream.fd for stream in streams], output)
    except OSError as error:
        why = wire.CANNOT_START + str(error.strerror).encode()
        wire.write_all(results, wire.RESULT.pack(127, 0, 0, 0, 0, 0, len(why)) + why)
        return False
    timed_out, peak = False, 0
    try:
        while not tree.wait(POLL_SECONDS):
            used, queued, resident = tree.usage()
            peak = max(peak, resident)
            timed_out = used > cpu or (time.monotonic() - start) * 1e6 - queued > wall
            if timed_out or peak > memory or any(s.size() > output for s in streams[1:]):
                break
    finally:
        code, used, final_peak = tree.end()
    elapsed, peak = int((time.monotonic() - start) * 1e6), max(peak, final_peak)
    sizes = wire.output_sizes(streams, output)
    wire.report(results, [code, timed_out, used, elapsed, peak], streams, sizes)
    return not (code or timed_out or used > cpu or peak > memory or max(sizes) > output)


def guard(directory: str, command: list[str]) -> None:
    tree = ProcessTree(command, directory, [0, 1, 2], None)
    try:
        while not tree.wait(GUARD_POLL_SECONDS):
            pass
    finally:
        tree.end()


def empty_folder(folder: str) -> None:
    for entry in os.scandir(folder):
        try:
            if entry.is_dir(follow_symlinks=False):
                empty_folder(entry.path)
                os.rmdir(entry.path)
            else:
                os.unlink(entry.path)
        except OSError:
            continue


def main(mode: str, folder: str, directory: str, *command: str) -> None:
    try:
        prepare()
        if mode == "serve":
            serve(folder, directory, list(command))
        else:
            guard(directory, list(command))
    finally:
        empty_folder(folder)
        os.rmdir(folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
