"""How hard the suites are to fool, and how well a hunt does on mistakes that nobody foresaw.

    python benchmarks/mutation.py [PROBLEM ...] [--most N] [--hunt]

Each problem's `solution.cpp` gets one-token changes, of which a fixed sample is judged. A mutant
that is accepted must be listed in `tests/problems/NAME/equivalent.toml` as
`'its name' = "why it cannot change an answer"`; any other survivor fails the run.

With `--hunt`, each rejected mutant is hunted too. The smallest size known is the best of that hunt,
of a second with another seed, and of shrinking the judge's own failure. A named cause is checked on
1,000 further inputs.
"""

import argparse
import os
import sys
import tempfile
import tomllib
from collections import Counter
from hashlib import sha256
from itertools import count, islice
from pathlib import Path

from mutants import Mutant, mutants

from gridjudge import problems
from gridjudge.api.catalogue import find_problem
from gridjudge.engine.explain.mistakes import agrees, name_mistake
from gridjudge.engine.hunt.trials import Trials
from gridjudge.engine.judge.submission import Result, Submission
from gridjudge.engine.judge.suite import run_suite
from gridjudge.engine.stages import Hunt, Options
from gridjudge.model.generation import SMALL_SIDE, hunting_cases
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.mistake import Mistake
from gridjudge.model.testcase import Test
from gridjudge.run import CompileError, Limits, build

FOLDERS = Path(__file__).parents[1] / "tests" / "problems"
FURTHER_INPUTS = 1000


def sample(problem: GridProblem, most: int) -> list[Mutant]:
    every = mutants(problem.solution("cpp"))
    return sorted(every, key=lambda mutant: sha256(mutant.name.encode()).digest())[:most]


def equivalents(problem: GridProblem) -> dict[str, str]:
    path = FOLDERS / problem.name / "equivalent.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def examine(
    problem: GridProblem, suite: list[Test], mutant: Mutant, scratch: Path, hunting: bool
) -> list[str]:
    """What became of one mutant, as words to count."""
    path = scratch / "mutant.cpp"
    path.write_text(mutant.source, encoding="utf-8")
    try:
        submission = Submission(problem, build(path), Limits(problem.seconds, problem.megabytes))
    except CompileError:
        return []
    if not (failure := run_suite(submission, suite).failure):
        return ["mutants", "equivalent" if mutant.name in equivalents(problem) else "SURVIVED"]
    return ["mutants", "rejected", *(hunted(problem, submission, failure) if hunting else ())]


def hunted(problem: GridProblem, submission: Submission, failure: Result) -> list[str]:
    if not (hunt := Hunt(submission, Options(seed=1)).search()).failure:
        return ["MISSED"]
    words = ["caught"]
    with hunt.trials as trials:
        mistake = name_mistake(trials, problem.simulation, hunt.failure)
    if mistake:
        words += ["named"] if holds(problem, submission, mistake) else ["named", "CONTRADICTED"]
    other = Options(seed=2)
    hunts = hunt, Hunt(submission, other).search(), Hunt(submission, other).start_from(failure.test)
    sizes = [len(problem.read(h.failure.test.input).grid.cells) for h in hunts if h.failure]
    if min(sizes) <= SMALL_SIDE**2:
        words += ["small", "smallest" if sizes[0] == min(sizes) else "not smallest"]
    return words


def holds(problem: GridProblem, submission: Submission, mistake: Mistake) -> bool:
    """Whether one of the mistake's models gives the program's answer on every further input."""
    cases = (case for batch in count(3) for case in hunting_cases(problem, 777, batch))
    tests = {test.input: test for test in map(problem.test, islice(cases, 3 * FURTHER_INPUTS))}
    models = list(mistake.models)
    with Trials(submission) as trials:
        further = list(tests.values())[:FURTHER_INPUTS]
        for result in trials.run(further):
            case = problem.read(result.test.input)
            models = [model for model in models if agrees(model(case), result)]
    return bool(models)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("problems", nargs="*", default=problems.names())
    parser.add_argument("--most", type=int, default=60, help="mutants for each problem")
    parser.add_argument("--hunt", action="store_true")
    arguments = parser.parse_args()
    total = Counter[str]()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["GRIDJUDGE_CACHE_DIR"] = scratch
        for problem in map(find_problem, arguments.problems):
            suite, tally = list(problem.suite()), Counter[str]()
            # If the solution itself failed, every mutant would count as rejected.
            unchanged = Mutant("", problem.solution("cpp"))
            assert "SURVIVED" in examine(problem, suite, unchanged, Path(scratch), hunting=False)
            for mutant in sample(problem, arguments.most):
                words = examine(problem, suite, mutant, Path(scratch), arguments.hunt)
                tally.update(words)
                for word in words:
                    if word.isupper() or word == "not smallest":
                        print(f"  {word}: {mutant.name}", flush=True)
            print(f"{problem.name}: {summary(tally)}", flush=True)
            total += tally
    print(f"all: {summary(total)}")
    return int(any(word.isupper() for word in total))


def summary(tally: Counter[str]) -> str:
    return ", ".join(f"{number} {word}" for word, number in tally.most_common())


if __name__ == "__main__":
    sys.exit(main())
