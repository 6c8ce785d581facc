"""A problem's `statement.LANGUAGE.md`, with its limits filled in from the declaration.

The file holds the statement, with `<!-- limits -->` where the limits go; then `<!-- solution -->`
and the idea of the solution. The English file gives each example as an `input` and an `output` code
block. A translation has `<!-- example -->` in its place.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from gridjudge.grid.layout import ON_GRID, CellList, Cells, Layout, Number, Role
from gridjudge.grid.limits import spelled
from gridjudge.model.simulation import Simulation
from gridjudge.model.testcase import Test
from gridjudge.text import Text, joined, verbatim

_EXAMPLE = re.compile(r"```input\n(.*?)```\s*```output\n(.*?)```", re.DOTALL)


class Statement:
    def __init__(self, problem: Simulation, language: str) -> None:
        source = _source(problem, language)
        for example in _EXAMPLE.finditer(_source(problem, "en")):
            source = source.replace("<!-- example -->", example[0], 1)
        self._problem = problem
        self._language = language
        self._task, _, solution = source.partition("<!-- solution -->")
        self.solution = solution.strip() + "\n"

    def examples(self) -> list[Test]:
        return [
            Test(given.encode(), expected.encode(), f"example-{count}")
            for count, (given, expected) in enumerate(_EXAMPLE.findall(self._task), 1)
        ]

    def passages(self) -> list[str]:
        """The Markdown before each example, and after the last."""
        return _EXAMPLE.split(self._with_limits())[::3]

    def markdown(self) -> str:
        """The statement without the solution, as ordinary Markdown."""
        labelled = Text(
            "Input:\n\n```\n\\1```\n\nOutput:\n\n```\n\\2```",
            "입력:\n\n```\n\\1```\n\n출력:\n\n```\n\\2```",
        )
        return _EXAMPLE.sub(labelled.say(self._language), self._with_limits()).strip() + "\n"

    def _with_limits(self) -> str:
        limits = "\n".join(f"- {limit.say(self._language)}" for limit in limits_of(self._problem))
        return self._task.replace("<!-- limits -->", limits)


def _source(problem: Simulation, language: str) -> str:
    return Path(problem.folder, f"statement.{language}.md").read_text(encoding="utf-8")


def time_and_memory(seconds: float, megabytes: float) -> Text:
    return Text(
        f"Time {seconds:g} s, memory {megabytes:g} MB",
        f"시간 {seconds:g}초, 메모리 {megabytes:g} MB",
    )


def limits_of(problem: Simulation) -> Iterator[Text]:
    """The judge's limits, one a line."""
    layout = problem.layout
    yield time_and_memory(problem.seconds, problem.megabytes)
    for number in (*layout.numbers, *layout.record_fields):
        yield _range_of(number, layout)
    if layout.cells in layout.parts and not isinstance(layout.cells, CellList):
        yield from _cell_limits(layout.cells)
    if records := layout.records:
        differ = Text(
            "No two {nouns} have the same `{names}`.", "`{names}` 값은 {nouns}마다 다릅니다."
        )
        for unique in records.unique:
            yield differ.format(nouns=records.noun.several, names=" ".join(unique.names))
    yield from (condition.text for condition in problem.conditions)


def reach_of(layout: Layout) -> Text:
    """How far past the judge's limits `solve` and the library go."""
    numbers = (*layout.numbers, *layout.record_fields)
    sizes = (layout.height, layout.width)
    wider = [
        verbatim(f"{number.reach[0]:,} ≤ {number.name} ≤ {number.reach[1]:,}")
        for number in numbers
        if number.role not in ON_GRID
        and number.reach != (number.low, number.high)
        and not (number in sizes and number.reach[1] >= layout.max_cells)
    ]
    if layout.cells.reach != (layout.cells.low, layout.cells.high):
        wider.append(_each_cell(*layout.cells.reach))
    cells = Text("A grid of up to {cells:,} cells", "격자 크기는 최대 {cells:,}칸")
    lead = Text(
        "The solver goes past the limits above, as far as:",
        "위의 제한을 넘는 입력도 다음 범위까지는 정답을 구할 수 있습니다.",
    )
    if not layout.size:
        wider.insert(0, cells.format(cells=layout.max_cells))
    return joined("\n\n- ", (lead, joined("\n- ", wider))) if wider else verbatim("")


def _range_of(number: Number, layout: Layout) -> Text:
    if number.alphabet or number.allowed:
        return _one_of(verbatim(number.name), list(number.alphabet or map(str, number.allowed)))
    if number.role is Role.ID:
        height, width = layout.height.name, layout.width.name
        cells = f"{height}²" if layout.square else f"{height}×{width}"
        return verbatim(f"1 ≤ {number.name} ≤ {cells}")
    if number.role in ON_GRID:
        size = layout.height if number.role is Role.ROW else layout.width
        relation = {size.high: "≤", size.high - 1: "<"}[number.high]
        return verbatim(f"{number.low} ≤ {number.name} {relation} {size.name}")
    span = f"{number.low:,} ≤ {number.name} ≤ {number.high:,}"
    return Text(f"{span}, odd", f"{span}, 홀수") if number.odd else verbatim(span)


def _cell_limits(cells: Cells) -> Iterator[Text]:
    if cells.alphabet or cells.allowed:
        yield _one_of(Text("Each cell", "각 칸"), list(cells.alphabet or map(str, cells.allowed)))
    else:
        yield _each_cell(cells.low, cells.high)
    if cells.border is not None:
        yield Text(
            "Every cell on the border is `{value}`.", "가장자리 칸은 모두 `{value}`입니다."
        ).format(value=spelled(cells.border, cells))


def _each_cell(low: int, high: int) -> Text:
    return Text(f"{low:,} ≤ each cell ≤ {high:,}", f"{low:,} ≤ 각 칸의 값 ≤ {high:,}")


def _one_of(what: Text, values: list[str]) -> Text:
    listed = ", ".join(f"`{value}`" for value in values)
    return Text("{what}: one of {listed}", "{what}: {listed} 중 하나").format(
        what=what, listed=listed
    )
