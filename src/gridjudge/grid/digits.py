"""Numbers to and from text, compiled: on a large input this is most of the work."""

from gridjudge.backend import allow_interrupt


def read_rows(
    text: bytes, start: int, cells: memoryview, rows: int, columns: int, low: int, high: int
) -> tuple[int, int]:
    """Read `rows` lines of `columns` numbers in `low..high` from `text[start:]` into `cells`.

    Returns how many rows were whole, and a position: just past the last number if all were,
    or else the start of the row that was not. What follows the last number is not looked at.
    Blank lines are skipped. The caller works out what is wrong with a row; this only notices.
    """
    size = len(text)
    at = start
    filled = 0
    for row in range(rows):
        while at < size and (text[at] == 10 or is_separator(text[at])):
            at += 1
        row_start = at
        for _ in range(columns):
            while at < size and is_separator(text[at]):
                at += 1
            negative = at < size and text[at] == 45
            at += negative
            first = at
            value = 0
            while at < size and 48 <= text[at] <= 57 and value <= 4294967296:
                value = value * 10 + (text[at] - 48)
                at += 1
            if negative:
                value = -value
            ended = at == size or text[at] == 10 or is_separator(text[at])
            if at == first or not ended or value < low or value > high:
                return row, row_start
            cells[filled] = value
            filled += 1
            if filled & 0xFFFFF == 0:
                allow_interrupt()
        if row < rows - 1:
            while at < size and is_separator(text[at]):
                at += 1
            if at < size and text[at] != 10:
                return row, row_start
    return rows, at


def is_separator(byte: int) -> bool:
    """A space, a tab, a comma or a semicolon."""
    return byte == 32 or byte == 9 or byte == 44 or byte == 59


def write_rows(cells: memoryview, columns: int) -> bytes:
    """The cells as text: spaces between them, and a newline after each row."""
    flat = list(cells)
    lines = [" ".join(map(str, flat[at : at + columns])) for at in range(0, len(flat), columns)]
    return "\n".join([*lines, ""]).encode()


def first_outside(cells: memoryview, low: int, high: int) -> int:
    """The index of the first cell that is not in `low..high`, or -1."""
    for index in range(len(cells)):
        if cells[index] < low or cells[index] > high:
            return index
    return -1


def extremes(cells: memoryview) -> tuple[int, int]:
    """The lowest and the highest cell."""
    low = high = cells[0]
    for index in range(len(cells)):
        low, high = min(low, cells[index]), max(high, cells[index])
    return low, high
