"""The `gridjudge` script, and `python -m gridjudge`."""

import gc
import sys


def script() -> int:
    # Collecting garbage among freshly imported modules, and again at exit, finds none, and takes
    # a tenth of a short command's time. A large replay makes millions of tuples and no cycles.
    gc.set_threshold(200_000)
    from gridjudge.cli import main

    try:
        return main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    sys.exit(script())
