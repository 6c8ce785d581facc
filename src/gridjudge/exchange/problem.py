"""An outside problem: its own programs and files, behind the interface of every problem."""

import codecs
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from gridjudge.errors import ToolError, UsageError
from gridjudge.exchange.assistant import (
    GENERATOR,
    REFERENCE,
    Assistant,
    Unavailable,
    excerpt,
)
from gridjudge.exchange.parts import HEAVY_SUFFIX, Fixed, Parts
from gridjudge.exchange.validating import objection
from gridjudge.problem.base import Problem, Test, trimmed_lines
from gridjudge.run import Job, Outcome, Status
from gridjudge.text import Text, verbatim

# `judge` runs each generator with the seeds from 1 to this.
SUITE_SEEDS = 30
# A hunt's batches grow to this many inputs, as long as they are made and answered in this time.
MOST_IN_BATCH, BATCH_SECONDS = 32, 0.25
# On a longer input only the first reference runs, until a program is about to be accused.
SHORT_BYTES = 2000
# A runtime alone needs more than the tightest limits of the old judge, which counted otherwise.
LEAST_MEGABYTES = 32

_WANTED = {
    REFERENCE: ("correct.cpp / correct.py", "--reference"),
    GENERATOR: ("generator.cpp / generator.py", "--generator"),
}


class OutsideProblem(Problem):
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.name = parts.name
        self.seconds = parts.limits.seconds
        self.megabytes = max(parts.limits.megabytes, LEAST_MEGABYTES)
        self.can_hunt = bool(parts.references and parts.generators)
        self._usable: list[Assistant] = []
        # The command behind each recent input, by the input's hash.
        self._origins: deque[tuple[int, str]] = deque(maxlen=5000)
        self._seconds_each = {GENERATOR: 0.0, REFERENCE: 0.0}
        self._vouched: set[int] = set()

    @property
    def identity(self) -> str:
        return self.parts.identity

    def __exit__(self, *exception: object) -> None:
        parts = self.parts
        makers = (each.input for each in parts.fixed)
        for each in (*parts.references, *parts.generators, parts.validator, parts.checker, *makers):
            if isinstance(each, Assistant):
                each.close()

    def _lacks(self, role: Text) -> UsageError:
        file, option = _WANTED[role]
        cause = Text(
            "{name} has no {role}. {remedy}", "{name} 문제에는 {role}가 없습니다. {remedy}"
        )
        remedy = self.parts.remedy.format(file=file, option=option)
        return UsageError(cause.format(name=self.name, role=role, remedy=remedy))

    # Tests.

    def examples(self) -> list[Test]:
        return [self._fixed_test(each) for each in self._fixed() if each.is_example]

    def suite(self) -> Iterator[Test]:
        fixed = self._fixed()
        if not fixed and not self.can_hunt:
            raise self._lacks(GENERATOR if self.parts.references else REFERENCE)
        short = sum(_size(each) <= SHORT_BYTES for each in fixed)
        yield from map(self._fixed_test, fixed[:short])
        yield from self._generated_tests() if self.can_hunt else ()
        yield from map(self._fixed_test, fixed[short:])

    def hunting_suite(self) -> Iterator[Test]:
        return map(self._fixed_test, self._fixed())

    def _fixed(self) -> list[Fixed]:
        answerable = (each for each in self.parts.fixed if each.answer or self.parts.references)
        return sorted(answerable, key=lambda each: (_size(each), not each.is_example))

    def _fixed_test(self, fixed: Fixed) -> Test:
        if isinstance(fixed.input, Assistant):
            [data] = self._made(fixed.input, [None])
        else:
            data = _read(fixed.input) if fixed.input else b""
            self._origins.append((hash(data), str(fixed.input or fixed.name)))
        expected = _read(fixed.answer) if fixed.answer else self.answered([data])[0].expected
        return Test(data, expected, fixed.name, heavy=fixed.name.endswith(HEAVY_SUFFIX))

    def _generated_tests(self) -> Iterator[Test]:
        names: dict[bytes, str] = {}
        seeds = range(1, SUITE_SEEDS + 1)
        for generator in self.parts.generators:
            for seed, data in zip(seeds, self._made(generator, seeds), strict=True):
                names.setdefault(data, f"{generator.path.name} {seed}")
        for data in sorted(names, key=len):
            yield self.answered([data])[0]._replace(name=names[data])

    # Inputs.

    def tidy(self, data: bytes) -> bytes:
        text = data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
        return text if not text or text.endswith(b"\n") else text + b"\n"

    def violations(self, data: bytes) -> list[Text] | None:
        if not self.parts.validator:
            return None
        said = objection(self.parts.validator, self.tidy(data))
        return [said] if said else []

    def generate(
        self, seed: int, shape: str | None = None, size: tuple[int, int] | None = None
    ) -> bytes:
        generators = self.parts.generators
        if not generators:
            raise self._lacks(GENERATOR)
        chosen = [each for each in generators if shape in (None, each.path.name, each.path.stem)]
        if size or not chosen:
            cause = Text(
                "This problem's inputs come from its own generators, so --size does not apply "
                "and --shape takes a generator's name: {all}",
                "이 문제의 입력은 폴더의 입력 생성기가 만듭니다. --size는 쓸 수 없고, "
                "--shape에는 생성기 이름을 적습니다: {all}",
            )
            raise UsageError(cause.format(all=", ".join(each.path.stem for each in generators)))
        return self._made(chosen[seed % len(chosen)], [seed])[0]

    def prepare_to_hunt(self) -> None:
        for each in (*self._references(), *self.parts.generators):
            each.built()
        if self.can_hunt:  # Starts the runners, and shows what an input costs.
            self.answered(self.draw(0, 0))

    def draw(self, seed: int, batch: int, *, large: bool = False) -> list[bytes]:
        """Only programs that take many milliseconds get batches whose size depends on timing."""
        generators = self.parts.generators
        if large or not generators:
            return []
        affordable = int(BATCH_SECONDS / (sum(self._seconds_each.values()) + 1e-6))
        count = max(1, min(batch + 1, MOST_IN_BATCH, affordable))
        # Generators may read their seed into a 32-bit integer.
        first = int.from_bytes(blake2b(b"%d" % seed, digest_size=4).digest()) % 10**9
        first += batch * MOST_IN_BATCH
        generator = generators[batch % len(generators)]
        return sorted(self._made(generator, range(first, first + count)), key=len)

    def _made(self, generator: Assistant, seeds: Sequence[int | None]) -> list[bytes]:
        jobs = [Job(b"", () if seed is None else (str(seed),)) for seed in seeds]
        made = []
        for job, outcome in zip(jobs, generator.run(jobs), strict=True):
            command = " ".join((generator.path.name, *job.arguments))
            if outcome.status is not Status.OK:
                raise generator.failure(outcome, verbatim(f"`{command}`"))
            self._origins.append((hash(outcome.stdout), command))
            self._note_cost(GENERATOR, outcome)
            made.append(outcome.stdout)
        return made

    def _note_cost(self, role: Text, outcome: Outcome) -> None:
        # A process that sleeps costs time too, but one that queues for a core should not count.
        seconds = max(outcome.cpu_seconds, outcome.wall_seconds - 0.1)
        self._seconds_each[role] += (seconds - self._seconds_each[role]) / 4

    # Answers.

    def solve(self, data: bytes) -> bytes:
        """The first reference's output, from a new process."""
        return self._run_anew(self._references()[0], self.tidy(data)).stdout

    def answered(self, inputs: Sequence[bytes]) -> list[Test]:
        first, *others = self._references()
        tests = []
        for data, outcome in zip(inputs, first.nominate(list(map(Job, inputs))), strict=True):
            self._note_cost(REFERENCE, outcome)
            sound = outcome if outcome.status is Status.OK else self._run_anew(first, data)
            tests.append(Test(data, sound.stdout))
        short = [test for test in tests if len(test.input) <= SHORT_BYTES]
        for other in others:
            outcomes = other.nominate([Job(test.input) for test in short])
            for test, outcome in zip(short, outcomes, strict=True):
                if not self._agrees(test, outcome):
                    self._check_references(test)
        return tests

    def admitted(self, candidates: Sequence[bytes]) -> list[Test]:
        jobs = list(map(Job, candidates))
        # A reference may well loop for ever on an input that no generator would make.
        longest = max(map(len, candidates), default=0)
        patience = 0.4 + 20 * self._seconds_each[REFERENCE] + longest / 100_000
        if self.parts.validator:
            verdicts = zip(jobs, self.parts.validator.nominate(jobs), strict=True)
            jobs = [job for job, outcome in verdicts if outcome.status is Status.OK]
        first, *others = self._references()
        tests = [
            Test(job.input, outcome.stdout)
            for job, outcome in zip(jobs, first.nominate(jobs, patience), strict=True)
            if outcome.status is Status.OK
        ]
        for other in others:
            jobs = [Job(test.input) for test in tests]
            outcomes = zip(tests, other.nominate(jobs, patience), strict=True)
            tests = [test for test, outcome in outcomes if self._agrees(test, outcome)]
        return tests

    def accepts(self, test: Test, output: bytes) -> bool:
        return output == test.expected or self.parts.compare(test, output)

    def vouch(self, test: Test) -> None:
        if hash(test) in self._vouched:
            return
        self._check_input(test.input)
        if self.parts.references:
            self._check_references(test)
        checker = self.parts.checker
        if checker and not self.parts.compare(test, test.expected):
            what = Text(
                "rejects the right answer to {origin}.", "정답을 틀렸다고 합니다. 입력: {origin}"
            )
            raise checker.fault(what.format(origin=self._origin(test.input)), excerpt(test.input))
        self._vouched.add(hash(test))

    def _references(self) -> list[Assistant]:
        """Those that this machine can run."""
        if not self.parts.references:
            raise self._lacks(REFERENCE)
        if not self._usable:
            usable = []
            for reference in self.parts.references:
                with suppress(Unavailable):
                    reference.built()
                    usable.append(reference)
            # With none, the first one's error is the one to report.
            self._usable = usable or [self.parts.references[0]]
        return self._usable

    def _agrees(self, test: Test, outcome: Outcome) -> bool:
        try:
            return outcome.status is Status.OK and self.accepts(test, outcome.stdout)
        except UsageError:  # Several answers are right, and there is no checker to ask.
            return True

    def _run_anew(self, reference: Assistant, data: bytes) -> Outcome:
        outcome = reference.run_anew(Job(data))
        if outcome.status is not Status.OK:
            self._check_input(data)
            raise reference.failure(outcome, self._origin(data), data)
        return outcome

    def _check_input(self, data: bytes) -> None:
        if self.parts.validator and (said := objection(self.parts.validator, data)):
            cause = Text(
                "The validator rejects {origin}, so one of the two is wrong.\n{input}\n\n{said}",
                "입력 검사기가 거부하는 입력입니다. 둘 중 하나가 잘못되었습니다. "
                "입력: {origin}\n{input}\n\n{said}",
            )
            raise ToolError(cause.format(origin=self._origin(data), input=excerpt(data), said=said))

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
        file = next((each.answer for each in self.parts.fixed if each.name == test.name), None)
        if file or trimmed_lines(answers[0][1]) != trimmed_lines(test.expected):
            answers.insert(0, (str(file or answers[0][0]), test.expected))
            cause = Text(
                "The answers to {origin} differ.",
                "같은 입력의 정답이 서로 다릅니다. 입력: {origin}",
            )
        listed = "".join(f"\n{name}:\n{excerpt(answer, 3)}" for name, answer in answers)
        evidence = f"\n{excerpt(test.input)}\n{listed}"
        cause = cause.format(origin=self._origin(test.input))
        raise ToolError(Text(cause.en + evidence, cause.ko + evidence))

    def _origin(self, data: bytes) -> Text:
        if origin := dict(self._origins.copy()).get(hash(data)):
            return Text(f"the input from `{origin}`", f"`{origin}`")
        return Text("this input", "아래와 같습니다")


def _size(fixed: Fixed) -> float:
    if isinstance(fixed.input, Assistant):
        return float("inf")
    return fixed.input.stat().st_size if fixed.input else 0


def _read(path: Path) -> bytes:
    """A test's file. Git on Windows may have given it line ends that the judge's did not have."""
    return path.read_bytes().replace(b"\r\n", b"\n")
