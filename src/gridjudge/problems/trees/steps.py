"""Investing in trees, a year a step. One cell's year is shown in full beside the grid."""

from collections.abc import Iterator
from functools import partial

from gridjudge.grid.case import Case
from gridjudge.model.story import Inset, Labels, Mark, Regions, Scene, Step, Story, Tone, Tracking
from gridjudge.problems.trees import TREE, land_of
from gridjudge.problems.trees.rules import FIRST_FOOD, Land, Plot, living, number_of, pass_year
from gridjudge.text import Text

MAX_AGES_SHOWN = 6


def steps(case: Case) -> Iterator[Step]:
    land, years = land_of(case), case.numbers["K"]
    for year in range(years + 1):
        if year:
            pass_year(land)
        food = {cell: plot.food for cell, plot in land.items()}
        yield Step(food, partial(_scene, land, year, is_last=year == years))


def _scene(land: Land, year: int, *, is_last: bool) -> Scene:
    caption = Text(
        "Year {year}: {dead:,} starved and {born:,} born, which leaves {trees}.{end}",
        "{year}년 뒤: {dead:,}그루가 굶어 죽고 {born:,}그루가 생겨 {trees}입니다.{end}",
    )
    if not year:
        caption = Text(
            "The start: {trees}, and {food} food on every cell.{end}",
            "처음: {trees}이고, 양분은 칸마다 {food}입니다.{end}",
        )
    end = Text(" The answer is {n}.", " 답은 {n}입니다.").format(n=living(land))
    # A tree that has eaten is at least 2, so those of age 1 are this year's seedlings.
    born = sum(count for plot in land.values() for age, count in plot.trees if age == 1)
    caption = caption.format(
        year=year,
        dead=sum(number_of(plot.dead) for plot in land.values()),
        born=born,
        trees=TREE.counted(living(land)),
        food=FIRST_FOOD,
        end=end if is_last else "",
    )
    counts = {cell: f"×{number_of(plot.trees)}" for cell, plot in land.items() if plot.trees}
    marks: list[Mark] = [Labels(counts, Text("living trees", "살아 있는 나무"))] if counts else []
    return Scene(caption, [*marks, *_one_spring(land)] if year else marks)


def _turns(plot: Plot) -> list[tuple[int, int, int]]:
    """The latest spring in the order of eating: an age, how many ate, and how many starved."""
    ate, starved = {age - 1: count for age, count in plot.trees if age > 1}, dict(plot.dead)
    return [(age, ate.get(age, 0), starved.get(age, 0)) for age in sorted(ate | starved)]


def _one_spring(land: Land) -> list[Mark]:
    """Of the cells with a death, if there are any, the one with the most ages."""
    cell = max(land, key=lambda cell: (bool(land[cell].dead), len(_turns(land[cell]))))
    rows = [list(map(str, turn)) for turn in _turns(land[cell])]
    if not rows:
        return []
    if len(rows) > MAX_AGES_SHOWN:
        rows[1 : 2 - MAX_AGES_SHOWN] = [["…"] * 3]
    return [
        Regions([[cell]], Text("the cell in the table", "표에 나온 칸"), Tone.ORANGE),
        Inset(rows, Text("this spring: age, ate, starved", "올봄: 나이, 먹은 수, 굶은 수")),
    ]


STORY = Story(
    steps,
    quantity=Text("food", "양분"),
    tone=Tone.GREEN,
    tracking=Tracking(Text("After year {step}", "{step}년 뒤")),
)
