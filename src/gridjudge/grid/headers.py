"""A header as people write it down, `4x7` or `N=4 M=7`, turned into its numbers."""

import re

from gridjudge.grid.layout import Layout, Line, Role

# Every header starts within so many bytes, under any title.
_HEAD = 1024
_SIZE = re.compile(r"(\d+)\s*[xX×*]\s*(\d+)((?:[\s,;]+\d+)*)")
_NAMED = re.compile(r"[\s,;]*([A-Za-z]+)\s*[=:]\s*(-?\d+)")


def with_plain_header(text: bytes, layout: Layout) -> bytes:
    lines = text[:_HEAD].decode(errors="ignore").split("\n")[:-1]
    headers = [part for part in layout.parts if isinstance(part, Line)]
    plain = [_plain(line, lines[index + 1 :], headers) for index, line in enumerate(lines)]
    if plain == lines:
        return text
    return "\n".join(plain).encode() + text[text.rfind(b"\n", 0, _HEAD) :]


def _plain(line: str, following: list[str], headers: list[Line]) -> str:
    written = line.strip(' \t\f,;"')
    values = _by_size(written, headers[0]) or _by_name(written, headers)
    # Above a line with the same numbers, it is only a title.
    below = re.findall(r"-?\d+", next(filter(str.strip, following), ""))
    return " ".join(values) if values and sorted(values) != sorted(below) else line


def _by_size(line: str, header: Line) -> list[str]:
    if not (size := _SIZE.fullmatch(line)):
        return []
    values = [size[1], size[2], *re.findall(r"\d+", size[3])]
    if header.numbers[0].role is Role.SIDE and values.pop(0) != values[0]:
        return []
    return values if len(values) == len(header.numbers) else []


def _by_name(line: str, headers: list[Line]) -> list[str]:
    """The names say which number is which, so they may come in any order."""
    if _NAMED.sub("", line):
        return []
    given = [(name.lower(), value) for name, value in _NAMED.findall(line)]
    for header in headers:
        names = [number.name.lower() for number in header.numbers]
        if sorted(names) == sorted(name for name, _ in given):
            return list(map(dict(given).__getitem__, names))
    return []
