"""Valid cases that are like a given one. Near one failure there are usually more."""

from collections.abc import Sequence
from operator import itemgetter

from gridjudge.engine.hunt.shrink.edits import keep, margin, with_cells
from gridjudge.grid.case import Bounds, Case
from gridjudge.grid.layout import Layout, Role
from gridjudge.model.generation import Size
from gridjudge.model.rng import Rng
from gridjudge.model.simulation import Simulation


def made_valid(problem: Simulation, case: Case | None) -> Case | None:
    """`case`, made valid if need be; None if that cannot be done."""
    if case is None or problem.is_valid(case):
        return case
    changed = problem.inputs.make_valid(_without_repeats(case, problem.layout))
    return changed if changed is not case and problem.is_valid(changed) else None


def variation(problem: Simulation, case: Case, size: Size, rng: Rng) -> Case | None:
    """`case` at another size, by dropping or repeating lines, with a few values changed."""
    layout, edge = problem.layout, margin(problem.layout)
    rows, columns = (
        _lines(old, new, edge, rng) for old, new in zip(case.grid[:2], size, strict=True)
    )
    if (varied := keep(case, layout, rows, columns)) is None:
        return None
    for _ in range(rng.log_uniform(0, 6)):
        varied = _nudged(problem, varied, rng)
    return made_valid(problem, varied)


def _without_repeats(case: Case, layout: Layout) -> Case:
    """Of records that must differ and do not, the last stays."""
    if part := layout.records:
        for unique in part.unique:
            key = itemgetter(*part.places(unique))
            case = case.with_records({key(record): record for record in case.records}.values())
    return case


def _lines(old: int, new: int, edge: int, rng: Rng) -> list[int]:
    inner = rng.shuffled(range(edge, old - edge))
    inner += [rng.pick(inner) for _ in range(new - old)]
    return [*range(edge), *sorted(inner[: new - 2 * edge]), *range(old - edge, old)]


def _nudged(problem: Simulation, case: Case, rng: Rng) -> Case:
    layout, (rows, columns, cells) = problem.layout, case.grid
    if (numbers := layout.with_role(Role.PARAMETER)) and rng.chance(0.2):
        number = rng.pick(numbers)
        value = _near(case.numbers[number.name], (number.low, number.high), number.allowed, rng)
        return case.with_numbers(**{number.name: value})
    if case.records and (layout.cells not in layout.parts or rng.chance(0.4)):
        records = list(case.records)
        index = rng.between(0, len(records) - 1)
        changed = tuple(
            _near(value, layout.bounds(field, rows, columns), field.allowed, rng)
            for value, field in zip(records[index], layout.record_fields, strict=True)
        )
        records[index : index + rng.between(0, 1)] = [changed]
        return case.with_records(records)
    edge = margin(layout)
    here, there = (
        rng.between(edge, rows - 1 - edge) * columns + rng.between(edge, columns - 1 - edge)
        for _ in range(2)
    )
    if rng.chance(0.3):
        return with_cells(case, {here: cells[there], there: cells[here]})
    part = layout.cells
    return with_cells(case, {here: _near(cells[here], (part.low, part.high), part.allowed, rng)})


def _near(value: int, bounds: Bounds, allowed: Sequence[int], rng: Rng) -> int:
    if allowed:
        return rng.pick(allowed)
    low, high = bounds
    moved = value + rng.pick((-1, 1)) * rng.log_uniform(1, max(1, high - low))
    return min(high, max(low, moved))
