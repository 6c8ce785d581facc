"""Valid cases that are like a given one. Near one failure there are usually more."""

from gridjudge.check.edits import keep, margin, with_cells
from gridjudge.grid.case import Case
from gridjudge.grid.layout import Role
from gridjudge.problem.chance import Chance
from gridjudge.problem.grid_problem import GridProblem
from gridjudge.problem.supply import Size


def made_valid(problem: GridProblem, case: Case | None) -> Case | None:
    """`case`, mended if it needs that; None if it is past mending."""
    if case is None or problem.is_valid(case):
        return case
    mended = problem.inputs.mend(case)
    return mended if mended is not case and problem.is_valid(mended) else None


def variation(problem: GridProblem, case: Case, size: Size, chance: Chance) -> Case | None:
    """`case` at another size, by dropping or repeating lines, with a few values changed."""
    layout, edge = problem.layout, margin(problem.layout)
    rows, columns = (
        _lines(old, new, edge, chance) for old, new in zip(case.grid[:2], size, strict=True)
    )
    if (varied := keep(case, layout, rows, columns)) is None:
        return None
    for _ in range(chance.smallish(0, 6)):
        varied = _nudged(problem, varied, chance)
    return made_valid(problem, varied)


def _lines(old: int, new: int, edge: int, chance: Chance) -> list[int]:
    inner = chance.shuffled(range(edge, old - edge))
    inner += [chance.pick(inner) for _ in range(new - old)]
    return [*range(edge), *sorted(inner[: new - 2 * edge]), *range(old - edge, old)]


def _nudged(problem: GridProblem, case: Case, chance: Chance) -> Case:
    layout, (rows, columns, cells) = problem.layout, case.grid
    if (numbers := layout.playing(Role.PARAMETER)) and chance.happens(0.2):
        number = chance.pick(numbers)
        value = _near(case.numbers[number.name], number.low, number.high, chance)
        return case.with_numbers(**{number.name: value})
    if layout.commands and case.commands and chance.happens(0.4):
        commands, fields = list(case.commands), layout.commands.fields
        index = chance.between(0, len(commands) - 1)
        pairs = zip(commands[index], fields, strict=True)
        changed = tuple(_near(value, field.low, field.high, chance) for value, field in pairs)
        commands[index : index + chance.between(0, 1)] = [changed]
        return case._replace(commands=tuple(commands))
    edge = margin(layout)
    here, there = (
        chance.between(edge, rows - 1 - edge) * columns + chance.between(edge, columns - 1 - edge)
        for _ in range(2)
    )
    if chance.happens(0.3):
        return with_cells(case, {here: cells[there], there: cells[here]})
    return with_cells(case, {here: _near(cells[here], layout.cells.low, layout.cells.high, chance)})


def _near(value: int, low: int, high: int, chance: Chance) -> int:
    moved = value + chance.pick((-1, 1)) * chance.smallish(1, max(1, high - low))
    return min(high, max(low, moved))
