"""What else a survey shows: how often the program fails, and what its wrong answers share."""

from collections.abc import Iterator

from gridjudge.engine.explain.survey import Origin, Survey
from gridjudge.engine.judge.submission import Result, Verdict
from gridjudge.text import Text

# No rate is given from fewer inputs, and no pattern from fewer wrong answers.
MIN_INPUTS, MIN_WRONG = 100, 14


def observe(survey: Survey) -> tuple[Text, ...]:
    wrong = [each.result for each in survey.samples if each.result.verdict is Verdict.WA]
    if survey.failure.verdict is not Verdict.WA:
        wrong = []
    elif not survey.has_counterexample:
        wrong.append(survey.failure)
    return (*_about_rate(survey), *_about_answers(wrong))


def _about_rate(survey: Survey) -> Iterator[Text]:
    verdicts = [each.result.verdict for each in survey.samples if each.origin is Origin.RANDOM]
    if len(verdicts) < MIN_INPUTS:
        return
    slow = verdicts.count(Verdict.TLE)  # Soft timeouts: neither failures nor passes.
    failed = len(verdicts) - verdicts.count(Verdict.AC) - slow
    if slow:
        seen = Text(
            "Of {tried:,} random small inputs it fails {failed:,}, "
            "and is slow or stuck on {slow:,}.",
            "작은 무작위 입력 {tried:,}개 중 {failed:,}개에서 실패하고, "
            "{slow:,}개에서는 오래 걸리거나 끝나지 않습니다.",
        )
    elif failed:
        seen = Text(
            "It fails {failed:,} of {tried:,} random small inputs.",
            "작은 무작위 입력 {tried:,}개 중 {failed:,}개에서 실패합니다.",
        )
    elif survey.has_counterexample or any(each.result.failed for each in survey.samples):
        seen = Text(
            "It passed all {tried:,} random small inputs that were tried.",
            "시도한 작은 무작위 입력 {tried:,}개는 모두 통과했습니다.",
        )
    else:
        seen = Text(
            "So far it has failed only on large inputs: it passed {tried:,} random small ones.",
            "지금까지는 큰 입력에서만 실패했습니다. 작은 무작위 입력 {tried:,}개는 통과했습니다.",
        )
    yield seen.format(tried=len(verdicts), failed=failed, slow=slow)


def _about_answers(wrong: list[Result]) -> Iterator[Text]:
    try:
        pairs = [(int(each.outcome.stdout), int(each.test.expected)) for each in wrong]
    except ValueError:
        return
    if len(pairs) >= MIN_WRONG and (pattern := _pattern(pairs)):
        yield Text(
            "In {count:,} wrong answers, {pattern}.", "틀린 답 {count:,}개는 모두 {pattern}."
        ).format(count=len(pairs), pattern=pattern)


def _pattern(pairs: list[tuple[int, int]]) -> Text | None:
    """What holds of every pair of a printed number and the right one."""
    printed, right = ({*numbers} for numbers in zip(*pairs, strict=True))
    errors = {actual - expected for actual, expected in pairs}
    way = Text("high", "큽니다") if min(errors) > 0 else Text("low", "작습니다")
    if len(printed) == len(right) == 1:
        seen = Text(
            "it always printed {printed} in place of {right}",
            "정답이 {right}인데 출력이 {printed}입니다",
        )
    elif len(printed) == 1:
        seen = Text("it always printed {printed}", "출력이 {printed}입니다")
    elif len(right) == 1:
        seen = Text("the right answer was always {right}", "정답이 {right}인 입력에서 나왔습니다")
    elif min(printed | right) < 0 or min(errors) * max(errors) <= 0:
        return None  # A negative answer stands for "impossible", and is no amount.
    elif len(errors) == 1:
        seen = Text("it was always {by} too {way}", "정답보다 {by}만큼 {way}")
    else:
        seen = Text("it was always too {way}", "정답보다 {way}")
    by = Text("one", "1") if abs(min(errors)) == 1 else abs(min(errors))
    return seen.format(printed=min(printed), right=min(right), by=by, way=way)
