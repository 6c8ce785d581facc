"""Reading grids, and the answer, out of whatever a program printed while it was being debugged."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import groupby, product
from typing import NamedTuple

from gridjudge.engine.explain.trace.snapshots import Place, RightRun, Sightings, paced
from gridjudge.engine.explain.trace.witness import MAX_PADDING
from gridjudge.model.problem import Problem
from gridjudge.model.story import Tracking
from gridjudge.model.testcase import Test
from gridjudge.run import Outcome, Status
from gridjudge.run.tracing import Row, Snapshot

_NUMBER = r"-?\d{1,18}(?:\.\d{1,20})?"
_NUMBERS = re.compile(rf"[\s,|;\[\]{{}}()]*+(?:{_NUMBER}(?:[\s,|;\[\]{{}}()]++|$))++", re.ASCII)
_BRACKETED = re.compile(r"[\[{]([^\[\]{}]*)[\]}]")
_COLOUR_CODES = re.compile(r"\x1b\[[\d;]*m")
_MAX_LINES = 50_000
_MAX_LABELS = 6
# So many arrays, or stages of a step, may be printed in turn.
_MAX_PERIOD = 3


class Block(NamedTuple):
    """Rows of one width with nothing between them, under the words that were printed last."""

    label: str
    rows: list[Row]


def printed_sightings(outputs: Sequence[bytes], right: RightRun, tracking: Tracking) -> Sightings:
    """The grids in a run's `outputs`, by a form of printing that is the same for any input."""
    start, found = right.grids[0], {}
    for stream, output in enumerate(outputs):
        for form, snapshots in printed_series(output, len(start), len(start[0])):
            if len(snapshots[0]) < len(start):
                snapshots = [_with_border(inside, start) for inside in snapshots]
            for period in range(1, _MAX_PERIOD + 1):
                for phase in range(period):
                    place = Place(form=(stream, *form, period, phase))
                    found[place] = paced([None, *snapshots[phase::period]], tracking)
    return found


def printed_series(
    output: bytes, rows: int, columns: int
) -> Iterator[tuple[tuple[object, ...], list[Snapshot]]]:
    """Each run of snapshots in `output` that could be a grid of this size, padded or not, with
    what sets it apart: its label and its padding.
    """
    by_width: dict[int, list[Block]] = defaultdict(list)
    for block in _blocks(output, columns):
        by_width[len(block.rows[0])].append(block)
    for width, blocks in by_width.items():
        heights = {"the inside": rows - 2} if width == columns - 2 else {}
        if width >= columns:
            heights = {f"{more} more": rows + more for more in range(2 * MAX_PADDING + 1)}
            heights["square"] = width if width >= rows else 0
        choices: dict[str | None, list[Block]] = {None: blocks}
        if len(labels := dict.fromkeys(block.label for block in blocks)) <= _MAX_LABELS:
            choices |= {label: [b for b in blocks if b.label == label] for label in labels}
        for (shape, height), (label, chosen) in product(heights.items(), choices.items()):
            if height > 0 and (snapshots := _snapshots(chosen, height)):
                yield (label, shape, min(width - columns, 2 * MAX_PADDING + 1)), snapshots


def _with_border(inside: Snapshot, start: Snapshot) -> Snapshot:
    middle = ((border[0], *row, border[-1]) for border, row in zip(start[1:], inside, strict=False))
    return (start[0], *middle, start[-1])


def answer_of(problem: Problem, test: Test, size: tuple[int, int], outcome: Outcome) -> bytes:
    """The program's answer. If standard output has debugging lines too, they are set aside."""
    output = outcome.stdout
    if outcome.status is not Status.OK or problem.accepts(test, output):
        return output
    answer = _answer_in(output, test.expected)
    # Further lines like the answer's own, and nothing else, are part of a wrong answer.
    is_debugging = re.search(rb"[^\s\d-]", output) or any(printed_series(output, *size))
    return answer if answer is not None and is_debugging else output


def has_right_numbers(test: Test, outcome: Outcome) -> bool:
    """Whether the program worked out the right answer, however it printed it."""
    wanted = test.expected.split()
    numbers = re.findall(rb"-?\d+", outcome.stdout[-2 * len(test.expected) - 200 :])
    answer = _answer_in(outcome.stdout, test.expected) or b""
    return outcome.status is Status.OK and wanted in (numbers[-len(wanted) :], answer.split())


def debugging_outputs(test: Test, outcome: Outcome) -> tuple[bytes, bytes]:
    """Standard error, and standard output without an answer at its end."""
    answer = _answer_in(outcome.stdout, test.expected) if outcome.status is Status.OK else None
    return outcome.stderr, outcome.stdout.rstrip().removesuffix((answer or b"").rstrip())


def _answer_in(output: bytes, expected: bytes) -> bytes | None:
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
