"""What was found about a program's grids, in a sentence or two."""

from gridjudge.engine.explain.trace.comparison import Comparison
from gridjudge.engine.explain.trace.following import Agreement, Divergence
from gridjudge.engine.judge.submission import Verdict
from gridjudge.model.story import Story
from gridjudge.quoting import clip
from gridjudge.run.tracing import LISTS_CELLS
from gridjudge.text import Text, joined, verbatim

_MAX_NAME = 40


def first_wrong_step(comparison: Comparison) -> Text | None:
    """What goes wrong first, or that no step does although the program fails. None if unknown."""
    if comparison.divergence:
        witness, said = comparison.course.witness, of_divergence(comparison, comparison.divergence)
        # A date makes no sense without the note on how it is read.
        needs_note = witness and witness.convention.at_step
        return joined(" ", [said, *overlooked(comparison)]) if needs_note else said
    is_telling = comparison.verdict is Verdict.WA or comparison.course.overruns
    if comparison.agreement is Agreement.MATCH and not comparison.is_right and is_telling:
        return joined(" ", [of_match(comparison), *overlooked(comparison)])
    return None


def format_value(value: float) -> str:
    if value == int(value):
        return str(int(value))
    # A fraction must not look like the whole number that it differs from.
    return f"{value:.2f}".rstrip("0") if round(value, 2) % 1 else repr(value)


def of_divergence(comparison: Comparison, divergence: Divergence) -> Text:
    story, (row, column) = comparison.story, divergence.cells[0]
    assert story.tracking
    moment = story.tracking.moment if divergence.position else Text("At the start", "처음에")
    sentence = Text(
        "{when}, row {row}, column {column} should be {right}, but {held}{how}.",
        "{when} {row}행 {column}열의 올바른 값은 {right}인데 {held}.{how}",
    )
    return sentence.format(
        when=moment.format(step=f"{divergence.position:,}"),
        row=row + 1,
        column=column + 1,
        right=_in_words(divergence.right_value, story),
        held=_held(comparison, divergence),
        how=_how(divergence),
    )


def of_match(comparison: Comparison) -> Text:
    said = Text(
        "{grid} is right after every step; look at the counting, the stopping and your other "
        "variables.",
        "{grid}의 값은 모든 단계에서 맞습니다. 답을 세는 방법과 멈추는 조건, 다른 변수를 "
        "살펴보세요.",
    )
    if comparison.course.overruns:
        said = Text(
            "{grid} is right after every step, but goes on changing after the right run has ended.",
            "{grid}의 값은 모든 단계에서 맞지만, 정답이 끝난 뒤에도 계속 바뀝니다.",
        )
    return said.format(grid=_name(comparison) or Text("The printed grid", "출력한 격자"))


def overlooked(comparison: Comparison) -> list[Text]:
    """How the program's way of writing the grid was allowed for, if it had to be."""
    witness = comparison.course.witness
    return [witness.convention.note] if witness and witness.convention.note else []


def _variable(comparison: Comparison) -> str:
    witness = comparison.course.witness
    return witness.place.variable if witness else ""


def _name(comparison: Comparison) -> Text | None:
    name = _variable(comparison).partition("@")[0]
    return verbatim(f"`{clip(name, _MAX_NAME)}`") if name else None


def _in_words(value: float, story: Story) -> Text:
    """A tile that is drawn as a symbol has no number that the learner knows."""
    tile = story.tiles.get(int(value))
    if tile and tile.symbol:
        return Text('"{meaning}"', "'{meaning}'").format(meaning=tile.meaning)
    return verbatim(format_value(value))


def _held(comparison: Comparison, divergence: Divergence) -> Text:
    said = Text("{grid} holds {value}", "{grid}의 값은 {value}입니다")
    if _variable(comparison).endswith(LISTS_CELLS):
        said = Text("it is not in {grid}", "{grid}에는 그 칸이 없습니다")
        if divergence.value:
            said = Text("it is in {grid}", "{grid}에는 그 칸이 들어 있습니다")
    grid = _name(comparison) or Text("the printed grid", "출력한 격자")
    return said.format(grid=grid, value=format_value(divergence.value))


def _how(divergence: Divergence) -> Text:
    """Only what was seen. The line that writes a wrong value need not be the one at fault."""
    said = verbatim("")
    if divergence.has_ended:
        said = Text(
            "; your program ended without making this change",
            " 이 칸을 바꾸지 않은 채 프로그램이 끝났습니다.",
        )
    elif divergence.is_unchanged:
        said = Text(", just as before this step", " 이 단계에서 바뀌지 않았습니다.")
    elif divergence.line != divergence.last_line:
        said = Text(
            "; line {last} wrote it last, from what line {line} worked out",
            " {line}번째 줄에서 구한 값으로 {last}번째 줄에서 마지막으로 썼습니다.",
        )
    elif divergence.line:
        said = Text("; line {line} wrote it last", " 마지막으로 쓴 곳은 {line}번째 줄입니다.")
    return said.format(line=divergence.line, last=divergence.last_line)
