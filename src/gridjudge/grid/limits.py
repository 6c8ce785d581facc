"""Where a case leaves the ranges that its layout declares."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from gridjudge.grid import digits
from gridjudge.grid.case import Bounds, Case, Grid
from gridjudge.grid.layout import Cells, Layout, Number, Records, Role
from gridjudge.text import Text, verbatim


def value_of(number: Number, case: Case) -> int:
    """What the header says for `number`; sizes and counts follow from the case itself."""
    if number.name in case.numbers:
        return case.numbers[number.name]
    if number.role is Role.RECORDS:
        return len(case.records)
    if number.role is Role.LISTED_CELLS:
        return sum(case.grid.cells)
    return case.grid.columns if number.role is Role.COLUMNS else case.grid.rows


def place(grid: Grid, index: int) -> Text:
    """A cell as people count it, from 1."""
    row, column = divmod(index, grid.columns)
    return Text(f"row {row + 1}, column {column + 1}", f"{row + 1}행 {column + 1}열")


def too_many_cells(rows: int, columns: int, layout: Layout) -> Text:
    return Text(
        f"a grid of {rows:,}×{columns:,} is past the limit of {layout.max_cells:,} cells.",
        f"{rows:,}×{columns:,} 격자는 너무 큽니다. 최대 {layout.max_cells:,}칸까지 풉니다.",
    )


def number_faults(case: Case, layout: Layout, *, judge: bool) -> Iterator[Text]:
    """Faults of the header and the records, by the `judge`'s ranges or else by the reach."""
    rows, columns, _ = case.grid
    any_shape = layout.any_rectangle and not judge
    if layout.square and rows != columns and not any_shape:
        yield Text(
            f"The grid must be square, but is {rows}×{columns}.",
            f"격자는 정사각형이어야 하는데 {rows}×{columns}입니다.",
        )
    if layout.size and (rows, columns) != layout.size:
        yield Text(
            "The grid must be {size}, but is {found}.",
            "격자 크기는 {size}이어야 하는데 {found}입니다.",
        ).format(size="{}×{}".format(*layout.size), found=f"{rows}×{columns}")
    for number in layout.numbers:
        if any_shape and number.role is Role.SIDE:
            continue
        value = value_of(number, case)
        low, high = layout.bounds(number, rows, columns, judge=judge)
        if not low <= value <= high:
            yield outside(verbatim(number.name), value, (low, high))
        elif number.odd and value % 2 == 0:
            yield Text(
                f"{number.name} is {value}, but must be odd.",
                f"{number.name} 값은 홀수여야 하는데 {value}입니다.",
            )
        elif number.allowed and value not in number.allowed:
            yield _not_allowed(verbatim(number.name), value, number.allowed)
    if layout.records:
        yield from _record_faults(case, layout, layout.records, judge)


def _record_faults(case: Case, layout: Layout, part: Records, judge: bool) -> Iterator[Text]:
    """The first record to break each rule."""
    rows, columns, _ = case.grid
    if not layout.with_role(Role.RECORDS) and len(case.records) != rows * columns:
        yield Text(
            "A grid of {size} takes {wanted}, but the list has {found:,}.",
            "{size} 격자의 목록에는 {wanted}만큼 있어야 하는데 {found:,}개입니다.",
        ).format(
            size=f"{rows}×{columns}",
            wanted=part.noun.counted(rows * columns),
            found=len(case.records),
        )
    for at, field in enumerate(part.fields):
        low, high = layout.bounds(field, rows, columns, judge=judge)
        allowed = field.allowed or range(low, high + 1)
        for count, value in enumerate(map(itemgetter(at), case.records), 1):
            if value not in allowed:
                what = Text("{name} of {record}", "{record}의 {name}")
                what = what.format(name=field.name, record=part.noun.numbered(count))
                if field.allowed:
                    yield _not_allowed(what, value, field.allowed)
                else:
                    yield outside(what, value, (low, high))
                break
    for unique in part.unique:
        if judge or unique.essential:
            first: dict[object, int] = {}
            for count, key in enumerate(map(itemgetter(*part.places(unique)), case.records), 1):
                if first.setdefault(key, count) < count:
                    yield Text(
                        "The {nouns} must differ in `{names}`, but {one} and {other} do not.",
                        "`{names}` 값은 {nouns}마다 달라야 하는데 겹칩니다: {one}, {other}",
                    ).format(
                        nouns=part.noun.several,
                        names=" ".join(unique.names),
                        one=part.noun.numbered(first[key]),
                        other=part.noun.numbered(count),
                    )
                    break


def cell_faults(grid: Grid, part: Cells, *, judge: bool) -> Iterator[Text]:
    """The first cell to break each rule on cells, by the `judge`'s range or else by the reach."""
    bounds = (part.low, part.high) if judge else part.reach
    if (index := digits.first_outside(grid.cells, *bounds)) >= 0:
        yield outside(cell_at(grid, index), grid.cells[index], bounds)
    elif part.allowed and (strays := set(grid.cells).difference(part.allowed)):
        index = next(index for index, value in enumerate(grid.cells) if value in strays)
        yield _not_allowed(cell_at(grid, index), grid.cells[index], part.allowed)
    if part.border is not None and (index := _first_unlike_border(grid, part.border)) >= 0:
        shown = repr if part.alphabet else str
        yield Text(
            "{cell} is {value}, but the whole border must be {border}.",
            "가장자리는 모두 {border} 값이어야 하는데 {cell} 값이 {value}입니다.",
        ).format(
            cell=cell_at(grid, index),
            value=shown(spelled(grid.cells[index], part)),
            border=shown(spelled(part.border, part)),
        )


def position_fault(grid: Grid, row: int, column: int) -> Text | None:
    """Why a `CellList` grid cannot take this cell, counted from 1, as its next position."""
    if not (1 <= row <= grid.rows and 1 <= column <= grid.columns):
        return Text(
            "{position} is off the board, which runs from (1, 1) to {last}.",
            "{position} 칸은 보드 밖입니다. 보드는 (1, 1)부터 {last}까지입니다.",
        ).format(position=(row, column), last=grid[:2])
    if grid.cells[(row - 1) * grid.columns + column - 1]:
        cause = Text("{position} is listed twice.", "{position} 칸이 두 번 나옵니다.")
        return cause.format(position=(row, column))
    return None


def cell_at(grid: Grid, index: int) -> Text:
    return Text("The cell at {place}", "{place}의").format(place=place(grid, index))


def spelled(value: int, part: Cells) -> str:
    """A cell's value as the input writes it."""
    return part.alphabet[value] if 0 <= value < len(part.alphabet) else str(value)


def _first_unlike_border(grid: Grid, border: int) -> int:
    size, width = len(grid.cells), grid.columns
    for start, stop, step in (
        (0, width, 1),
        (0, size, width),
        (width - 1, size, width),
        (size - width, size, 1),
    ):
        side = grid.cells[start:stop:step].tolist()
        if side.count(border) < len(side):
            return start + step * next(i for i, value in enumerate(side) if value != border)
    return -1


def _not_allowed(what: Text, value: int, allowed: Sequence[int]) -> Text:
    return Text(
        "{what} is {value}, but must be one of {allowed}.",
        "{what} 값은 {allowed} 중 하나여야 하는데 {value}입니다.",
    ).format(what=what, value=value, allowed=list(allowed))


def outside(what: Text, value: int, bounds: Bounds) -> Text:
    written = f"{value:,}" if value.bit_length() < 100 else "…"
    return Text(
        "{what} is {value}, but must be in {low:,}..{high:,}.",
        "{what} 값은 {low:,} 이상 {high:,} 이하여야 하는데 {value}입니다.",
    ).format(what=what, value=written, low=bounds[0], high=bounds[1])
