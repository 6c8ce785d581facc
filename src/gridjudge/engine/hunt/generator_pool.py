"""Generating a built-in problem's tests in other processes.

A warm runner gets through inputs as fast as one interpreter can make them, so threads that share
one would leave further cores idle. A generator ends when its input closes, whatever ended the hunt.
"""

import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from gridjudge import problems
from gridjudge.model.multi_case import multi_case_of
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.run.cancellation import wait_until
from gridjudge.run.pool import Pool
from gridjudge.run.system import readable

# With -I neither the user's folder nor their PYTHON* variables decide what is imported.
_START = f"import sys; sys.path.append(sys.argv[1]); from {__name__} import serve; serve()"


class GeneratorPool:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._processes = Pool(_GeneratorProcess)

    def draw(self, seed: int, batch: int, *, large: bool = False) -> list[Test]:
        """What `Problem.draw` gives. If the process is lost, the batch is made in this one."""
        with suppress(OSError, EOFError, pickle.UnpicklingError), self._processes.borrow() as other:
            return other.draw(self._problem.name, self._problem.is_multi_case, seed, batch, large)
        return self._problem.draw(seed, batch, large=large)

    def close(self) -> None:
        self._processes.close()


class _GeneratorProcess:
    def __init__(self) -> None:
        command = [sys.executable, "-I", "-c", _START, str(Path(problems.__file__).parents[2])]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
        )

    def draw(self, *arguments: object) -> list[Test]:
        assert self._process.stdin and self._process.stdout
        pickle.dump(arguments, self._process.stdin)
        self._process.stdin.flush()
        wait_until(partial(readable, self._process.stdout.fileno()))
        tests: list[Test] = pickle.load(self._process.stdout)
        return tests

    def close(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError):
        while True:
            name, is_multi_case, seed, batch, large = pickle.load(sys.stdin.buffer)
            problem = multi_case_of(problems.load(name)) if is_multi_case else problems.load(name)
            pickle.dump(problem.draw(seed, batch, large=large), sys.stdout.buffer)
            sys.stdout.buffer.flush()
