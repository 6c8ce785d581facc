"""Runs the Python source that comes before the input, for at most so many lines.

Standard input starts with the number of lines and the source's length, each in twelve characters.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

FILE, OUT_OF_STEPS_CODE, MAX_KEPT = "<variant>", 77, 500


def compiled(source: bytes) -> CodeType:
    """A warm host runs this script afresh each time, so what should last is kept in `os`."""
    kept: dict[bytes, CodeType] = vars(os).setdefault("gridjudge_variants", {})
    if source not in kept:
        if len(kept) == MAX_KEPT:
            kept.clear()
        kept[source] = compile(source, FILE, "exec", dont_inherit=True)
    return kept[source]


def main() -> None:
    steps, length = map(int, os.read(0, 24).split())

    def count(*_: object) -> Any:
        nonlocal steps
        steps -= 1
        if steps < 0:
            os._exit(OUT_OF_STEPS_CODE)
        return count

    def on_call(frame: FrameType, *_: object) -> Any:
        return count if frame.f_code.co_filename == FILE else None

    try:
        code = compiled(os.read(0, length))
        sys.settrace(on_call)
        exec(code, {"__name__": "__main__"})
    except Exception:
        sys.exit(1)  # A traceback would take longer than the run.
    finally:
        sys.settrace(None)


if __name__ == "__main__":
    main()
