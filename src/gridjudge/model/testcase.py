"""An input with its right answer."""

from typing import NamedTuple


class Test(NamedTuple):
    """A `heavy` test is too much for an ordinary correct solution under CPython."""

    input: bytes
    expected: bytes
    name: str = ""
    heavy: bool = False
    # Some outside problems give a program arguments, or a folder of files to find around it.
    arguments: tuple[str, ...] = ()
    files: str = ""


def trimmed_lines(output: bytes) -> list[bytes]:
    """An output as a judge compares it: without spaces at line ends or blank last lines."""
    return [line.rstrip() for line in output.rstrip().split(b"\n")]
