"""Both backends: which one runs, that they agree at the edges of the reach, and Ctrl-C."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import gridjudge

PACKAGE = Path(gridjudge.__file__).parent
KERNELS = sorted(
    ".".join(types.relative_to(PACKAGE.parent).with_suffix("").parts)
    for types in PACKAGE.rglob("*.pxd")
)
REPORT = f"""
import importlib, gridjudge
sources = {{importlib.import_module(name).__file__.endswith(".py") for name in {KERNELS}}}
print(gridjudge.BACKEND, *sources)
"""


def python(*arguments, **variables):
    environment = {k: v for k, v in os.environ.items() if k != "GRIDJUDGE_BACKEND"} | variables
    done = subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def test_the_backend_says_how_every_kernel_runs():
    built = ["compiled False"] if os.environ.get("CI") else ["compiled False", "interpreted True"]
    assert python("-c", REPORT) in built


def test_the_variable_forces_the_interpreter():
    assert python("-c", REPORT, GRIDJUDGE_BACKEND="interpreted") == "interpreted True"


def test_without_extensions_or_cython_the_sources_run(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "gridjudge", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    assert python("-S", "-c", REPORT, PYTHONPATH=str(tmp_path)) == "interpreted True"


@pytest.mark.slow
def test_the_interpreted_kernels_pass_the_tests_of_rules_reach_and_reading():
    tests = Path(__file__).parent
    files = [*map(str, tests.glob("problems/*/test_kernel.py")), str(tests / "grid/test_digits.py")]
    chosen = "reach or follows_the_rules or stray_byte or round_trip or out_of_range"
    options = ["-q", "-p", "no:cacheprovider", "-k", chosen]
    assert "passed" in python("-m", "pytest", *options, *files, GRIDJUDGE_BACKEND="interpreted")


# The handler raises only when it runs inside a kernel. One that never let it run would finish,
# and one that swallowed the exception would too: either way nothing is printed for it.
INTERRUPTED = """
import signal, traceback, numpy as np
from gridjudge.problems import balls, iceberg, population, ramps

def interrupt(number, frame):
    is_pause = frame.f_code.co_name in ("allow_interrupt", "report_progress", "work")
    if is_pause or frame.f_code.co_filename.endswith("kernel.py"):
        signal.setitimer(signal.ITIMER_REAL, 0)
        raise KeyboardInterrupt

signal.signal(signal.SIGALRM, interrupt)
grid = np.arange(1500 * 1500, dtype=np.int32).reshape(1500, 1500)
ice = np.pad(np.full((1500, 1500), 9, np.int32), 1)
for problem, arguments in [
    (balls, [grid]), (iceberg, [ice]), (population, [grid, 1, 10**6]), (ramps, [grid, 2])
]:
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.0002, 0.0002)
        for _ in range(20):
            problem.solve(*arguments)
    except KeyboardInterrupt as stop:
        print(any("kernel" in frame.filename for frame in traceback.extract_tb(stop.__traceback__)))
signal.setitimer(signal.ITIMER_REAL, 0)
"""


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
def test_an_interrupt_stops_each_kernel_midway():
    assert python("-c", INTERRUPTED).split() == ["True"] * 4
