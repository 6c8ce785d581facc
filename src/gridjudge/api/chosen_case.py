"""Which of several cases a replay shows, and a program's run on it."""

from collections.abc import Sequence

from gridjudge.engine.explain.isolation import first_wrong_case, on_one_case
from gridjudge.engine.explain.trace.comparison import Comparison, compare
from gridjudge.engine.judge.submission import Result, Submission
from gridjudge.errors import InputError
from gridjudge.model.multi_case import MultiCase, joined_test
from gridjudge.model.testcase import Test
from gridjudge.text import Text, counted

_ALONE = Text(
    "This is case {k} of {count}, given to your program by itself (T = 1).",
    "케이스 {count}개 중 {k}번을 프로그램에 따로 주어(T = 1) 실행한 결과입니다.",
)
_IN_SEQUENCE = Text(
    "This is case {k} of {count}, as your program runs it after the earlier ones. "
    "By itself (T = 1), it passes.",
    "케이스 {count}개 중 {k}번을 앞 케이스에 이어서 실행한 결과입니다. "
    "따로 실행하면(T = 1) 맞습니다.",
)
_NO_LABEL = Text(
    "No line of your output starts with the label `#{k}`.",
    "출력에 케이스 번호 `#{k}` 표시로 시작하는 줄이 없습니다.",
)


def check_number(number: int | None, count: int) -> None:
    if number is not None and not 1 <= number <= count:
        raise InputError(
            Text(
                f"There is no case {number:,}: the input has {counted(count, 'case')}.",
                f"{number:,}번 케이스는 없습니다. 입력의 케이스는 {count:,}개입니다.",
            )
        )


def compare_one(
    submission: Submission, problem: MultiCase, data: bytes, number: int | None
) -> tuple[int, Result, Comparison]:
    """On case `number`; without one, on the first that goes wrong, or else on the first.

    It runs by itself, unless it fails only after the earlier cases.
    """
    parts = problem.parts(data)
    if number is None:
        fails = len(parts) > 1 and _fails(submission, parts)
        number = first_wrong_case(submission, parts) if fails else 1
    *earlier, test = parts[:number]
    single = on_one_case(submission)
    result, notes = single.run(test, alone=True), [_ALONE] * (len(parts) > 1)
    if earlier and not result.failed and not _fails(submission, earlier):
        following = on_one_case(submission, earlier)
        if (later := following.run(test, alone=True)).failed:
            single, result, notes = following, later, [_IN_SEQUENCE]
    found = compare(single, problem.single, problem.single.read(test.input), result)
    notes = [note.format(k=number, count=len(parts)) for note in notes]
    if found.lacks_label:
        notes.append(_NO_LABEL.format(k=number if single.framing and single.framing.earlier else 1))
    return number, result, found._replace(notes=tuple(notes))


def _fails(submission: Submission, parts: Sequence[Test]) -> bool:
    return submission.run(joined_test(parts)).failed
