"""Making a built-in problem's tests in other processes.

A warm runner gets through inputs as fast as one interpreter can make them, so threads that share
one would leave further cores idle. A supplier ends when its input closes, whatever ended the hunt.
"""

import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from gridjudge import problems
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.testcase import Test

# With -I neither the user's folder nor their PYTHON* variables decide what is imported.
_START = f"import sys; sys.path.append(sys.argv[1]); from {__name__} import serve; serve()"


class Suppliers:
    """Keeps a process for each thread that asks."""

    def __init__(self, problem: GridProblem) -> None:
        self._problem = problem
        self._idle: list[subprocess.Popen[bytes]] = []

    def draw(self, seed: int, batch: int, *, large: bool = False) -> list[Test]:
        try:
            supplier = self._idle.pop()
        except IndexError:
            command = [sys.executable, "-I", "-c", _START, str(Path(__file__).parents[2])]
            pipe = subprocess.PIPE
            supplier = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        assert supplier.stdin and supplier.stdout
        try:
            pickle.dump((self._problem.name, seed, batch, large), supplier.stdin)
            supplier.stdin.flush()
            tests: list[Test] = pickle.load(supplier.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            _end(supplier)
            return self._problem.draw(seed, batch, large=large)
        self._idle.append(supplier)
        return tests

    def close(self) -> None:
        while self._idle:
            _end(self._idle.pop())


def _end(supplier: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), supplier:
        supplier.kill()


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError):
        while True:
            name, seed, batch, large = pickle.load(sys.stdin.buffer)
            pickle.dump(problems.load(name).draw(seed, batch, large=large), sys.stdout.buffer)
            sys.stdout.buffer.flush()
