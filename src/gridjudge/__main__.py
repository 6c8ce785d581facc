"""The `gridjudge` script, and `python -m gridjudge`."""

import gc
import sys


def script() -> int:
    # Collecting garbage among freshly imported modules, and again at exit, finds none, and takes
    # a tenth of a short command's time.
    gc.set_threshold(20_000)
    from gridjudge.cli import main

    try:
        return main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    sys.exit(script())
