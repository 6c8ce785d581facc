"""An outside problem: its own programs and files, behind the interface of every problem."""

import codecs
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from gridjudge.errors import Advice, InputError, ToolError
from gridjudge.formats.problem_program import (
    GENERATOR,
    REFERENCE,
    ProblemProgram,
    Unavailable,
    indented,
)
from gridjudge.formats.spec import HEAVY_SUFFIX, FixedTest, ProblemSpec
from gridjudge.formats.validator import rejection
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test, trimmed_lines
from gridjudge.run import Outcome, Request, Status
from gridjudge.text import Text, verbatim

# `judge` runs each generator with the seeds from 1 to this.
SUITE_SEEDS = 30
# A hunt's batches grow by one input each up to this size, so that slow programs get small ones.
MAX_IN_BATCH = 32
# On a longer input only the first reference runs, until a program is about to be accused.
SHORT_BYTES = 2000
# A runtime alone needs more than the tightest limits of the old judge, which counted otherwise.
MIN_MEGABYTES = 32

_WANTED = {
    REFERENCE: ("correct.cpp / correct.py", Advice.ADD_REFERENCE),
    GENERATOR: ("generator.cpp / generator.py", Advice.ADD_GENERATOR),
}


class OutsideProblem(Problem):
    def __init__(self, spec: ProblemSpec) -> None:
        self.spec = spec
        self.name = spec.name
        self.seconds = spec.limits.seconds
        self.megabytes = max(spec.limits.megabytes, MIN_MEGABYTES)
        self.can_hunt = bool(spec.references and spec.generators)
        self.has_validator = spec.validator is not None
        self._usable: list[ProblemProgram] = []
        # The command behind each recent input, by the input's hash.
        self._origins: deque[tuple[int, str]] = deque(maxlen=5000)
        self._reference_seconds = 0.0
        self._verified: set[int] = set()

    @property
    def identity(self) -> str:
        return self.spec.identity

    def __exit__(self, *exception: object) -> None:
        spec = self.spec
        makers = (each.input for each in spec.fixed)
        for each in (*spec.references, *spec.generators, spec.validator, spec.checker, *makers):
            if isinstance(each, ProblemProgram):
                each.close()

    def _lacks(self, role: Text) -> InputError:
        file, advice = _WANTED[role]
        cause = Text("{name} has no {role}.{remedy}", "{name} 문제에는 {role}가 없습니다.{remedy}")
        remedy = self.spec.remedy.format(file=file)
        return InputError(cause.format(name=self.name, role=role, remedy=remedy), advice)

    # Tests.

    def examples(self) -> list[Test]:
        return [self._fixed_test(each) for each in self._fixed() if each.is_example]

    def suite(self) -> Iterator[Test]:
        fixed = self._fixed()
        if not fixed and not self.can_hunt:
            raise self._lacks(GENERATOR if self.spec.references else REFERENCE)
        short = sum(_size(each) <= SHORT_BYTES for each in fixed)
        yield from map(self._fixed_test, fixed[:short])
        yield from self._generated_tests() if self.can_hunt else ()
        yield from map(self._fixed_test, fixed[short:])

    def _fixed(self) -> list[FixedTest]:
        answerable = (each for each in self.spec.fixed if each.answer or self.spec.references)
        return sorted(answerable, key=lambda each: (_size(each), not each.is_example))

    def _fixed_test(self, fixed: FixedTest) -> Test:
        if isinstance(fixed.input, ProblemProgram):
            [data] = self._made(fixed.input, [None])
        else:
            data = _read(fixed.input) if fixed.input else b""
            self._origins.append((hash(data), str(fixed.input or fixed.name)))
        expected = _read(fixed.answer) if fixed.answer else self.answered([data])[0].expected
        return Test(data, expected, fixed.name, heavy=fixed.name.endswith(HEAVY_SUFFIX))

    def _generated_tests(self) -> Iterator[Test]:
        names: dict[bytes, str] = {}
        seeds = range(1, SUITE_SEEDS + 1)
        for generator in self.spec.generators:
            for seed, data in zip(seeds, self._made(generator, seeds), strict=True):
                names.setdefault(data, f"{generator.path.name} {seed}")
        for data in sorted(names, key=len):
            yield self.answered([data])[0]._replace(name=names[data])

    # Inputs.

    def normalise(self, data: bytes) -> bytes:
        text = data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
        return text if not text or text.endswith(b"\n") else text + b"\n"

    def violations(self, data: bytes) -> list[Text]:
        said = self.spec.validator and rejection(self.spec.validator, self.normalise(data))
        return [said] if said else []

    def generate(
        self, seed: int, shape: str | None = None, size: tuple[int, int] | None = None
    ) -> bytes:
        generators = self.spec.generators
        if not generators:
            raise self._lacks(GENERATOR)
        chosen = [each for each in generators if shape in (None, each.path.name, each.path.stem)]
        if size or not chosen:
            cause = Text(
                "This problem's inputs come from its own generators, so no size can be chosen, "
                "and a shape is a generator's name: {all}",
                "이 문제의 입력은 폴더의 입력 생성기가 만듭니다. 크기는 고를 수 없고, "
                "모양에는 생성기 이름을 적습니다: {all}",
            )
            raise InputError(cause.format(all=", ".join(each.path.stem for each in generators)))
        return self._made(chosen[seed % len(chosen)], [seed])[0]

    def prepare_to_hunt(self) -> None:
        for each in (*self._references(), *self.spec.generators):
            each.built()
        if self.can_hunt:  # Starts the runners, and shows what an input costs.
            self.draw(0, 0)

    def draw(self, seed: int, batch: int, *, large: bool = False) -> list[Test]:
        generators = self.spec.generators
        if large or not generators:
            return []
        count = min(batch + 1, MAX_IN_BATCH)
        # Generators may read their seed into a 32-bit integer.
        first = int.from_bytes(blake2b(b"%d" % seed, digest_size=4).digest()) % 10**9
        first += batch * MAX_IN_BATCH
        generator = generators[batch % len(generators)]
        return self.answered(sorted(self._made(generator, range(first, first + count)), key=len))

    def _made(self, generator: ProblemProgram, seeds: Sequence[int | None]) -> list[bytes]:
        jobs = [Request(b"", () if seed is None else (str(seed),)) for seed in seeds]
        made = []
        for job, outcome in zip(jobs, generator.run(jobs), strict=True):
            command = " ".join((generator.path.name, *job.arguments))
            if outcome.status is not Status.OK:
                raise generator.failure(outcome, verbatim(f"`{command}`"))
            self._origins.append((hash(outcome.stdout), command))
            made.append(outcome.stdout)
        return made

    # Answers.

    def solve(self, data: bytes) -> bytes:
        """The first reference's output, from a new process."""
        return self._run_anew(self._references()[0], self.normalise(data)).stdout

    def answered(self, inputs: Sequence[bytes]) -> list[Test]:
        first, *others = self._references()
        tests = []
        for data, outcome in zip(inputs, first.run_warm(list(map(Request, inputs))), strict=True):
            # A process that sleeps costs time too, but one that queues for a core does not.
            seconds = max(outcome.cpu_seconds, outcome.wall_seconds - 0.1)
            self._reference_seconds += (seconds - self._reference_seconds) / 4
            sound = outcome if outcome.status is Status.OK else self._run_anew(first, data)
            tests.append(Test(data, sound.stdout))
        short = [test for test in tests if len(test.input) <= SHORT_BYTES]
        for other in others:
            outcomes = other.run_warm([Request(test.input) for test in short])
            for test, outcome in zip(short, outcomes, strict=True):
                if not self._agrees(test, outcome):
                    self._check_references(test)
        return tests

    def admitted(self, candidates: Sequence[bytes]) -> list[Test]:
        jobs = list(map(Request, candidates))
        # A reference may well loop for ever on an input that no generator would make.
        longest = max(map(len, candidates), default=0)
        soft_timeout = 0.4 + 20 * self._reference_seconds + longest / 100_000
        if self.spec.validator:
            verdicts = zip(jobs, self.spec.validator.run_warm(jobs), strict=True)
            jobs = [job for job, outcome in verdicts if outcome.status is Status.OK]
        first, *others = self._references()
        tests = [
            Test(job.input, outcome.stdout)
            for job, outcome in zip(jobs, first.run_warm(jobs, soft_timeout), strict=True)
            if outcome.status is Status.OK
        ]
        for other in others:
            jobs = [Request(test.input) for test in tests]
            outcomes = zip(tests, other.run_warm(jobs, soft_timeout), strict=True)
            tests = [test for test, outcome in outcomes if self._agrees(test, outcome)]
        return tests

    def accepts(self, test: Test, output: bytes) -> bool:
        return output == test.expected or self.spec.compare(test, output)

    def verify_test(self, test: Test) -> None:
        if hash(test) in self._verified:
            return
        self._check_input(test.input)
        if self.spec.references:
            self._check_references(test)
        checker = self.spec.checker
        if checker and not self.spec.compare(test, test.expected):
            what = Text(
                "rejects the right answer to {origin}.", "정답을 틀렸다고 합니다. 입력: {origin}"
            )
            raise checker.fault(what.format(origin=self._origin(test.input)), indented(test.input))
        self._verified.add(hash(test))

    def _references(self) -> list[ProblemProgram]:
        """Those that this machine can run."""
        if not self.spec.references:
            raise self._lacks(REFERENCE)
        if not self._usable:
            usable = []
            for reference in self.spec.references:
                with suppress(Unavailable):
                    reference.built()
                    usable.append(reference)
            # With none, the first one's error is the one to report.
            self._usable = usable or [self.spec.references[0]]
        return self._usable

    def _agrees(self, test: Test, outcome: Outcome) -> bool:
        try:
            return outcome.status is Status.OK and self.accepts(test, outcome.stdout)
        except InputError:  # Several answers are right, and there is no checker to ask.
            return True

    def _run_anew(self, reference: ProblemProgram, data: bytes) -> Outcome:
        outcome = reference.run_anew(Request(data))
        if outcome.status is not Status.OK:
            self._check_input(data)
            raise reference.failure(outcome, self._origin(data), data)
        return outcome

    def _check_input(self, data: bytes) -> None:
        if self.spec.validator and (said := rejection(self.spec.validator, data)):
            cause = Text(
                "The validator rejects {origin}, so one of the two is wrong.\n{input}\n\n{said}",
                "입력 검사기가 거부하는 입력입니다. 둘 중 하나가 잘못되었습니다. "
                "입력: {origin}\n{input}\n\n{said}",
            )
            raise ToolError(
                cause.format(origin=self._origin(data), input=indented(data), said=said)
            )

    def _check_references(self, test: Test) -> None:
        """Every reference, in a new process, must bear out the expected answer."""
        outcomes = {each.path: self._run_anew(each, test.input) for each in self._references()}
        if all(self._agrees(test, outcome) for outcome in outcomes.values()):
            return
        self._check_input(test.input)
        answers = [(str(path), outcome.stdout) for path, outcome in outcomes.items()]
        cause = Text(
            "The references disagree on {origin}.", "정답 코드끼리 답이 다릅니다. 입력: {origin}"
        )
        file = next((each.answer for each in self.spec.fixed if each.name == test.name), None)
        if file or trimmed_lines(answers[0][1]) != trimmed_lines(test.expected):
            answers.insert(0, (str(file or answers[0][0]), test.expected))
            cause = Text(
                "The answers to {origin} differ.",
                "같은 입력의 정답이 서로 다릅니다. 입력: {origin}",
            )
        listed = "".join(f"\n{name}:\n{indented(answer, 3)}" for name, answer in answers)
        evidence = f"\n{indented(test.input)}\n{listed}"
        cause = cause.format(origin=self._origin(test.input))
        raise ToolError(Text(cause.en + evidence, cause.ko + evidence))

    def _origin(self, data: bytes) -> Text:
        if origin := dict(self._origins.copy()).get(hash(data)):
            return Text(f"the input from `{origin}`", f"`{origin}`")
        return Text("this input", "아래와 같습니다")


def _size(fixed: FixedTest) -> float:
    if isinstance(fixed.input, ProblemProgram):
        return float("inf")
    return fixed.input.stat().st_size if fixed.input else 0


def _read(path: Path) -> bytes:
    """A test's file. Git on Windows may have given it line ends that the judge's did not have."""
    return path.read_bytes().replace(b"\r\n", b"\n")
