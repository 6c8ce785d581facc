"""An outside problem: the tests that its own programs and files supply."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from pathlib import Path

from gridjudge.errors import InputError
from gridjudge.formats.cross_check import CrossCheck
from gridjudge.formats.data_files import (
    normalised,
    read_test_file,
    require_readable,
    size_of_file,
)
from gridjudge.formats.leftovers import leftover_in
from gridjudge.formats.problem_program import ProblemProgram, Role, one_batch
from gridjudge.formats.spec import HEAVY_SUFFIX, FixedTest, ProblemSpec
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.run import Request, Status
from gridjudge.text import Text, joined, verbatim

# The suite runs each generator with these seeds.
SUITE_SEEDS = range(1, 31)
# A hunt's batches grow by one input each up to this size, so that slow programs get small ones.
MAX_IN_BATCH = 32
# On a longer input only the first reference runs, until a program fails on it.
SHORT_BYTES = 2000
# A runtime alone needs more than the tightest limits of the old judge, which measured differently.
MIN_MEGABYTES = 32

_GIVEN = Text("The input", "입력")
_NO_ANSWER = Text(
    "Inputs left out, since there is neither an answer file nor a reference: {files}",
    "정답 파일도 정답 코드도 없어서 뺀 입력: {files}",
)
_NO_INPUT = Text(
    "Answer files left out, since they have no input file: {files}",
    "입력 파일이 없어서 뺀 정답 파일: {files}",
)
_MAX_NAMED = 5


class OutsideProblem(Problem):
    def __init__(self, spec: ProblemSpec) -> None:
        self.spec = spec
        self.name = spec.name
        self.seconds = spec.limits.seconds
        self.megabytes = max(spec.limits.megabytes, MIN_MEGABYTES)
        self.can_hunt = bool(spec.references and spec.generators)
        self.has_validator = spec.validator is not None
        self._cross_check = CrossCheck(spec)
        self._answerable = [each for each in spec.fixed if each.answer or spec.references]
        unanswered = [
            each.input if isinstance(each.input, Path) else each.input.path
            for each in spec.fixed
            if each.input and not (each.answer or spec.references)
        ]
        halves = (_NO_ANSWER, unanswered), (_NO_INPUT, spec.lone_answers)
        self.left_out = tuple(why.format(files=_listed(files)) for why, files in halves if files)

    @property
    def identity(self) -> str:
        return self.spec.identity

    def __exit__(self, *exception: object) -> None:
        spec = self.spec
        inputs = (each.input for each in spec.fixed)
        for each in (*spec.references, *spec.generators, spec.validator, spec.checker, *inputs):
            if isinstance(each, ProblemProgram):
                each.close()

    def extra_allowance(self, language: str) -> tuple[float, float]:
        return self.spec.allowances.get(language, (0, 0))

    def examples(self) -> list[Test]:
        return [self._load(each) for each in self._fixed_tests() if each.is_example]

    def suite(self) -> Iterator[Test]:
        fixed = self._fixed_tests()
        if not fixed and not self.can_hunt:
            missing = self.spec.missing(Role.GENERATOR if self.spec.references else Role.REFERENCE)
            raise InputError(joined("\n", (*self.left_out, missing.text)), missing.advice)
        short = sum(_size(each) <= SHORT_BYTES for each in fixed)
        yield from map(self._load, fixed[:short])
        yield from self._generated_tests() if self.can_hunt else ()
        yield from map(self._load, fixed[short:])

    def _fixed_tests(self) -> list[FixedTest]:
        return sorted(self._answerable, key=lambda each: (_size(each), not each.is_example))

    def _load(self, fixed: FixedTest) -> Test:
        if isinstance(fixed.input, ProblemProgram):
            [data] = self._run_generator(fixed.input, [None])
        else:
            data = read_test_file(fixed.input) if fixed.input else b""
            self._cross_check.note_origin(data, str(fixed.input or fixed.name))
            self._check_leftovers(data, fixed.input, has_answer=bool(fixed.answer))
        expected = self._answer(fixed.answer, data) if fixed.answer else self._answered(data)
        if fixed.files:
            require_readable(fixed.files)
        heavy = fixed.name.endswith(HEAVY_SUFFIX)
        return Test(data, expected, fixed.name, heavy, fixed.arguments, str(fixed.files or ""))

    def _answered(self, data: bytes) -> bytes:
        return self.answered([data])[0].expected

    def _answer(self, file: Path, data: bytes) -> bytes:
        answer, limit = read_test_file(file), self.spec.limits.output_bytes
        if len(answer) > limit:
            cause = Text(
                "{path} is longer than the {size} MB that a program may print here.",
                "{path}: 프로그램이 출력할 수 있는 {size} MB보다 깁니다.",
            )
            raise InputError(cause.format(path=file, size=limit >> 20))
        others = (each.answer for each in self.spec.fixed if each.answer and each.answer != file)
        if doubt := leftover_in(answer, file, others):
            self._cross_check.note_doubt(data, doubt)
        return answer

    def _check_leftovers(self, data: bytes, file: Path | None, *, has_answer: bool) -> None:
        """A doubtful test that has its answer is still good for a program that passes it.

        But a reference may misread an input without failing, so it is asked only if neither
        another input nor a validator can show what the problem's inputs look like.
        """
        inputs = (each.input for each in self.spec.fixed)
        others = [each for each in inputs if isinstance(each, Path) and each != file]
        cause = leftover_in(data, file or _GIVEN, others)
        if not cause or (self.has_validator and not self._cross_check.rejection(data)):
            return
        if not has_answer and (others or self.has_validator):
            raise InputError(cause)
        self._cross_check.note_doubt(data, cause)

    def _generated_tests(self) -> Iterator[Test]:
        names: dict[bytes, str] = {}
        for generator in self.spec.generators:
            inputs = one_batch(self._run_generator(generator, SUITE_SEEDS), len)
            for seed, data in zip(SUITE_SEEDS, inputs, strict=False):
                names.setdefault(data, f"{generator.path.name} {seed}")
        for data in sorted(names, key=len):
            yield Test(data, self._answered(data), names[data])

    def normalise(self, data: bytes) -> bytes:
        data = normalised(data, _GIVEN)
        self._check_leftovers(data, None, has_answer=False)
        return data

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
        return next(self._run_generator(chosen[seed % len(chosen)], [seed]))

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
        tests = self._first_answers(sorted(one_batch(inputs, len), key=len))
        return self._confirmed(list(one_batch(tests, lambda test: len(test.expected))))

    def _run_generator(
        self, generator: ProblemProgram, seeds: Sequence[int | None]
    ) -> Iterator[bytes]:
        requests = [Request(b"", () if seed is None else (str(seed),)) for seed in seeds]
        for request, warm in zip(requests, generator.run_warm(requests), strict=True):
            outcome = warm if warm.status is Status.OK else generator.run_cold(request)
            command = " ".join((generator.path.name, *request.arguments))
            if outcome.status is not Status.OK:
                raise generator.run_error(outcome, verbatim(f"`{command}`"))
            self._cross_check.note_origin(outcome.stdout, command)
            yield outcome.stdout

    def solve(self, data: bytes) -> bytes:
        first = self._cross_check.references()[0]
        return self._cross_check.run_reference(first, self.normalise(data)).stdout

    def answered(self, inputs: Sequence[bytes]) -> list[Test]:
        return self._confirmed(list(self._first_answers(inputs)))

    def _first_answers(self, inputs: Sequence[bytes]) -> Iterator[Test]:
        first = self._cross_check.references()[0]
        for data, outcome in zip(inputs, first.run_warm(list(map(Request, inputs))), strict=True):
            if outcome.status is not Status.OK:
                outcome = self._cross_check.run_reference(first, data)
            yield Test(data, outcome.stdout)

    def _confirmed(self, tests: list[Test]) -> list[Test]:
        """The same tests, once the other references have agreed on the short ones."""
        short = [test for test in tests if len(test.input) <= SHORT_BYTES]
        for other in self._cross_check.references()[1:]:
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


def _listed(files: Sequence[Path]) -> Text:
    named = verbatim(", ".join(map(str, files[:_MAX_NAMED])))
    more = len(files) - _MAX_NAMED
    return joined(" ", (named, Text(f"and {more} more", f"외 {more}개"))) if more > 0 else named


def _size(fixed: FixedTest) -> float:
    if isinstance(fixed.input, ProblemProgram):
        return float("inf")
    return size_of_file(fixed.input) if fixed.input else 0
