"""Of several cases, the one that goes wrong: by itself, or only after the ones before it.

Every run here is in a new process, so nothing can be left from another run.
"""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any, NamedTuple

from gridjudge.engine.judge.framing import Framing
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.model.labels import answers_in, words_without_labels
from gridjudge.model.multi_case import MultiCase, joined_test
from gridjudge.model.testcase import Test
from gridjudge.text import Text, joined

_ONLY_CASE = Text(
    "It fails with T = 1, so this failure is not left over from an earlier case.",
    "T = 1일 때도 틀리므로, 앞 케이스에서 남은 값 때문에 생긴 실패는 아닙니다.",
)
_ALONE = Text(
    "Case {k} fails by itself too (T = 1).", "{k}번 케이스는 따로 실행해도(T = 1) 틀립니다."
)
_AFTER = Text(
    "Each case passes by itself (T = 1), but it goes wrong when case {k} follows {earlier}.",
    "케이스를 하나씩 따로 실행하면(T = 1) 모두 맞지만, {earlier}에 이어 {k}번 케이스를 주면 "
    "틀립니다.",
)
_CARRIED_OVER = Text(
    "Something may be carried over: look for a variable, an array or a queue that is not reset "
    "for each case, or for input that is left unread.",
    "앞 케이스에서 무언가 남은 것일 수 있습니다. 케이스마다 초기화하지 않는 변수나 배열, 큐가 "
    "없는지, 입력을 덜 읽고 넘어가지 않는지 살펴보세요.",
)
_NO_ANSWER = Text(
    "The program ends without printing `#{k}`. Look for an exit, a return or a break that leaves "
    "the loop over the cases.",
    "프로그램이 `#{k}` 줄을 출력하지 않고 끝납니다. 케이스를 도는 반복문까지 빠져나가는 exit나 "
    "return, break가 없는지 살펴보세요.",
)
_ADDS_UP = Text(
    "By themselves they take {seconds:.2f} s in all, so their times may simply add up.",
    "따로 실행한 시간을 모두 더하면 {seconds:.2f}초이므로, 시간이 쌓여서 넘은 것일 수 있습니다.",
)
_ONLY_LAYOUT = Text(
    "Each case passes by itself (T = 1). Together their numbers are right too: only the labels or "
    "the white space differ.",
    "케이스를 하나씩 따로 실행하면(T = 1) 모두 맞습니다. 함께 실행해도 수는 모두 맞고, "
    "케이스 번호나 공백만 다릅니다.",
)


class WrongCase(NamedTuple):
    """`number` counts from 1."""

    number: int
    fails_alone: bool
    text: Text

    def to_json(self, lang: str) -> dict[str, Any]:
        return {"number": self.number, "fails_alone": self.fails_alone, "text": self.text.say(lang)}


def on_one_case(submission: Submission, earlier: Sequence[Test] = ()) -> Submission:
    """The same program, entered for the single problem."""
    framing = Framing(tuple(test.input for test in earlier))
    return submission._replace(problem=submission.problem.single, framing=framing)


def isolate(
    submission: Submission, problem: MultiCase, failure: Result
) -> tuple[WrongCase, Result | None]:
    """If that case fails by itself, with its failure as `on_one_case` sees it."""
    parts, single = problem.parts(failure.test.input), on_one_case(submission)
    if len(parts) == 1:
        return WrongCase(1, True, _ONLY_CASE), single.assess(parts[0], failure.outcome)
    seconds = 0.0
    for number, part in enumerate(parts, 1):
        if (alone := single.run(part)).failed:
            return WrongCase(number, True, _ALONE.format(k=number)), alone
        seconds += alone.outcome.cpu_seconds
    number = first_wrong_case(submission, parts, passed=1)
    return WrongCase(number, False, _on_sequence(submission, failure, number, seconds)), None


def first_wrong_case(submission: Submission, parts: Sequence[Test], passed: int = 0) -> int:
    """A count of cases that fails, where one fewer passes. All of `parts` are known to fail, and
    the first `passed` of them to pass.
    """

    def fails(count: int) -> bool:
        return submission.run(joined_test(parts[:count])).failed

    return bisect_left(range(len(parts)), True, lo=passed + 1, key=fails)


def _on_sequence(submission: Submission, failure: Result, number: int, seconds: float) -> Text:
    output, is_wrong = failure.outcome.stdout, failure.verdict is Verdict.WA
    numbers_agree = words_without_labels(output) == words_without_labels(failure.test.expected)
    has_ended = is_wrong and len(answers_in(output) or ()) == output.count(b"#") == number - 1
    if is_wrong and numbers_agree and not has_ended:
        return _ONLY_LAYOUT
    earlier = Text("case 1", "1번 케이스")
    if number > 2:
        earlier = Text(f"cases 1 to {number - 1}", f"1~{number - 1}번 케이스")
    cause = _CARRIED_OVER
    if has_ended:
        cause = _NO_ANSWER.format(k=number)
    elif failure.verdict is Verdict.TLE and seconds > submission.limits.seconds / 2:
        cause = _ADDS_UP.format(seconds=seconds)
    return joined(" ", [_AFTER.format(k=number, earlier=earlier), cause])
