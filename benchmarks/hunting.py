"""How many different inputs a hunt tries a second, beside a loop that starts a process for each.

    python benchmarks/hunting.py [--seconds S] [--soak]

Both run a correct solution of one problem. The loop gets small inputs that were made beforehand;
the hunt makes and answers its own, the largest too.
`--soak` instead hunts for five minutes, and prints the memory in use as it goes.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path
from time import monotonic, sleep

import psutil

from gridjudge import problems
from gridjudge.run import build

PROBLEM = "iceberg"
PROGRAMS = Path(__file__).parents[1] / "tests" / "problems" / PROBLEM / "programs"
SOLUTIONS = [PROGRAMS / f"correct.{extension}" for extension in ("py", "js", "java", "cpp")]
# Node reads this file at every start, which would flatter the hunt.
PLAIN = {name: value for name, value in os.environ.items() if name != "NODE_EXTRA_CA_CERTS"}


def hunt_command(source: Path, seconds: float, *options: str) -> list[str]:
    words = [
        "hunt",
        PROBLEM,
        str(source),
        "--json",
        "--no-hint",
        "--seed",
        "1",
        "--seconds",
        str(seconds),
    ]
    return [sys.executable, "-m", "gridjudge", *words, *options]


def hunt_rate(source: Path, seconds: float, jobs: int) -> float:
    """Inputs for each second that the whole command took, held to as many cores as it has jobs."""
    start = monotonic()
    with psutil.Popen(
        hunt_command(source, seconds, f"--jobs={jobs}"), stdout=subprocess.PIPE
    ) as hunt:
        hunt.cpu_affinity(hunt.cpu_affinity()[:jobs])
        report = json.loads(hunt.stdout.read())
    assert report["verdict"] == "AC", report
    return report["cases_run"] / (monotonic() - start)


def loop_rate(source: Path, seconds: float) -> float:
    command = build(source).command
    inputs = cycle(test.input for test in problems.load(PROBLEM).draw(1, 3))
    start, runs = monotonic(), 0
    while monotonic() < start + seconds:
        subprocess.run(command, input=next(inputs), capture_output=True, check=True, env=PLAIN)
        runs += 1
    return runs / (monotonic() - start)


def compare_rates(seconds: float) -> None:
    print("language  loop/s  1 core/s  against loop  2 cores/s  against 1 core")
    for source in SOLUTIONS:
        loop = loop_rate(source, seconds / 3)
        one, two = (hunt_rate(source, seconds, jobs) for jobs in (1, 2))
        figures = f"{loop:7.0f} {one:9.0f} {one / loop:12.1f}× {two:10.0f} {two / one:14.2f}×"
        print(f"{source.suffix[1:]:8} {figures}", flush=True)


def compare_builds() -> None:
    """Each build is a process of its own, as it is for a user."""
    solution = "#include <bits/stdc++.h>\n" + (PROGRAMS / "correct.cpp").read_text(encoding="utf-8")
    timed = (
        "import sys, time, pathlib, gridjudge.run as run; start = time.monotonic();"
        "run.build(pathlib.Path(sys.argv[1])); print(time.monotonic() - start)"
    )
    with tempfile.TemporaryDirectory() as scratch:
        source, cache = Path(scratch, "main.cpp"), PLAIN | {"GRIDJUDGE_CACHE_DIR": scratch}
        times = []
        for count in range(3):
            source.write_text(f"{solution}// {count}\n", encoding="utf-8")
            command = [sys.executable, "-c", timed, str(source)]
            times.append(float(subprocess.check_output(command, env=cache)))
        start = monotonic()
        subprocess.run(["g++", "-O2", "-std=gnu++17", source, "-o", f"{scratch}/a"], check=True)
        plain = monotonic() - start
    later = min(times[1:])
    print(f"bits/stdc++.h: g++ alone {plain:.2f} s, first file {times[0]:.2f} s, ", end="")
    print(f"later files {later:.2f} s ({plain / later:.1f}× faster than g++ alone)")


def soak() -> None:
    with psutil.Popen(hunt_command(SOLUTIONS[0], 300), stdout=subprocess.PIPE) as hunt:
        for minute in range(1, 6):
            peak = 0
            for _ in range(59):
                sleep(1)
                peak = max(peak, hunt.memory_info().rss)
            print(f"minute {minute}: at most {peak / 2**20:.1f} MB", flush=True)
        print(json.loads(hunt.stdout.read())["cases_run"], "inputs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--soak", action="store_true")
    arguments = parser.parse_args()
    if arguments.soak:
        soak()
    else:
        compare_rates(arguments.seconds)
        compare_builds()


if __name__ == "__main__":
    main()
