"""How often a hunt says why, on programs that are kept as FOLDER/PROBLEM/FILE.

    python benchmarks/explaining.py wrong FOLDER      what each wrong program is told
    python benchmarks/explaining.py mutants FOLDER    repairs of one-token changes to correct ones
    python benchmarks/explaining.py correct FOLDER    whether a correct one is ever blamed

Whether a sentence is true, and a repair is at the fault, can be told only by reading: `wrong`
prints each explanation in full.
"""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import islice
from pathlib import Path
from statistics import median
from threading import Event
from time import monotonic

import psutil
from mutants import mutants

import gridjudge
from gridjudge import problems
from gridjudge.api.clues import clues
from gridjudge.engine.explain.repair.search import Repair, find_repairs
from gridjudge.engine.explain.repair.verification import drawn
from gridjudge.engine.explain.trace.comparison import compare
from gridjudge.engine.hunt.trials import Trials
from gridjudge.engine.judge.submission import Result, Submission, limits_for
from gridjudge.engine.stages import Hunt, Options
from gridjudge.run import CompileError, Source, build
from gridjudge.run.cancellation import giving_up_when
from gridjudge.run.source import read_source

FURTHER_INPUTS, REPLAYS = 1000, 3
# No part of gridjudge draws with this seed.
SEED = 777


def programs(folder: Path) -> Iterator[tuple[str, Path]]:
    for name in problems.names():
        yield from ((name, path) for path in sorted(folder.glob(f"{name}/*.*")))


def entered(name: str, source: Source) -> Submission:
    problem, program = problems.load(name), build(source)
    return Submission(problem, program, limits_for(problem, program.language, None, None))


def cpu_seconds() -> float:
    """Of this process and all that it has started."""
    total, this = 0.0, psutil.Process()
    for process in (this, *this.children(recursive=True)):
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:4])
    return total


class TimedEvent(Event):
    last_set = 0.0

    def set(self) -> None:
        self.last_set = cpu_seconds()
        super().set()


def wrong(name: str, path: Path, seconds: float, *, multi_case: bool) -> list[str]:
    report = gridjudge.hunt(name, path, seed=1, explain_seconds=seconds, multi_case=multi_case)
    print(f"\n{path}: {report.verdict}")
    if not report.failure:
        return ["not caught"]
    crash = (
        report.silenced and report.silenced.failure and report.silenced.failure.crash
    ) or report.crash
    print(report.counterexample.input[:300], *([crash.summary] if crash else ()), sep="")
    for clue in clues(report):
        print(f"  {clue.label}: {clue.text}", *clue.diff.splitlines(), sep="\n    ", flush=True)
    told = {
        "a repair": report.fix,
        "the variables to reset": report.fix and report.fix.resets,
        "a situation": any(each.sets_apart for each in report.situations),
        "a known mistake": report.mistake,
        "the line of a crash or a timeout": (crash and crash.line) or report.slow_lines,
        "a first wrong step": report.divergence,
    }
    found = [what for what, given in told.items() if given]
    if report.is_repair_pending:
        print("  (out of time while verifying)", flush=True)
    late = ["out of time while verifying"] * report.is_repair_pending
    return ["programs", *late, *found, *["ANY OF THESE"] * bool(found)]


def mutated(name: str, path: Path, seconds: float, times: list[tuple[float, float]]) -> list[str]:
    """The first mutant, in a fixed order, that compiles and fails on a small input."""
    source = read_source(path)
    one_token = (each for each in mutants(source.text) if not each.name.endswith("=> ;"))
    for mutant in sorted(one_token, key=lambda each: sha256(each.name.encode()).digest())[:5]:
        with suppress(CompileError):
            submission = entered(name, source._replace(text=mutant.source))
            if failure := Hunt(submission, Options(seconds=1, seed=1)).search().failure:
                start, verifying = cpu_seconds(), TimedEvent()
                repair = first_repair(submission, failure, seconds, verifying)
                spent = verifying.last_set - start, cpu_seconds() - start
                result = f"{repair.lines}, {spent[0]:.1f} s, {spent[1]:.1f} s" if repair else "none"
                late = ", out of time while verifying" * verifying.is_set()
                print(f"{path}: {mutant.name}: {result}{late}", flush=True)
                if not repair:
                    return ["mutants"]
                times.append(spent)
                return ["mutants", "repaired", *["FAILS LATER"] * fails_later(submission, repair)]
    return []


def first_repair(
    submission: Submission, failure: Result, seconds: float, verifying: Event
) -> Repair | None:
    found, deadline = [], monotonic() + seconds
    with giving_up_when(lambda: bool(found) or monotonic() > deadline):
        find_repairs(submission, failure, 1, found.append, verifying)
    return found[0] if found else None


def fails_later(submission: Submission, repair: Repair) -> bool:
    repaired = submission._replace(program=submission.program.with_code(repair.code))
    with Trials(repaired) as trials:
        results = trials.run(list(islice(drawn(submission.problem, SEED), FURTHER_INPUTS)))
        return any(result.failed and trials.confirm(result) for result in results)


def correct(name: str, path: Path) -> list[str]:
    """A repair is looked for only after a failure, so it is a divergence that could be false."""
    submission = entered(name, read_source(path))
    simulation = submission.problem.simulation
    tests = islice(drawn(submission.problem, SEED), 100, 100 + 10 * REPLAYS, 10)
    found = {
        compare(submission, simulation, simulation.read(test.input)).agreement for test in tests
    }
    print(f"{path}: {', '.join(sorted(found))}", flush=True)
    return ["programs", *["followed"] * ("match" in found), *["BLAMED"] * ("differ" in found)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=("wrong", "mutants", "correct"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--explain-seconds", type=float, default=20)
    parser.add_argument("--multi-case", action="store_true", help="for `wrong`")
    arguments = parser.parse_args()
    tallies, times = defaultdict(Counter), defaultdict(list)
    for name, path in programs(arguments.folder):
        if arguments.measure == "wrong":
            words = wrong(name, path, arguments.explain_seconds, multi_case=arguments.multi_case)
        elif arguments.measure == "mutants":
            words = mutated(name, path, arguments.explain_seconds, times[path.suffix])
        else:
            words = correct(name, path)
        for key in (path.suffix, "all"):
            tallies[key].update(words)
    for key, tally in sorted(tallies.items()):
        medians = zip(
            map(median, zip(*times[key], strict=True)), ("find", "verify too"), strict=False
        )
        spent = [f"median {seconds:.1f} CPU s to {what}" for seconds, what in medians]
        print(f"{key}:", ", ".join([*(f"{n} {word}" for word, n in tally.items()), *spent]))
    return int(any(word in tallies["all"] for word in ("FAILS LATER", "BLAMED")))


if __name__ == "__main__":
    sys.exit(main())
