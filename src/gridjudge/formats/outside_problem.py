"""An outside problem: the tests that its own programs and files supply."""

import codecs
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from pathlib import Path

from gridjudge.errors import InputError
from gridjudge.formats.cross_check import CrossCheck
from gridjudge.formats.problem_program import ProblemProgram, Role
from gridjudge.formats.spec import HEAVY_SUFFIX, FixedTest, ProblemSpec
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.run import Request, Status
from gridjudge.text import Text, verbatim

# The suite runs each generator with these seeds.
SUITE_SEEDS = range(1, 31)
# A hunt's batches grow by one input each up to this size, so that slow programs get small ones.
MAX_IN_BATCH = 32
# On a longer input only the first reference runs, until a program fails on it.
SHORT_BYTES = 2000
# A runtime alone needs more than the tightest limits of the old judge, which measured differently.
MIN_MEGABYTES = 32


class OutsideProblem(Problem):
    def __init__(self, spec: ProblemSpec) -> None:
        self.spec = spec
        self.name = spec.name
        self.seconds = spec.limits.seconds
        self.megabytes = max(spec.limits.megabytes, MIN_MEGABYTES)
        self.can_hunt = bool(spec.references and spec.generators)
        self.has_validator = spec.validator is not None
        self._cross_check = CrossCheck(spec)

    @property
    def identity(self) -> str:
        return self.spec.identity

    def __exit__(self, *exception: object) -> None:
        spec = self.spec
        inputs = (each.input for each in spec.fixed)
        for each in (*spec.references, *spec.generators, spec.validator, spec.checker, *inputs):
            if isinstance(each, ProblemProgram):
                each.close()

    def examples(self) -> list[Test]:
        return [self._load(each) for each in self._fixed_tests() if each.is_example]

    def suite(self) -> Iterator[Test]:
        fixed = self._fixed_tests()
        if not fixed and not self.can_hunt:
            raise self.spec.missing(Role.GENERATOR if self.spec.references else Role.REFERENCE)
        short = sum(_size(each) <= SHORT_BYTES for each in fixed)
        yield from map(self._load, fixed[:short])
        yield from self._generated_tests() if self.can_hunt else ()
        yield from map(self._load, fixed[short:])

    def _fixed_tests(self) -> list[FixedTest]:
        answerable = (each for each in self.spec.fixed if each.answer or self.spec.references)
        return sorted(answerable, key=lambda each: (_size(each), not each.is_example))

    def _load(self, fixed: FixedTest) -> Test:
        if isinstance(fixed.input, ProblemProgram):
            [data] = self._run_generator(fixed.input, [None])
        else:
            data = _read(fixed.input) if fixed.input else b""
            self._cross_check.note_origin(data, str(fixed.input or fixed.name))
        expected = _read(fixed.answer) if fixed.answer else self.answered([data])[0].expected
        return Test(data, expected, fixed.name, heavy=fixed.name.endswith(HEAVY_SUFFIX))

    def _generated_tests(self) -> Iterator[Test]:
        names: dict[bytes, str] = {}
        for generator in self.spec.generators:
            inputs = self._run_generator(generator, SUITE_SEEDS)
            for seed, data in zip(SUITE_SEEDS, inputs, strict=True):
                names.setdefault(data, f"{generator.path.name} {seed}")
        for data in sorted(names, key=len):
            yield self.answered([data])[0]._replace(name=names[data])

    def normalise(self, data: bytes) -> bytes:
        text = data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
        return text if not text or text.endswith(b"\n") else text + b"\n"

    def violations(self, data: bytes) -> list[Text]:
        reason = self._cross_check.rejection(self.normalise(data))
        return [reason] if reason else []

    def generate(
        self, seed: int, shape: str | None = None, size: tuple[int, int] | None = None
    ) -> bytes:
        generators = self.spec.generators
        if not generators:
            raise self.spec.missing(Role.GENERATOR)
        chosen = [each for each in generators if shape in (None, each.path.name, each.path.stem)]
        if size or not chosen:
            cause = Text(
                "This problem's inputs come from its own generators, so no size can be chosen, "
                "and a shape is a generator's name: {all}",
                "이 문제의 입력은 폴더의 입력 생성기가 만듭니다. 크기는 고를 수 없고, "
                "모양에는 생성기 이름을 적습니다: {all}",
            )
            raise InputError(cause.format(all=", ".join(each.path.stem for each in generators)))
        return self._run_generator(chosen[seed % len(chosen)], [seed])[0]

    def prepare_to_hunt(self) -> None:
        for each in (*self._cross_check.references(), *self.spec.generators):
            each.built()
        self.draw(0, 0)  # Starts the warm processes.

    def draw(self, seed: int, batch: int, *, large: bool = False) -> list[Test]:
        generators = self.spec.generators
        if large or not generators:
            return []
        # Generators may read their seed into a 32-bit integer.
        first = int.from_bytes(blake2b(b"%d" % seed, digest_size=4).digest()) % 10**9
        first += batch * MAX_IN_BATCH
        seeds = range(first, first + min(batch + 1, MAX_IN_BATCH))
        inputs = self._run_generator(generators[batch % len(generators)], seeds)
        return self.answered(sorted(inputs, key=len))

    def _run_generator(self, generator: ProblemProgram, seeds: Sequence[int | None]) -> list[bytes]:
        requests = [Request(b"", () if seed is None else (str(seed),)) for seed in seeds]
        inputs = []
        for request, warm in zip(requests, generator.run_warm(requests), strict=True):
            outcome = warm if warm.status is Status.OK else generator.run_cold(request)
            command = " ".join((generator.path.name, *request.arguments))
            if outcome.status is not Status.OK:
                raise generator.run_error(outcome, verbatim(f"`{command}`"))
            self._cross_check.note_origin(outcome.stdout, command)
            inputs.append(outcome.stdout)
        return inputs

    def solve(self, data: bytes) -> bytes:
        first = self._cross_check.references()[0]
        return self._cross_check.run_reference(first, self.normalise(data)).stdout

    def answered(self, inputs: Sequence[bytes]) -> list[Test]:
        first, *others = self._cross_check.references()
        tests = []
        for data, outcome in zip(inputs, first.run_warm(list(map(Request, inputs))), strict=True):
            if outcome.status is not Status.OK:
                outcome = self._cross_check.run_reference(first, data)
            tests.append(Test(data, outcome.stdout))
        short = [test for test in tests if len(test.input) <= SHORT_BYTES]
        for other in others:
            outcomes = other.run_warm([Request(test.input) for test in short])
            for test, outcome in zip(short, outcomes, strict=True):
                if not self._cross_check.agrees(test, outcome):
                    self._cross_check.check_references(test)
        return tests

    def admitted(self, candidates: Sequence[bytes]) -> list[Test]:
        if self.spec.validator:
            candidates = list(self.spec.validator.successes(candidates))
        first, *others = self._cross_check.references()
        tests = [Test(data, run.stdout) for data, run in first.successes(candidates).items()]
        for other in others:
            runs = other.successes([test.input for test in tests])
            answered = (test for test in tests if test.input in runs)
            tests = [test for test in answered if self._cross_check.agrees(test, runs[test.input])]
        return tests

    def accepts(self, test: Test, output: bytes) -> bool:
        return self.spec.accepts(test, output)

    def verify_test(self, test: Test) -> None:
        self._cross_check.verify(test)


def _size(fixed: FixedTest) -> float:
    if isinstance(fixed.input, ProblemProgram):
        return float("inf")
    return fixed.input.stat().st_size if fixed.input else 0


def _read(path: Path) -> bytes:
    """A test's file. Git on Windows may have given it line ends that the judge's did not have."""
    return path.read_bytes().replace(b"\r\n", b"\n")
