"""How far an explanation has got. It stands apart so that `judge` need not load the explainer."""

from enum import Enum, auto


class Progress(Enum):
    NOT_ASKED = auto()
    UNDER_WAY = auto()
    COMPLETE = auto()
    OUT_OF_TIME = auto()
    # The same, while an edit that mends the counter-example was being judged.
    OUT_OF_TIME_VERIFYING = auto()
    INTERRUPTED = auto()
