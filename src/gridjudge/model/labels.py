"""The real test's output: answer k starts with the label `#k `.

A line break may stand for that space, and an answer of one number a line may be on one line.
"""

import re
from collections.abc import Iterable, Iterator

from gridjudge.model.testcase import trimmed_lines

_AFTER_NUMBER = rb"(?:[ \t\r]*(?:\n|\Z)| )"
_LABEL = re.compile(rb"(?m)^#(\d+)" + _AFTER_NUMBER)
# What people write for a label, anywhere in a line.
_ANY_LABEL = re.compile(rb"(?i)(?:case ?|test ?){0,2}# ?\d+ ?[:.]?")
_NUMBERS_IN_A_LINE = re.compile(rb"-?\d+(?: -?\d+)+")


def labelled(answers: Iterable[bytes]) -> bytes:
    return b"".join(b"#%d %b" % (k, answer or b"\n") for k, answer in enumerate(answers, 1))


def answers_in(output: bytes) -> list[bytes] | None:
    """None unless it starts with a label, and its labels count up from 1."""
    before, *parts = _LABEL.split(output)
    is_counting = all(number == b"%d" % k for k, number in enumerate(parts[::2], 1))
    return parts[1::2] if parts and is_counting and not before else None


def find_label(output: bytes, number: int) -> re.Match[bytes] | None:
    return re.search(rb"(?m)^#%d%b" % (number, _AFTER_NUMBER), output)


def words_without_labels(output: bytes) -> list[bytes]:
    return _ANY_LABEL.sub(b" ", output).split()


def is_right(expected: bytes, output: bytes) -> bool:
    wanted, given = answers_in(expected) or [], answers_in(output) or []
    return len(given) == len(wanted) and all(
        trimmed_lines(in_lines_like(right, answer)) == trimmed_lines(right)
        for right, answer in zip(wanted, given, strict=True)
    )


def in_lines_like(right: bytes, answer: bytes) -> bytes:
    """A line of numbers as one number a line, if that is how the `right` answer has them."""
    return answer.rstrip().replace(b" ", b"\n") + b"\n" if _is_flattened(right, answer) else answer


def laid_out_like(expected: bytes, output: bytes) -> bytes:
    """The right output with its line breaks where this output has chosen to put them."""

    def pieces() -> Iterator[bytes]:
        labels = list(_LABEL.finditer(output))
        ends = [label.start() for label in labels[1:]] + [len(output)]
        breaks = is_flat = False
        for k, right in enumerate(answers_in(expected) or [], 1):
            blanks = 0
            if k <= len(labels) and (given := output[labels[k - 1].end() : ends[k - 1]]):
                blanks = given[len(given.rstrip()) :].count(b"\n") - bool(given.strip())
                if given.strip():
                    breaks, is_flat = b"\n" in labels[k - 1][0], _is_flattened(right, given)
            answer = b" ".join(right.split()) + b"\n" if is_flat and _is_column(right) else right
            label = b"#%d\n" % k if breaks or not right else b"#%d " % k
            yield label + (answer if right else b"") + b"\n" * blanks

    restyled = b"".join(pieces())
    return expected if trimmed_lines(restyled) == trimmed_lines(expected) else restyled


def _is_flattened(right: bytes, answer: bytes) -> bool:
    return _is_column(right) and bool(_NUMBERS_IN_A_LINE.fullmatch(answer.rstrip()))


def _is_column(answer: bytes) -> bool:
    return b" " not in answer
