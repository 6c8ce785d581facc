"""What one run shows by itself: where its output goes wrong, or which limit it met."""

from itertools import zip_longest
from typing import NamedTuple

from gridjudge.engine.explain.crashes import Crash, explain_crash
from gridjudge.engine.judge.submission import Result, Submission, Verdict
from gridjudge.model.labels import answers_in, words_without_labels
from gridjudge.model.testcase import trimmed_lines
from gridjudge.run import Limits
from gridjudge.run.outcome import MEGABYTE
from gridjudge.text import Text, joined

UNSTABLE = Text(
    "The result varies from run to run on this same input. Look for a variable that is never "
    "initialised, an index out of range, or a dependence on hash order, time or threads.",
    "같은 입력인데도 실행할 때마다 결과가 달라집니다. 초기화하지 않은 변수나 범위를 벗어난 인덱스, "
    "해시 순서·시간·스레드에 기대는 코드가 없는지 살펴보세요.",
)
BORDERLINE = Text(
    "Run again, it finished within the limit: it is so close that it may pass or fail.",
    "다시 실행했을 때는 제한 안에 끝났습니다. 제한에 아주 가까워 통과할 수도, 못 할 수도 있습니다.",
)
_BAD_LABELS = Text(
    "The numbers are right, but the labels are not. Answer k must start a line with `#k` and a "
    "space, counting from 1, as in `#1 42`.",
    "답의 수는 맞지만 케이스 번호가 없거나 형식이 다릅니다. k번째 답은 `#1 42`처럼 줄 맨 앞에 "
    "`#k`와 공백을 붙여 출력해야 합니다. k는 1부터 셉니다.",
)
# Less than this on standard error cannot take a second, even if it is printed a digit at a time.
MUCH_STDERR_BYTES = 100_000


class Difference(NamedTuple):
    """The first line that differs, and its first word that does, if any. Both count from 0."""

    line: int
    word: int | None


def without_flood(output: bytes, expected: bytes) -> bytes:
    """Any output near the right one's length is kept whole."""
    return output[: 2 * len(expected) + (1 << 16)]


def crash_of(submission: Submission, result: Result) -> Crash | None:
    if result.verdict is not Verdict.RE:
        return None
    request = submission.request_for(result.test)
    return explain_crash(submission.program, request, result.outcome, submission.limits)


def first_difference(result: Result) -> Difference | None:
    if result.verdict is not Verdict.WA:
        return None
    pairs = list(zip_longest(*_lines(result)))
    line = next((i for i, (wanted, given) in enumerate(pairs) if wanted != given), 0)
    words = zip_longest(*((side or b"").split() for side in pairs[line]))
    return Difference(line, next((i for i, (a, b) in enumerate(words) if a != b), None))


def remark_on_labels(result: Result) -> Text | None:
    """For an input of several cases, if they are all that is wrong."""
    expected = result.test.expected
    output = without_flood(result.outcome.stdout, expected)
    is_labelled = len(answers_in(output.lstrip()) or ()) == len(answers_in(expected) or ())
    if result.verdict is not Verdict.WA or is_labelled:
        return None
    return _BAD_LABELS if words_without_labels(output) == words_without_labels(expected) else None


def remark_on(result: Result, limits: Limits) -> Text | None:
    """A sentence or two on a failure that is no crash."""
    if difference := first_difference(result):
        return _on_output(*_lines(result), difference)
    if result.verdict is Verdict.MLE:
        return Text(
            "It needed more than {limit:g} MB. Endless recursion, or a queue that takes the same "
            "cell again and again, often does that.",
            "메모리를 {limit:g} MB보다 많이 썼습니다. 재귀가 끝나지 않거나 같은 칸을 큐에 거듭 "
            "넣을 때 흔히 생기는 일입니다.",
        ).format(limit=limits.megabytes)
    if result.verdict is Verdict.OLE and len(result.outcome.stderr) > len(result.outcome.stdout):
        return Text(
            "It printed more than {limit} MB on standard error. Remove those prints.",
            "표준 에러로 출력한 양이 {limit} MB를 넘었습니다. 이 출력을 지워 보세요.",
        ).format(limit=limits.output_bytes >> 20)
    if result.verdict is Verdict.OLE:
        return Text(
            "It printed more than {limit} MB. Is there a print in an endless loop?",
            "출력이 {limit} MB를 넘었습니다. 끝나지 않는 반복문 안에서 출력하고 있지 않나요?",
        ).format(limit=limits.output_bytes >> 20)
    if was_computing(result, limits):
        return _on_timeout(len(result.outcome.stderr), limits)
    if result.verdict is Verdict.TLE:
        return Text(
            "It was stopped after {wall:.1f} s, with only {cpu:.1f} s on the processor: it was "
            "asleep or waiting for something, or the machine was very busy.",
            "{wall:.1f}초 뒤에 중단했는데 CPU를 쓴 시간은 {cpu:.1f}초뿐입니다. 무언가를 기다리고 "
            "있었거나, 컴퓨터가 매우 바빴던 것 같습니다.",
        ).format(wall=result.outcome.wall_seconds, cpu=result.outcome.cpu_seconds)
    return None


def was_computing(result: Result, limits: Limits) -> bool:
    """Whether it timed out at work, and not asleep."""
    return result.verdict is Verdict.TLE and result.outcome.cpu_seconds >= limits.seconds / 2


def _on_timeout(stderr_bytes: int, limits: Limits) -> Text:
    still_running = Text(
        "It was still running after {limit:g} s.", "{limit:g}초가 지나도 끝나지 않았습니다."
    ).format(limit=limits.seconds)
    if stderr_bytes < MUCH_STDERR_BYTES:
        return still_running
    printed = Text(
        "By then it had printed {size:.1f} MB on standard error. That takes time too: remove "
        "those prints.",
        "그때까지 표준 에러로 {size:.1f} MB를 출력했습니다. 이 출력에도 시간이 드니 지워 보세요.",
    ).format(size=stderr_bytes / MEGABYTE)
    return joined(" ", (still_running, printed))


def _lines(result: Result) -> tuple[list[bytes], list[bytes]]:
    expected = result.test.expected
    return trimmed_lines(expected), trimmed_lines(without_flood(result.outcome.stdout, expected))


def _on_output(wanted: list[bytes], given: list[bytes], difference: Difference) -> Text | None:
    right_words, words = b" ".join(wanted).split(), b" ".join(given).split()
    if words == right_words:
        return Text(
            "The numbers agree; only the white space differs. Check your spaces and line breaks.",
            "수는 모두 맞고 공백만 다릅니다. 띄어쓰기와 줄 바꿈을 확인해 보세요.",
        )
    if _has_debugging_prints(wanted, given):
        return Text(
            "The right answer is there, among other output. Remove your debugging prints, "
            "or send them to standard error.",
            "정답 말고도 출력된 것이 있습니다. 디버깅용 출력을 지우거나 표준 에러로 보내세요.",
        )
    line, word = difference
    if len(right_words) <= 1 or word is None:
        return None
    return Text(
        f"The first difference is at line {line + 1}, value {word + 1}.",
        f"{line + 1}번째 줄의 {word + 1}번째 값에서 처음으로 달라집니다.",
    )


def _has_debugging_prints(wanted: list[bytes], given: list[bytes]) -> bool:
    """Whether the right lines are all there, and the other lines do not pass for an answer."""
    if len(given) <= len(wanted):  # Perhaps behind a prompt or a label.
        label = given[0].removesuffix(wanted[0])
        labelled = label != given[0] and label[-1:] in (b" ", b":", b"=")
        return labelled and given[1:] == wanted[1:] and not label.split()[-1].isdigit()
    if len(wanted) == 1 and given[-1] == wanted[0]:
        return True

    def looks_like_answer(line: bytes) -> bool:
        words = line.split()
        return len(words) == len(wanted[0].split()) and all(w.lstrip(b"-").isdigit() for w in words)

    return [line for line in given if looks_like_answer(line)] == wanted or (
        given[-len(wanted) :] == wanted and not all(map(looks_like_answer, given))
    )
