"""C and C++ headers: a snapshot of the user's own, and a stand-in for `bits/stdc++.h`."""

import codecs
import os
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from gridjudge.run.source import read_program

_INCLUDE = re.compile(
    rb'(^[ \t]*#[ \t]*include|\b__has_include[ \t]*\()[ \t]*([<"])([^">\n\0]+)[">]', re.MULTILINE
)
_STANDARD_HEADERS = """
    algorithm array bit bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio
    cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory
    numeric optional queue random ranges regex set sstream stack string string_view tuple
    type_traits unordered_map unordered_set utility valarray variant vector
"""


def with_own_headers(
    name: str, code: bytes, folder: Path | None, includes: Sequence[Path]
) -> dict[str, bytes]:
    """The source, and a copy of each header outside the system's that it includes at any depth.

    Every `#include` of such a header is pointed at its copy, so the compiler never reads the
    original. The copy's first line is a `#line`, so messages still name the original.
    """
    beside_source = [folder] if folder else []
    copies: dict[Path, str] = {}
    unread: list[Path] = []

    def redirect(beside: list[Path], include: re.Match[bytes]) -> bytes:
        directive, bracket, wanted = include.groups()
        folders = [*beside, *beside_source, *includes] if bracket == b'"' else includes
        candidates = (place / wanted.decode(errors="replace") for place in folders)
        header = next((path.resolve() for path in candidates if os.path.isfile(path)), None)
        if header is None:
            return include[0]
        if header not in copies:
            copies[header] = f"{len(copies)}-{header.name}"
            unread.append(header)
        return b'%s "%s"' % (directive, os.fsencode(copies[header]))

    files = {name: _INCLUDE.sub(partial(redirect, []), code)}
    while unread:
        header = unread.pop()
        content = read_program(header).removeprefix(codecs.BOM_UTF8)
        origin = b'#line 1 "%s"\n' % re.sub(rb'["\\]', rb"\\\g<0>", bytes(header))
        files[copies[header]] = origin + _INCLUDE.sub(partial(redirect, [header.parent]), content)
    return files


def stand_in_for_stdcpp() -> dict[str, bytes]:
    """A `bits/stdc++.h` for compilers that have none, such as Apple's."""
    guarded = "#if __has_include(<{0}>)\n#include <{0}>\n#endif\n"
    return {"bits/stdc++.h": "".join(map(guarded.format, _STANDARD_HEADERS.split())).encode()}
