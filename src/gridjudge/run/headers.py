"""C and C++ headers: the user's own, which belong in a build's key, and `bits/stdc++.h`."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path

from gridjudge.run.source import read_program

_INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*([<"])([^">\n\0]+)', re.MULTILINE)
_STANDARD_HEADERS = """
    algorithm array bit bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio
    cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory
    numeric optional queue random ranges regex set sstream stack string string_view tuple
    type_traits unordered_map unordered_set utility valarray variant vector
"""


def local_headers(text: bytes, beside: Path, includes: Sequence[Path]) -> dict[Path, bytes]:
    """Every header outside the system's that the text includes, directly or not."""
    found: dict[Path, bytes] = {}
    waiting = [(text, beside)]
    while waiting:
        content, folder = waiting.pop()
        for bracket, name in _INCLUDE.findall(content):
            folders = [folder, beside, *includes] if bracket == b'"' else includes
            candidates = (place / name.decode(errors="replace") for place in folders)
            header = next((path.resolve() for path in candidates if os.path.isfile(path)), None)
            if header and header not in found:
                found[header] = read_program(header)
                waiting.append((found[header], header.parent))
    return found


def stand_in_for_stdcpp() -> dict[str, bytes]:
    """A `bits/stdc++.h` for compilers that have none, such as Apple's."""
    guarded = "#if __has_include(<{0}>)\n#include <{0}>\n#endif\n"
    return {"bits/stdc++.h": "".join(map(guarded.format, _STANDARD_HEADERS.split())).encode()}
