"""Population moves, a round a step. Each scene shows the unions that are about to even out."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, by_cell
from gridjudge.grid.search import groups
from gridjudge.model.story import Labels, Links, Regions, Scene, Step, Story, Tone, Tracking
from gridjudge.problems.population.rules import Land, Union, linked, mean
from gridjudge.text import Text, counted


def steps(case: Case) -> Iterator[Step]:
    land = by_cell(case.grid.lists())
    low, high = case.numbers["L"], case.numbers["R"]
    moved: Land = {}
    for done in count():
        # A round closes every border that was open, so one can open only beside a changed cell.
        found = unions_through(moved if done else land, land, low, high)
        yield Step(moved, partial(scene, done, land, found, low, high))
        if not found:
            return
        moved = {}
        for union in found:
            value = mean(union, land)
            moved.update((cell, value) for cell in union if land[cell] != value)
        land.update(moved)


def unions_through(cells: Iterable[Cell], land: Land, low: int, high: int) -> list[Union]:
    joined = groups(cells, lambda cell: linked(cell, land, low, high))
    return sorted((group for group in joined if len(group) > 1), key=min)


def scene(done: int, land: Land, found: list[Union], low: int, high: int) -> Scene:
    when = Text(f"After round {done}", f"{done}번 이동한 뒤") if done else Text("The start", "처음")
    if not found:
        caption = Text(
            "{when}: no border opens, so the answer is {done}.",
            "{when}: 열리는 국경이 없으므로 답은 {done}입니다.",
        )
        return Scene(caption.format(when=when, done=done))
    borders = [
        (cell, side)
        for union in found
        for cell in union
        for side in linked(cell, land, low, high)
        if cell < side
    ]
    sums = {min(union): f"{sum(land[cell] for cell in union)}÷{len(union)}" for union in found}
    caption = Text(
        f"{when.en}: {counted(len(found), 'union')}, joined by "
        f"{counted(len(borders), 'open border')}.",
        f"{when.ko}: 국경 {len(borders):,}개가 열려 연합 {len(found):,}개가 생깁니다.",
    )
    opened = Text(f"open border (difference {low} to {high})", f"열린 국경(차이 {low}~{high})")
    return Scene(
        caption,
        [
            Regions(found, Text("a union", "연합")),
            Links(borders, opened),
            Labels(sums, Text("sum ÷ size, rounded down", "합 ÷ 칸 수(소수점 버림)")),
        ],
    )


STORY = Story(
    steps,
    quantity=Text("population", "인구"),
    tone=Tone.WALL,
    tracking=Tracking(Text("After round {step}", "{step}번 이동한 뒤")),
)
