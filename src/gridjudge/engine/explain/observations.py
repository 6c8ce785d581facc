"""What can be said of a program's failures when no known mistake explains them."""

from collections.abc import Callable, Iterator
from itertools import count, islice
from time import monotonic

from gridjudge.engine.hunt.trials import Trials
from gridjudge.engine.judge.submission import Result, Verdict
from gridjudge.grid.case import Case
from gridjudge.grid.layout import Layout, Role
from gridjudge.model.generation import SMALL_SIDE, hunting_cases
from gridjudge.model.simulation import Simulation
from gridjudge.text import Text, verbatim

# A pattern is reported only if this many failures show it, and chance would rarely produce it.
MIN_FAILURES, MAX_CHANCE = 6, 1e-4
# The survey's budget, how many timeouts it waits for, and its backstop.
SURVEY_INPUTS, MAX_TIMEOUTS, SURVEY_SECONDS = 400, 3, 3.0


def observe(trials: Trials, problem: Simulation, failure: Result) -> tuple[Text, ...]:
    survey = list(_survey(trials, problem))
    # These are soft timeouts, which prove nothing.
    known = [result for result in survey if result.verdict is not Verdict.TLE]
    failures = [result for result in known if result.failed]
    if not known or (failure.verdict is Verdict.TLE and len(known) < len(survey)):
        return ()
    if not failures:
        if len(problem.read(failure.test.input).grid.cells) > SMALL_SIDE**2:
            seen = Text(
                "It fails only on large inputs: it passed {tried:,} small ones.",
                "큰 입력에서만 틀립니다. 작은 입력 {tried:,}개는 모두 통과했습니다.",
            )
        else:
            seen = Text(
                "It fails rarely: it passed {tried:,} other small inputs.",
                "드물게 틀립니다. 다른 작은 입력 {tried:,}개는 모두 통과했습니다.",
            )
        return (seen.format(tried=len(known)),)
    rate = Text(
        "It fails {failed:,} of {tried:,} small inputs.",
        "작은 입력 {tried:,}개 중 {failed:,}개에서 틀립니다.",
    ).format(failed=len(failures), tried=len(known))
    if len(failures) < MIN_FAILURES:
        return (rate,)
    failures.append(failure)
    return (rate, *_about_answers(failures), *_about_inputs(problem, failures, known))


def _survey(trials: Trials, problem: Simulation) -> Iterator[Result]:
    """The program's results on small inputs that owe nothing to the counter-example."""
    cases = (case for batch in count(2) for case in hunting_cases(problem, -1, batch))
    tests = {test.input: test for test in map(problem.test, islice(cases, SURVEY_INPUTS))}
    light, timeouts = [test for test in tests.values() if not test.heavy], 0
    for result in trials.run(light, monotonic() + SURVEY_SECONDS):
        yield result
        timeouts += result.verdict is Verdict.TLE
        if timeouts == MAX_TIMEOUTS:
            return


def _about_answers(failures: list[Result]) -> Iterator[Text]:
    if any(result.verdict is not Verdict.WA for result in failures):
        return
    try:
        pairs = [(int(each.outcome.stdout), int(each.test.expected)) for each in failures]
    except ValueError:
        return
    errors = {actual - expected for actual, expected in pairs}
    way = Text("high", "큽니다") if min(errors) > 0 else Text("low", "작습니다")
    if len(errors) == 1:
        by = abs(min(errors))
        yield Text(
            "When it is wrong, it is always {amount} too {way}.",
            "틀릴 때는 언제나 정답보다 {amount}만큼 {way}.",
        ).format(amount=Text("one", "1") if by == 1 else by, way=way)
    elif len({actual for actual, _ in pairs}) == 1:
        yield Text(
            "When it is wrong, it always prints {actual}.",
            "틀릴 때의 출력은 언제나 {actual}입니다.",
        ).format(actual=pairs[0][0])
    elif min(errors) * max(errors) > 0 and 0.5 ** len(pairs) < MAX_CHANCE:
        yield Text(
            "When it is wrong, it is always too {way}.", "틀릴 때는 언제나 정답보다 {way}."
        ).format(way=way)


def _about_inputs(
    problem: Simulation, failures: list[Result], survey: list[Result]
) -> Iterator[Text]:
    """The narrowest circumstance that holds at every failure."""
    cases = {each.test.input: problem.read(each.test.input) for each in (*survey, *failures)}
    answer = failures[0].test.expected
    holding = {
        text: {data for data, case in cases.items() if holds(case)}
        for text, holds in _circumstances(problem.layout).items()
    }
    if len(answer.split()) == 1:
        text = Text("the right answer is {answer}", "정답이 {answer}")
        holding[text.format(answer=answer.decode().strip())] = {
            each.test.input for each in (*survey, *failures) if each.test.expected == answer
        }
    failing = {each.test.input for each in failures}
    shares = [(len(held) / len(cases), text) for text, held in holding.items() if failing <= held]
    if shares and min(shares)[0] ** len(failing) < MAX_CHANCE:
        yield Text("It fails only when {it}.", "{it}일 때만 틀립니다.").format(it=min(shares)[1])


def _circumstances(layout: Layout) -> dict[Text, Callable[[Case], bool]]:
    def equals(name: str, value: int) -> Callable[[Case], bool]:
        return lambda case: case.numbers[name] == value

    rows, columns = layout.height, layout.width
    found: dict[str, Callable[[Case], bool]] = {
        f"{rows.name} = {rows.low}": lambda case: case.grid.rows == rows.low,
        f"{columns.name} = {columns.low}": lambda case: case.grid.columns == columns.low,
    }
    if not layout.square:
        found |= {
            f"{rows.name} ≠ {columns.name}": lambda case: case.grid.rows != case.grid.columns,
            f"{rows.name} > {columns.name}": lambda case: case.grid.rows > case.grid.columns,
            f"{rows.name} < {columns.name}": lambda case: case.grid.rows < case.grid.columns,
        }
    for number in layout.with_role(Role.PARAMETER):
        found[f"{number.name} = {number.low}"] = equals(number.name, number.low)
    return {verbatim(text): holds for text, holds in found.items()}
