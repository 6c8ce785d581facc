"""A comparison, put into words."""

from typing import NamedTuple

from gridjudge.engine.explain.trace.alignment import Divergence
from gridjudge.engine.explain.trace.comparison import Comparison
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


def summarise(comparison: Comparison, comparable: bool) -> Summary:
    outcome, divergence = comparison.outcome, comparison.divergence
    source, paste = [], ""
    if divergence:
        headline, *details = _of_divergence(comparison, divergence)
        source = _source_around(comparison, divergence.line) if divergence.line else []
    elif comparison.is_right:
        headline, *details = _of_right_answer(comparison)
    else:
        headline, *details = _of_wrong_answer(comparison, comparable)
    if (ending := _ENDINGS.get(outcome.status)) and ending != headline:
        details.insert(0, ending)
    if comparison.crash:
        details.insert(int(ending != headline), comparison.crash.summary)
    was_followed = comparison.variable or comparison.covers_run or any(comparison.grids)
    if comparable and comparison.at_fault and not was_followed:
        paste = comparison.program.language.print_grid
        details.append(_how_to_print(bool(paste)))
    expected, actual = excerpt(comparison.expected), excerpt(comparison.actual)
    return Summary(headline, details, expected, actual, source, paste)


def format_value(value: float) -> str:
    return str(int(value)) if value == int(value) else f"{value:.2f}".rstrip("0")


def _of_divergence(comparison: Comparison, divergence: Divergence) -> list[Text]:
    step, cells, line, only_negative = divergence
    row, column = cells[0]
    yours, right = (
        format_value(comparison.grids[step][row][column]),
        format_value(comparison.right_value),
    )
    said = [
        Text(
            f"Your grid first differs at step {step:,}, in {counted(len(cells), 'cell')}.",
            f"{step:,}단계에서 처음으로 격자가 달라집니다. 다른 칸은 {len(cells):,}개입니다.",
        ),
        Text(
            f"Row {row + 1}, column {column + 1} should be {right}, but yours is {yours}.",
            f"{row + 1}행 {column + 1}열의 값은 {right}이어야 하는데 {yours}입니다.",
        ),
    ]
    if only_negative:
        said.append(
            Text(
                "Up to here the only difference is values below zero. They are harmless only if "
                "every test in your program treats them as 0.",
                "여기까지 다른 점은 0보다 작은 값뿐입니다. 프로그램의 모든 조건에서 음수를 0과 "
                "똑같이 다룰 때에만 문제가 없습니다.",
            )
        )
    if comparison.is_right:
        said.append(
            Text(
                "On this input the answer happens to be right; on others it is wrong.",
                "이 입력에서는 우연히 답이 맞지만, 틀리는 입력이 따로 있습니다.",
            )
        )
    if line:
        where = Text(
            "Line {line} wrote that value (variable: {variable}):",
            "이 값은 {line}번째 줄에서 썼습니다(변수: {variable}).",
        )
        said.append(where.format(line=line, variable=comparison.variable))
    elif comparison.variable and (before := comparison.grids.get(step - 1)):
        untouched = Text(
            "In {variable}, that cell still has its value from the step before.",
            "이 칸에는 앞 단계의 값이 그대로 남아 있습니다(변수: {variable}).",
        )
        if before[row][column] == comparison.grids[step][row][column]:
            said.append(untouched.format(variable=comparison.variable))
    return said


def _of_right_answer(comparison: Comparison) -> list[Text]:
    said = [Text("Your answer is right.", "답이 맞습니다.")]
    if comparison.covers_run:
        said = [Text("Your answer is right, and so is every grid.", "답과 격자가 모두 맞습니다.")]
    if comparison.has_debugging_output:
        said.append(
            Text(
                "A judge would reject the debugging lines on standard output: remove them, or "
                "print them on standard error.",
                "표준 출력에 디버깅 출력이 섞여 있으면 채점에서는 틀립니다. 지우거나 표준 오류로 "
                "출력하세요.",
            )
        )
    return said


def _of_wrong_answer(comparison: Comparison, comparable: bool) -> list[Text]:
    wrong = _ENDINGS.get(comparison.outcome.status, Text("Your answer is wrong.", "답이 틀립니다."))
    if not comparable:
        why = Text(
            "Solutions of this problem do not keep this grid step by step, so only the answers "
            "are compared.",
            "이 문제의 풀이는 보통 단계마다 이 격자를 만들지 않으므로 답만 비교합니다.",
        )
        if not comparison.differing_cells:
            return [wrong, why]
        count, (row, column) = len(comparison.differing_cells), comparison.differing_cells[0]
        where = Text(
            f"It differs in {counted(count, 'cell')}, from row {row + 1}, column {column + 1} on.",
            f"{row + 1}행 {column + 1}열을 비롯해 {count:,}칸이 다릅니다.",
        )
        return [wrong, where, why]
    if comparison.covers_run:
        counting = Text(
            "Every grid is right, so the fault is in the counting or the stopping.",
            "격자는 모든 단계에서 맞습니다. 답을 세는 방법이나 멈추는 조건이 틀렸습니다.",
        )
        overrun = Text(
            "The right run ends at step {last:,}, but your grid changes again after that.",
            "정답은 {last:,}단계에서 끝나는데 내 격자는 그 뒤에도 바뀝니다.",
        )
        return [counting, *[overrun.format(last=max(comparison.grids))] * comparison.overruns]
    if comparison.is_too_long:
        too_long = Text(
            "Your grids are right up to step {last:,}, which is as far as they could be compared. "
            "Shrink the input to compare the whole run.",
            "실행이 길어서 {last:,}단계까지만 비교했고, 거기까지는 격자가 맞습니다. "
            "입력을 줄이면 끝까지 비교할 수 있습니다.",
        )
        return [wrong, too_long.format(last=max(comparison.grids, default=0))]
    if not any(comparison.grids):
        unseen = Text(
            "No grid like the right run's was found for any step.",
            "정답의 격자와 비교할 만한 격자를 어느 단계에서도 찾지 못했습니다.",
        )
        if comparison.grids:
            unseen = Text(
                "Your starting grid is right, but none was found for the first step.",
                "처음 격자는 맞지만 첫 단계를 거친 격자는 찾지 못했습니다.",
            )
        return [wrong, unseen]
    last = max(comparison.grids)
    return [
        Text(
            f"Your grids are right up to step {last:,}, but none was found after it.",
            f"{last:,}단계까지는 격자가 맞지만 그 뒤의 격자는 찾지 못했습니다.",
        ),
        Text(
            "The right run goes on, so look at the counting and the stopping.",
            "정답은 그 뒤로도 이어집니다. 답을 세는 방법과 멈추는 조건을 살펴보세요.",
        ),
    ]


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
