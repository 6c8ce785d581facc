"""The use cases that need no program: solving, generating and validating an input."""

from collections.abc import Iterator
from contextlib import contextmanager

from gridjudge.api.catalogue import ProblemName, find_problem, in_multi_case_format, simulation_of
from gridjudge.errors import Advice, InputError
from gridjudge.grid.case import Buffer
from gridjudge.grid.writer import answer_text
from gridjudge.model.problem import Problem
from gridjudge.model.testcase import Test
from gridjudge.progress import report_progress
from gridjudge.text import Text, joined

_MAX_REREAD_BYTES = 1 << 23
_SEVERAL_CASES = (
    Text(
        "It is a valid input of the format with several cases, whose first line is T.",
        "첫 줄에 T가 오는 여러 케이스 형식으로 읽으면 올바른 입력입니다.",
    ),
    Advice.USE_MULTI_CASE,
)
_ONE_CASE = (
    Text(
        "It is a valid input of one case, without a line for T.",
        "T가 적힌 줄이 없는 케이스 하나로 읽으면 올바른 입력입니다.",
    ),
    Advice.USE_SINGLE_CASE,
)


def answer(
    problem: ProblemName, text: "str | Buffer", *, by_rules: bool = False
) -> bytes | memoryview:
    """The right output, exactly as a submission would print it."""
    engine = "rules" if by_rules else "fast"
    with find_problem(problem) as found:
        data = as_bytes(text) if isinstance(text, str) else text
        if found.is_multi_case:
            report_progress(Text("Solving", "푸는 중"))
            with minding_other_format(found, data):
                return in_multi_case_format(found.single).solve(data, engine)
        if not (found.simulation or by_rules):
            return found.solve(data[:])
        simulation = simulation_of(found)
        report_progress(Text("Reading the input", "입력을 읽는 중"))
        with minding_other_format(found, data):
            case = simulation.read(data)
        del text, data  # A long text is larger than its grid.
        report_progress(Text("Solving", "푸는 중"))
        result = simulation.answer(case, engine)
        report_progress(Text("Writing the answer", "답을 쓰는 중"))
        return answer_text(result)


def generate(
    problem: ProblemName,
    *,
    seed: int | None = None,
    shape: str | None = None,
    size: tuple[int, int] | None = None,
    multi_case: bool = False,
) -> str:
    """A valid input. The same arguments give the same text on every platform.

    `size` is (rows, columns). Whatever is left out is chosen at random. With `multi_case` it has
    two to four cases, each of that shape and size.
    """
    match size:
        case None | [int(), int()]:
            with find_problem(problem, multi_case) as found:
                data = found.generate(seed_or_random(seed), shape, size and (size[0], size[1]))
            return data.decode(errors="surrogateescape")
    cause = Text(
        "size takes (rows, columns), such as (5, 7), not {size!r}.",
        "size에는 (5, 7)처럼 (행, 열)을 써야 합니다: {size!r}",
    )
    raise InputError(cause.format(size=size))


def validate(
    problem: ProblemName, text: str | bytes, *, lang: str = "en", multi_case: bool = False
) -> list[str]:
    """A sentence for each of the judge's limits that the input breaks; none if it is valid.

    Text that cannot be read as an input of this problem at all raises InputError.
    """
    return [
        violation.say(lang) for violation in violations(find_problem(problem, multi_case), text)
    ]


def violations(problem: ProblemName, text: str | bytes) -> list[Text]:
    with find_problem(problem) as found:
        if found.has_validator:
            return known_violations(found, as_bytes(text))
    raise InputError(
        Text(
            "This problem has no validator. It would need a validator.cpp in its folder.",
            "이 문제에는 입력 검사기가 없습니다. 문제 폴더에 validator.cpp가 있어야 합니다.",
        )
    )


def known_violations(problem: Problem, data: bytes) -> list[Text]:
    with minding_other_format(problem, data):
        return problem.violations(data)


@contextmanager
def minding_other_format(problem: Problem, data: Buffer) -> Iterator[None]:
    """An error in the block also says so if the input is a valid one of the other format."""
    try:
        yield
    except InputError as error:
        if len(data) > _MAX_REREAD_BYTES or not problem.single.simulation:
            raise
        other = find_problem(problem.single, not problem.is_multi_case)
        try:
            is_valid = not other.violations(data[:])
        except InputError:
            is_valid = False
        if not is_valid:
            raise
        seen, advice = _ONE_CASE if problem.is_multi_case else _SEVERAL_CASES
        raise InputError(joined("\n", [error.text, seen]), advice) from None


def require_valid(broken: list[Text]) -> None:
    if broken:
        cause = Text("The input breaks the judge's limits:", "입력이 문제의 제한을 벗어납니다.")
        raise InputError(joined("\n  - ", [cause, *broken]))


def as_test(problem: Problem, text: str | bytes, name: str = "") -> Test:
    """The user's input as a test. Only what the judge could have given is handed to a program."""
    data = as_bytes(text)
    require_valid(known_violations(problem, data))
    return problem.answered([problem.normalise(data)])[0]._replace(name=name)


def as_bytes(text: str | bytes) -> bytes:
    return text.encode(errors="replace") if isinstance(text, str) else text


def seed_or_random(seed: int | None) -> int:
    import secrets

    if seed is None:
        return secrets.randbelow(1_000_000)
    if type(seed) is not int:
        cause = Text("seed takes a whole number, not {seed!r}.", "seed는 정수여야 합니다: {seed!r}")
        raise InputError(cause.format(seed=seed))
    return seed
