"""Iceberg, a year a step."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, sides
from gridjudge.grid.search import pieces
from gridjudge.model.story import (
    EXACT,
    Convention,
    Labels,
    Regions,
    Scene,
    Step,
    Story,
    Tile,
    Tone,
    Tracking,
)
from gridjudge.problems.iceberg import PROBLEM
from gridjudge.problems.iceberg.rules import Ice, ice_in, sides_on_sea
from gridjudge.text import Text


def steps(case: Case) -> Iterator[Step]:
    """Only the shore is looked at each year, and the pieces are searched for only in the last."""
    year_of_split = PROBLEM.answer(case) or None
    ice = ice_in(case.grid.lists())
    losses = shore(ice, ice)
    heights: Ice = {}
    for year in count():
        is_last = year == year_of_split or not ice
        yield Step(heights, partial(scene, year, ice, losses, is_last))
        if is_last:
            return
        heights = {cell: max(ice[cell] - loss, 0) for cell, loss in losses.items()}
        gone = [cell for cell, height in heights.items() if not height]
        ice.update(heights)
        for cell in gone:
            del ice[cell]
        losses = shore([*losses, *(side for cell in gone for side in sides(cell))], ice)


def shore(cells: Iterable[Cell], ice: Ice) -> dict[Cell, int]:
    """Those of `cells` that are ice and touch the sea, with what each loses in a year."""
    return {cell: loss for cell in cells if cell in ice and (loss := sides_on_sea(cell, ice))}


def scene(year: int, ice: Ice, losses: dict[Cell, int], is_last: bool) -> Scene:
    found = pieces(ice) if is_last else [list(ice)]
    outlines = Regions(found, Text("a piece", "덩어리"))
    when = Text(f"Year {year}", f"{year}년 뒤") if year else Text("The start", "처음")
    if not found:
        caption = Text(
            "{when}: it has melted away without splitting, so the answer is 0.",
            "{when}: 갈라지지 않고 다 녹았으므로 답은 0입니다.",
        )
        return Scene(caption.format(when=when))
    if len(found) > 1:
        caption = Text(
            "{when}: {count} pieces, so the answer is {year}.",
            "{when}: {count}덩어리로 갈라졌으므로 답은 {year}입니다.",
        )
        return Scene(caption.format(when=when, count=len(found), year=year), [outlines])
    labels = {cell: f"-{loss}" for cell, loss in losses.items()}
    caption = Text(
        "{when}: one piece. Cells on the shore: {shore:,} of {cells:,}.",
        "{when}: 한 덩어리이고, {cells:,}칸 중 {shore:,}칸이 바다에 닿아 있습니다.",
    )
    return Scene(
        caption.format(when=when, cells=len(ice), shore=len(losses)),
        [outlines, Labels(labels, Text("what melts next year", "다음 해에 녹는 양"))],
    )


SUNK = Convention(
    lambda height: (max(height, 0),),
    Text("Values below zero are read as 0.", "0보다 작은 값은 0으로 보았습니다."),
    needs_proof=True,
)

STORY = Story(
    steps,
    quantity=Text("height", "높이"),
    tone=Tone.BLUE,
    tiles={0: Tile(Text("sea", "바다"), Tone.WATER)},
    tracking=Tracking(Text("After year {step}", "{step}년 뒤"), (EXACT, SUNK)),
)
