"""Iceberg, a year a step."""

from collections.abc import Iterator
from functools import partial

from gridjudge.grid.case import Case
from gridjudge.grid.search import pieces
from gridjudge.problem.story import Labels, Regions, Scene, Step, Story, Tile, Tone, changed
from gridjudge.problems.iceberg.rules import Ice, ice_in, sides_on_sea, years
from gridjudge.text import Text


def steps(case: Case) -> Iterator[Step]:
    before = ice_in(case.grid.lists())
    for year, ice in enumerate(years(before)):
        yield Step(changed(before, ice), partial(scene, year, ice))
        before = ice


def scene(year: int, ice: Ice) -> Scene:
    found = pieces(ice)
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
    losses = {cell: f"-{loss}" for cell in ice if (loss := sides_on_sea(cell, ice))}
    caption = Text(
        "{when}: one piece, with {shore:,} of its {cells:,} cells on the shore.",
        "{when}: 한 덩어리이고, {cells:,}칸 중 {shore:,}칸이 바다에 닿아 있습니다.",
    )
    return Scene(
        caption.format(when=when, cells=len(ice), shore=len(losses)),
        [outlines, Labels(losses, Text("what melts next year", "다음 해에 녹는 양"))],
    )


STORY = Story(
    steps,
    quantity=Text("height", "높이"),
    tone=Tone.BLUE,
    tiles={0: Tile(Text("sea", "바다"), Tone.WATER)},
    comparable=True,
)
