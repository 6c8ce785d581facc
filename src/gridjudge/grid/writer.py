"""From a Case or an answer to the text that the judge would use."""

from gridjudge.grid import digits
from gridjudge.grid.case import Answer, Case, Grid
from gridjudge.grid.layout import CellList, Cells, Layout, Line, Records
from gridjudge.grid.limits import value_of


def write_case(case: Case, layout: Layout) -> bytes:
    pieces = []
    for part in layout.parts:
        if isinstance(part, Line):
            pieces.append(_lines([" ".join([str(value_of(n, case)) for n in part.numbers])]))
        elif isinstance(part, Records):
            pieces.append(_records(case, part))
        else:
            pieces.append(_grid(case.grid, part))
    return b"".join(pieces)


def write_answer(answer: Answer) -> bytes:
    return bytes(answer_text(answer))


def answer_text(answer: Answer) -> bytes | memoryview:
    """As `write_answer`, without the copy."""
    if isinstance(answer, Grid):
        return digits.write_rows(answer.cells, answer.columns)
    if isinstance(answer, int):
        return b"%d\n" % answer
    return _lines([str(number) for number in answer])


def _grid(grid: Grid, part: Cells) -> bytes:
    if isinstance(part, CellList):
        cells = [divmod(index, grid.columns) for index, value in enumerate(grid.cells) if value]
        # The judge's lists are in no order, so a program must not be able to count on one.
        cells.sort(key=lambda cell: (cell[0] * 7919 + cell[1] * 104729) % 1009)
        return _lines([f"{row + 1} {column + 1}" for row, column in cells])
    if part.alphabet:
        return _lines(grid.strings(part.alphabet))
    return bytes(digits.write_rows(grid.cells, grid.columns))


def _records(case: Case, part: Records) -> bytes:
    written = [
        " ".join(
            field.alphabet[value] if field.alphabet else str(value)
            for field, value in zip(part.fields, record, strict=True)
        )
        for record in case.records
    ]
    return _lines([" ".join(written)] if part.one_line else written)


def _lines(lines: list[str]) -> bytes:
    return "\n".join([*lines, ""]).encode()
