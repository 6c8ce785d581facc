"""Reading grids, and the answer, out of whatever a program printed while it was being debugged."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from gridjudge.engine.explain.trace.snapshots import Row, Series, Snapshot

_NUMBER = r"-?\d{1,18}(?:\.\d{1,20})?"
_NUMBERS = re.compile(rf"[\s,|;\[\]{{}}()]*+(?:{_NUMBER}(?:[\s,|;\[\]{{}}()]++|$))++", re.ASCII)
_BRACKETED = re.compile(r"[\[{]([^\[\]{}]*)[\]}]")
_COLOUR_CODES = re.compile(r"\x1b\[[\d;]*m")
_MAX_LINES = 400_000
_MAX_LABELS = 6


class Block(NamedTuple):
    """Rows of one width with nothing between them, under the words that were printed last."""

    label: str
    rows: list[Row]


def printed_series(output: bytes, rows: int, columns: int) -> Iterator[Series]:
    """Each run of snapshots in `output` that could be a grid of this size, padded or not."""
    by_width: dict[int, list[Block]] = defaultdict(list)
    for block in _blocks(output, columns):
        by_width[len(block.rows[0])].append(block)
    for width, blocks in by_width.items():
        if width >= columns:
            heights = {rows, rows + 1, rows + 2, rows + width - columns, width}
        else:
            heights = {rows - 2} if width == columns - 2 else set()
        labels = list(dict.fromkeys(block.label for block in blocks))
        choices = [blocks]
        if 1 < len(labels) <= _MAX_LABELS:
            choices += [[block for block in blocks if block.label == label] for label in labels]
        for height in sorted(heights):
            if height > 0 and (height >= rows or width < columns):
                yield from (Series(s) for c in choices if (s := _snapshots(c, height)))


def answer_in(output: bytes, expected: bytes) -> bytes | None:
    """The last lines of `output` that have the form of the `expected` answer."""
    wanted = expected.split(b"\n")[:-1]
    width = len(wanted[0].split()) if wanted else 0
    found: list[bytes] = []
    for line in reversed(output.split(b"\n")):
        words = line.split()
        if len(words) == width and all(word.removeprefix(b"-").isdigit() for word in words):
            found.append(b" ".join(words) + b"\n")
            if len(found) == len(wanted):
                return b"".join(reversed(found))
    return None


def _blocks(output: bytes, columns: int) -> list[Block]:
    read = cache(partial(_read_line, columns=columns))
    text = _COLOUR_CODES.sub("", output.decode(errors="replace"))
    blocks: list[Block] = []
    label, is_open = "", False
    for line in text.split("\n", _MAX_LINES)[:_MAX_LINES]:
        words, rows = read(line)
        if words and len(rows) != 1:  # Words before a single row only number it.
            label = words
        if len(rows) != 1:
            is_open = False
        for width, alike in groupby(rows, len):
            if not is_open or len(blocks[-1].rows[0]) != width:
                blocks.append(Block(label, []))
            blocks[-1].rows.extend(alike)
            is_open = len(rows) == 1
    return blocks


def _read_line(line: str, columns: int) -> tuple[str, list[Row]]:
    """A line's words without their digits, and its rows of numbers."""
    cut = max(line.rfind(":"), line.rfind("="), line.rfind(">")) + 1
    if "[" in line[cut:]:
        cut = line.index("[", cut)
    words, rest = line[:cut], line[cut:].strip()
    if not _NUMBERS.fullmatch(rest):
        words, rest = line, ""
    words = "".join(filter(str.isalpha, words))
    if rest.isdigit() and columns > 1 and columns <= len(rest) <= columns + 2:
        return words, [tuple(map(int, rest))]
    parts = [part for part in _BRACKETED.findall(rest) if part.strip()] or [rest]
    rows = [tuple(map(_number, re.findall(_NUMBER, part))) for part in parts if part]
    if len(rows) == columns > 1 and all(len(row) == 1 for row in rows):  # As in "[0][4][1]".
        return words, [sum(rows, ())]
    return words, [row for row in rows if row]


def _number(word: str) -> float:
    return float(word) if "." in word else int(word)


def _snapshots(blocks: list[Block], height: int) -> list[Snapshot]:
    if height > 1 and all(len(block.rows) == 1 for block in blocks):  # Blank lines between rows.
        blocks = [Block("", [block.rows[0] for block in blocks])]
    snapshots = []
    for block in blocks:
        spare = len(block.rows) % height
        # A limit or a crash may have cut the last grid short.
        if not spare or (block is blocks[-1] and len(block.rows) > 2 * height):
            starts = range(0, len(block.rows) - spare, height)
            snapshots += [tuple(block.rows[start : start + height]) for start in starts]
    return snapshots
