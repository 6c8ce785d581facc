"""One line of an explanation, as it is shown."""

from typing import NamedTuple

from gridjudge.text import Text


class Clue(NamedTuple):
    label: Text
    text: Text
    # The lines of the program that it is about, with their numbers.
    source: tuple[tuple[int, str], ...] = ()
    # A repair, which is shown only on request.
    diff: str = ""
