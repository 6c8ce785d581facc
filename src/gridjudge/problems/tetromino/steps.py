"""Tetromino: each form at its best place, a form a step."""

from collections.abc import Iterator
from functools import partial

from gridjudge.grid.case import Case, Rows
from gridjudge.model.story import Inset, Mark, Regions, Scene, Step, Story, Tone
from gridjudge.problems.tetromino.rules import (
    FORMS,
    PIECES,
    Placement,
    best_placements,
    extent,
    turns,
)
from gridjudge.text import Text


def steps(case: Case) -> Iterator[Step]:
    grid = case.grid.lists()
    caption = Text(
        "The start: turning and mirroring the five pieces gives 19 forms.",
        "처음: 다섯 조각을 돌리고 뒤집으면 모양은 19가지입니다.",
    )
    yield Step({}, partial(Scene, caption))
    placements = best_placements(grid)
    best = placements[0]
    for placement in placements:
        best = max(best, placement, key=lambda each: each.score)
        yield Step({}, partial(_tried, grid, placement, best.score))
    caption = Text(
        "No form beats this one, {piece}, so the answer is {score}.",
        "이 모양({piece})보다 점수가 높은 모양은 없으므로 답은 {score}입니다.",
    ).format(piece=_name(best), score=best.score)
    marks = _shown(grid, best, Text("a best place of all", "점수가 가장 높은 자리"), Tone.GREEN)
    yield Step({}, partial(Scene, caption, marks))


def _tried(grid: Rows, placement: Placement, best: int) -> Scene:
    caption = Text(
        "Form {number} is {piece}, and scores at most {score}. The best so far is {best}.",
        "{number}번째 모양({piece})의 최고 점수는 {score}, 지금까지의 최고는 {best}입니다.",
    ).format(
        number=list(FORMS).index(placement.form) + 1,
        piece=_name(placement),
        score=placement.score,
        best=best,
    )
    meaning = Text("this form's best place", "이 모양의 가장 좋은 자리")
    return Scene(caption, _shown(grid, placement, meaning, Tone.ORANGE))


def _name(placement: Placement) -> Text:
    letter = FORMS[placement.form]
    if placement.form in turns(PIECES[letter]):
        return Text(f"the {letter}", letter)
    return Text(f"the mirrored {letter}", f"뒤집은 {letter}")


def _shown(grid: Rows, placement: Placement, meaning: Text, tone: Tone) -> list[Mark]:
    """The table repeats the four numbers, which a large grid has no room to show."""
    height, width = extent(placement.form)
    table = [[""] * width for _ in range(height)]
    for (down, across), (row, column) in zip(placement.form, placement.cells, strict=True):
        table[down][across] = str(grid[row][column])
    covered = Inset(table, Text("the covered numbers", "덮은 수"))
    return [Regions([placement.cells], meaning, tone), covered]


STORY = Story(steps, quantity=Text("the cell's number", "칸에 적힌 수"), tone=Tone.BLUE)
