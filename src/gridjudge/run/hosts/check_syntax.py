"""Python's compile step: report a syntax error as the interpreter would, and run nothing."""

import sys

if __name__ == "__main__":
    with open(sys.argv[1], "rb") as file:
        source = file.read()
    try:
        compile(source, sys.argv[1], "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
