"""Noticing that a build was damaged. Its seal is a file that describes all its other files."""

import json
import os
import stat
import zlib
from functools import lru_cache
from pathlib import Path

from gridjudge.run.outcome import MEGABYTE

SEAL = "gridjudge-seal.json"
# Reading a precompiled header would cost much of what it saves, so its times stand in for it.
MAX_READ_BYTES = 32 * MEGABYTE


def seal(folder: Path) -> None:
    names = [str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()]
    described = {name: _description(os.path.join(folder, name)) for name in names}
    (folder / SEAL).write_bytes(json.dumps(described).encode())


def sealed_at(folder: Path) -> int | None:
    """When the folder was sealed, or None if a file of it has since been lost or changed."""
    try:
        with open(os.path.join(folder, SEAL), "rb") as file:
            described, when = json.load(file), os.fstat(file.fileno()).st_mtime_ns
        found = {name: _description(os.path.join(folder, name)) for name in described}
    except (OSError, ValueError, TypeError):
        return None
    return when if found and found == described else None


def _description(path: str) -> list[int]:
    file = os.stat(path)
    times = file.st_mtime_ns, file.st_ctime_ns
    content = times if file.st_size > MAX_READ_BYTES else [_checksum(path, *times)]
    return [file.st_size, file.st_mode & stat.S_IRWXU, *content]


@lru_cache(maxsize=1024)
def _checksum(path: str, *times: int) -> int:
    """The file is read again only when its times have changed."""
    return zlib.crc32(Path(path).read_bytes())
