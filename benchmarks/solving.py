"""How fast gridjudge solves, beside accepted-style C++ on the same inputs.

    python benchmarks/solving.py [kernels] [processes] [start-up] [growth]

It needs g++ and a Unix. Times are processor time, user and system, which other work on the machine
disturbs least; nothing measured uses a second thread. Each is the best of several runs, and rivals
take turns. It stops with an error if two answers differ.
"""

import os
import resource
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import numpy as np

import gridjudge
from gridjudge import problems

RIVALS = Path(__file__).resolve().parent / "rivals"
GRIDJUDGE = Path(sysconfig.get_path("scripts")) / "gridjudge"

# A child starts with its parent's peak memory, so a small parent must start the one measured.
PEAK_OF_COMMAND = (
    "import os, sys; child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ);"
    "_, status, usage = os.wait4(child, 0); print(usage.ru_maxrss, file=sys.stderr);"
    "sys.exit(status != 0)"
)


class Input(NamedTuple):
    problem: str
    what: str
    grid: np.ndarray
    numbers: dict[str, int]

    @property
    def label(self) -> str:
        return f"{self.problem} {len(self.grid)}×{len(self.grid)}, {self.what}"

    def save(self) -> Path:
        problem, path = problems.load(self.problem), Path("input")
        path.write_bytes(problem.write(problem.case_from(self.grid, **self.numbers)))
        return path

    def call(self) -> Callable[[], object]:
        solve = import_module(f"gridjudge.problems.{self.problem}").solve
        return lambda: solve(self.grid, *self.numbers.values())


def iceberg(side: int, block: int) -> Input:
    grid = np.zeros((side, side), np.int32)
    start = (side - block) // 2
    grid[start : start + block, start : start + block] = 10
    return Input("iceberg", f"{block}×{block} of 10s", grid, {})


def population(side: int, high: int) -> Input:
    grid = np.random.default_rng(1).integers(0, 101, (side, side), np.int32)
    return Input("population", f"L = 1, R = {high}", grid, {"L": 1, "R": high})


def one_union(side: int) -> Input:
    """Odd and even cells alternate, so all borders open and there is one round at every size."""
    grid = population(side, 100).grid % 100 // 2 * 2 + np.indices((side, side)).sum(axis=0) % 2
    return Input("population", "one round", grid.astype(np.int32), {"L": 1, "R": 100})


def balls(side: int) -> Input:
    cells = np.random.default_rng(1).permutation(side * side).astype(np.int32)
    return Input("balls", "a permutation", cells.reshape(side, side), {})


def ramps(side: int) -> Input:
    """Each height is its row's plus its column's, so every road is one of two passable ones."""
    rng = np.random.default_rng(1)

    def road() -> list[int]:
        heights, height = [], 2
        while len(heights) < side - 18:
            heights += [height] * rng.integers(6, 13)
            height += 1 if height == 0 else -1 if height == 4 else rng.choice((-1, 1))
        return heights + [height] * (side - len(heights))

    grid = (1 + np.add.outer(road(), road())).astype(np.int32)
    return Input("ramps", "L = 3, all passable", grid, {"L": 3})


class Run(NamedTuple):
    seconds: float
    output: bytes
    errors: bytes


def time_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command: list[str | Path], stdin: Path) -> Run:
    with stdin.open("rb") as source, open("output", "w+b") as output:
        start = time_of_children()
        done = subprocess.run(command, stdin=source, stdout=output, stderr=subprocess.PIPE)
        seconds = time_of_children() - start
        if done.returncode:
            sys.exit(f"{command} failed: {done.stderr.decode()}")
        output.seek(0)
        return Run(seconds, output.read(), done.stderr)


def peak_bytes(command: list[str | Path], stdin: Path) -> int:
    report = run([sys.executable, "-S", "-c", PEAK_OF_COMMAND, *command], stdin).errors
    return int(report.split()[-1]) * (1 if sys.platform == "darwin" else 1024)


@cache
def rival(problem: str, side: int) -> Path:
    program = Path(f"{problem}-{side}").absolute()
    flags = ["-O2", "-std=c++17", f"-DSIDE={side}"]
    subprocess.run(["g++", *flags, RIVALS / f"{problem}.cpp", "-o", program], check=True)
    return program


def best_time(call: Callable[[], object], times: int) -> float:
    best = float("inf")
    for _ in range(times):
        start = time.thread_time()
        call()
        best = min(best, time.thread_time() - start)
    return best


def require_agreement(given: Input, ours: object, theirs: bytes) -> None:
    if not np.array_equal(np.ravel(ours), np.fromstring(theirs, np.int64, sep=" ")):
        sys.exit(f"The answers differ: {given.label}")


def show(label: str, *figures: str) -> None:
    print(f"{label:<46}" + "".join(f"{figure:>13}" for figure in figures), flush=True)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{2 if seconds < 0.1 else 0}f} ms"


def kernels() -> None:
    show("One library call; C++ compute time alone", "C++", "gridjudge", "faster by", "target")
    for given, target in (
        (iceberg(300, 100), 300),
        (population(500, 12), 50),
        (population(500, 100), 2),
        (balls(2000), 4),
        (ramps(2000), 4),
    ):
        path, call = given.save(), given.call()
        theirs = ours = float("inf")
        for _ in range(4):
            rival_run = run([rival(given.problem, len(given.grid))], path)
            theirs = min(theirs, float(rival_run.errors))
            ours = min(ours, best_time(call, 3))
        require_agreement(given, call(), rival_run.output)
        show(given.label, ms(theirs), ms(ours), f"{theirs / ours:.1f}×", f"{target}×")


def processes() -> None:
    show("Whole process, file to file", "C++", "gridjudge", "faster by", "target", "peak MB")
    for given, target in ((balls(2000), 8), (ramps(2000), 5)):
        path = given.save()
        commands = [rival(given.problem, len(given.grid))], [GRIDJUDGE, "solve", given.problem]
        turns = [[run(command, path) for command in commands] for _ in range(6)]
        theirs, ours = map(min, zip(*turns, strict=True))
        if ours.output != theirs.output:
            sys.exit(f"The answers differ: {given.label}")
        peaks = " : ".join(f"{peak_bytes(command, path) / 1e6:.0f}" for command in commands)
        ratio = f"{theirs.seconds / ours.seconds:.1f}×"
        show(given.label, ms(theirs.seconds), ms(ours.seconds), ratio, f"{target}×", peaks)


def start_up() -> None:
    show("A tiny input", "python -c", "gridjudge", "slower by", "target")
    for given in (iceberg(5, 3), population(3, 50), balls(3), ramps(3)):
        path = given.save()
        commands = [sys.executable, "-c", "pass"], [GRIDJUDGE, "solve", given.problem]
        turns = [[run(command, path) for command in commands] for _ in range(20)]
        bare, ours = map(min, zip(*turns, strict=True))
        require_agreement(given, given.call()(), ours.output)
        ratio = f"{ours.seconds / bare.seconds:.2f}×"
        show(f"solve {given.problem}", ms(bare.seconds), ms(ours.seconds), ratio, "3×")


def growth() -> None:
    show("Growth, for each cell", "call", "process", "peak memory")
    for make in (
        lambda side: iceberg(side, side - 2),
        one_union,
        balls,
        ramps,
    ):
        for given in map(make, (1000, 3000, 3163)):
            path, cells = given.save(), given.grid.size
            command = [GRIDJUDGE, "solve", given.problem]
            call = best_time(given.call(), 2)
            whole = min(run(command, path) for _ in range(2))
            require_agreement(given, given.call()(), whole.output)
            times = (f"{seconds / cells * 1e9:.1f} ns" for seconds in (call, whole.seconds))
            show(given.label, *times, f"{peak_bytes(command, path) / cells:.1f} B")


PARTS = {"kernels": kernels, "processes": processes, "start-up": start_up, "growth": growth}


def main() -> None:
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(__doc__)
    print(f"gridjudge {gridjudge.__version__}, {gridjudge.BACKEND} kernels")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for part in sys.argv[1:] or PARTS:
            print()
            PARTS[part]()


if __name__ == "__main__":
    main()
