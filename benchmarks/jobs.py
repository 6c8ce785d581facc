"""Whether a hunt keeps its promises when the machine is busy, and when it is cancelled.

    python benchmarks/jobs.py repeat [PROBLEM ...]    the same seed, idle and then busy
    python benchmarks/jobs.py catch [PROBLEM ...]     five seeds, busy: who is failed
    python benchmarks/jobs.py cancel [PROBLEM ...]    how soon a cancelled hunt returns

They use the solutions and the wrong programs of the tests.
A busy machine has a spinning process for each core.
"""

import argparse
import os
import random
import subprocess
import sys
import threading
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from time import monotonic

import gridjudge
from gridjudge import Source, problems

sys.path.append(str(Path(__file__).parents[1]))

from tests.problems.folders import correct_programs, solution, wrong_programs


def programs(names: list[str], *, correct: bool) -> list[tuple[str, Source]]:
    if correct:
        return [(name, source) for name in names for source in correct_programs(name)]
    return [(name, wrong.source) for name in names for wrong in wrong_programs(name)]


@contextmanager
def busy_machine() -> Iterator[None]:
    with ExitStack() as stack:
        for _ in range(os.cpu_count() or 1):
            spinner = subprocess.Popen([sys.executable, "-c", "while True: pass"])
            stack.enter_context(spinner)
            stack.callback(spinner.kill)
        yield


def repeat(names: list[str]) -> int:
    def found(name: str, source: Source) -> tuple[object, float]:
        start = monotonic()
        report = gridjudge.hunt(name, source, seed=1, no_hint=True)
        return report.counterexample and report.counterexample.input, monotonic() - start

    every, differing = programs(names, correct=False), 0
    for name, source in every:
        idle, idle_seconds = found(name, source)
        with busy_machine():
            busy, busy_seconds = found(name, source)
        differing += (differs := idle is None or idle != busy)
        times = f"idle {idle_seconds:.1f} s, busy {busy_seconds:.1f} s"
        print(f"{name}/{source.name}: {'DIFFERENT' if differs else 'same'}, {times}", flush=True)
    print(f"the same counter-example for {len(every) - differing} of {len(every)} programs")
    return int(differing > 0)


def catch(names: list[str]) -> int:
    """Each wrong program on five seeds, and each correct one on one of them, in turn."""

    def fails(name: str, source: Source, seed: int) -> bool:
        found = threading.Event()

        def end_at_a_failure(event: gridjudge.Event) -> None:
            if event.stage == "shrinking":
                found.set()

        report = gridjudge.hunt(
            name, source, seed=seed, no_hint=True, cancel=found, on_event=end_at_a_failure
        )
        return report.counterexample is not None

    hunts = [(*each, seed, True) for each in programs(names, correct=False) for seed in range(1, 6)]
    hunts += [(*each, 1 + n % 5, False) for n, each in enumerate(programs(names, correct=True))]
    tally = Counter[str]()
    with busy_machine():
        for name, source, seed, is_wrong in hunts:
            failed = fails(name, source, seed)
            word = ("passed", "ACCUSED", "MISSED", "caught")[2 * is_wrong + failed]
            tally[word] += 1
            print(f"{name}/{source.name}, seed {seed}: {word}", flush=True)
    print(", ".join(f"{count} {word}" for word, count in tally.items()))
    return int(any(word.isupper() for word in tally))


def cancel(names: list[str]) -> int:
    """Each hunt is cancelled at a random moment, while another job runs in the same process."""
    rng, delays, end = random.Random(1), [], threading.Event()
    with ThreadPoolExecutor(2) as pool:
        other = solution("ramps", "py")
        bystander = pool.submit(gridjudge.hunt, "ramps", other, seconds=9000, jobs=1, cancel=end)
        try:
            correct = programs(names, correct=True)
            for name, source in correct + programs(names, correct=False):
                event, is_correct = threading.Event(), (name, source) in correct
                job = pool.submit(gridjudge.hunt, name, source, seed=1, cancel=event)
                job.add_done_callback(lambda _, event=event: event.set())
                if event.wait(rng.uniform(0, 6 if is_correct else 2)):
                    continue  # It ended by itself.
                start = monotonic()
                event.set()
                job.result()
                delays.append((monotonic() - start, f"{name}/{source.name}"))
            assert not bystander.done()
        finally:
            end.set()
    print(
        f"{len(delays)} hunts cancelled: median {median(d for d, _ in delays):.2f} s, the slowest"
    )
    for seconds, label in sorted(delays, reverse=True)[:5]:
        print(f"  {seconds:.2f} s  {label}")
    return int(max(delays)[0] > 1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=("repeat", "catch", "cancel"))
    parser.add_argument("problems", nargs="*", default=problems.names())
    arguments = parser.parse_args()
    return {"repeat": repeat, "catch": catch, "cancel": cancel}[arguments.measure](
        arguments.problems
    )


if __name__ == "__main__":
    sys.exit(main())
