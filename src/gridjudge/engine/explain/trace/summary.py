"""A comparison, put into words."""

from typing import NamedTuple

from gridjudge.engine.explain.trace.comparison import Comparison
from gridjudge.engine.explain.trace.findings import of_divergence, of_match, overlooked
from gridjudge.engine.explain.trace.following import Agreement, Divergence
from gridjudge.quoting import excerpt
from gridjudge.run import Status
from gridjudge.text import Text, counted

EXPECTED, ACTUAL = Text("Expected", "정답"), Text("Yours", "내 출력")

_CONTEXT_LINES = 3

_ENDINGS = {
    Status.TLE: Text("Your program ran out of time.", "프로그램이 시간 안에 끝나지 않았습니다."),
    Status.MLE: Text("Your program ran out of memory.", "프로그램이 메모리 제한을 넘었습니다."),
    Status.RE: Text("Your program crashed.", "프로그램이 실행 중에 오류로 멈췄습니다."),
    Status.OLE: Text("Your program printed too much.", "프로그램의 출력이 너무 많습니다."),
}


class SourceLine(NamedTuple):
    number: int
    text: str
    is_at_fault: bool


class Summary(NamedTuple):
    """`expected`, `actual` and `source` are the user's own text, cut to a fair size."""

    headline: Text
    details: list[Text]
    expected: str
    actual: str
    source: list[SourceLine]
    line_to_paste: str = ""


def summarise(comparison: Comparison) -> Summary:
    outcome, divergence = comparison.outcome, comparison.divergence
    source, paste = [], ""
    if divergence:
        headline, *details = _of_divergence(comparison, divergence)
        source = _source_around(comparison, divergence.line) if divergence.line else []
    elif comparison.is_right:
        headline, *details = _of_right_answer(comparison)
    else:
        headline, *details = _of_wrong_answer(comparison)
    if (ending := _ENDINGS.get(outcome.status)) and ending != headline:
        details.insert(0, ending)
    if comparison.crash:
        details.insert(int(ending != headline), comparison.crash.summary)
    details[:0] = comparison.notes
    if comparison.grids:
        details += overlooked(comparison)
    was_seen = comparison.course.witness or comparison.prints_grids or comparison.course.is_too_long
    if (
        comparison.story.tracking
        and comparison.at_fault
        and not (was_seen or comparison.unfollowed)
    ):
        paste = comparison.program.language.print_grid
        details.append(_how_to_print(bool(paste)))
    expected, actual = excerpt(comparison.expected), excerpt(comparison.actual)
    return Summary(headline, details, expected, actual, source, paste)


def _of_divergence(comparison: Comparison, divergence: Divergence) -> list[Text]:
    step, count, witness = divergence.step, len(divergence.cells), comparison.course.witness
    said = [
        Text(
            f"Your grid first differs at step {step:,}, in {counted(count, 'cell')}.",
            f"{step:,}단계에서 처음으로 격자가 달라집니다. 다른 칸은 {count:,}개입니다.",
        ),
        of_divergence(comparison, divergence),
    ]
    if witness and witness.is_doubted and divergence.value < 0:
        said.append(
            Text(
                "Values below zero are harmless only if every test in your program treats them "
                "as 0.",
                "0보다 작은 값은 프로그램의 모든 조건에서 0과 똑같이 다룰 때에만 문제가 없습니다.",
            )
        )
    if comparison.is_right:
        said.append(
            Text(
                "On this input the answer happens to be right; on others it is wrong.",
                "이 입력에서는 우연히 답이 맞지만, 틀리는 입력이 따로 있습니다.",
            )
        )
    if divergence.line:
        said.append(
            Text(
                "The fault may be in that line, or in what leads up to it.",
                "원인은 그 줄에 있을 수도 있고, 그 앞의 계산에 있을 수도 있습니다.",
            )
        )
    return said


def _of_right_answer(comparison: Comparison) -> list[Text]:
    if comparison.has_debugging_output:
        return [
            Text(
                "A judge would reject this output: it has debugging lines beside the answer.",
                "답 말고도 디버깅 출력이 섞여 있어 채점에서는 틀립니다.",
            ),
            Text(
                "Remove them, or print them on standard error. The answer among them is right on "
                "this input, which says nothing of others.",
                "지우거나 표준 오류로 출력하세요. 이 입력에서는 답이 맞지만, 다른 입력에서도 "
                "맞는지는 알 수 없습니다.",
            ),
        ]
    if comparison.agreement is Agreement.MATCH:
        return [
            Text(
                "On this input your answer is right, and so is every grid.",
                "이 입력에서는 답과 격자가 모두 맞습니다.",
            )
        ]
    return [Text("On this input your answer is right.", "이 입력에서는 답이 맞습니다.")]


def _of_wrong_answer(comparison: Comparison) -> list[Text]:
    wrong = _ENDINGS.get(comparison.outcome.status, Text("Your answer is wrong.", "답이 틀립니다."))
    if comparison.unfollowed:
        return [wrong, comparison.unfollowed]
    if not comparison.story.tracking:
        return [wrong, *_of_answer_alone(comparison)]
    if comparison.agreement is Agreement.MATCH:
        return [wrong, of_match(comparison)]
    said, last = [wrong], max(comparison.grids, default=0)
    if last:
        said.append(
            Text(
                f"Your grids are right up to step {last:,}; later ones could not be compared.",
                f"{last:,}단계까지는 격자가 맞고, 그 뒤로는 비교하지 못했습니다.",
            )
        )
    if comparison.course.is_too_long:
        said.append(
            Text(
                "The run is too long to follow. Shrink the input to compare all of it.",
                "실행이 길어서 끝까지 따라가지 못했습니다. 입력을 줄이면 모두 비교할 수 있습니다.",
            )
        )
    elif not last:
        said.append(
            Text(
                "No grid of your program could be matched to the steps with certainty.",
                "프로그램의 격자를 정답의 각 단계와 확실하게 짝짓지 못했습니다.",
            )
        )
    return said


def _of_answer_alone(comparison: Comparison) -> list[Text]:
    why = Text(
        "Solutions of this problem do not keep this grid step by step, so only the answers are "
        "compared.",
        "이 문제의 풀이는 보통 단계마다 이 격자를 만들지 않으므로 답만 비교합니다.",
    )
    if not comparison.differing_cells:
        return [why]
    count, (row, column) = len(comparison.differing_cells), comparison.differing_cells[0]
    where = Text(
        f"It differs in {counted(count, 'cell')}, from row {row + 1}, column {column + 1} on.",
        f"{row + 1}행 {column + 1}열을 비롯해 {count:,}칸이 다릅니다.",
    )
    return [where, why]


def _how_to_print(has_line: bool) -> Text:
    advice = Text(
        "To compare step by step, print your grid on standard error after each step, a row a line.",
        "단계별로 비교하려면 한 단계가 끝날 때마다 격자를 표준 오류에 한 행씩 출력하세요.",
    )
    if not has_line:
        return advice
    paste = Text(
        "{advice} Paste this there, with your own names:",
        "{advice} 아래 줄을 붙여 넣고 변수 이름만 바꾸면 됩니다.",
    )
    return paste.format(advice=advice)


def _source_around(comparison: Comparison, line: int) -> list[SourceLine]:
    lines = comparison.program.source.text.expandtabs(4).split("\n")
    numbers = range(max(line - _CONTEXT_LINES, 1), line + 1)
    shown = [lines[number - 1].rstrip() for number in numbers]
    indent = min((len(text) - len(text.lstrip()) for text in shown if text), default=0)
    return [
        SourceLine(number, excerpt(text[indent:]), number == line)
        for number, text in zip(numbers, shown, strict=True)
    ]
