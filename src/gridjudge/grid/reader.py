"""From an input's bytes to a Case, by the problem's layout."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TypeVar

from gridjudge.errors import InputError
from gridjudge.grid import digits
from gridjudge.grid.case import Bounds, Buffer, Case, Grid, Record, zeros
from gridjudge.grid.cursor import Cursor, IncompleteInputError, quoted
from gridjudge.grid.layout import INT32, CellList, Cells, Layout, Line, Number, Records, Role
from gridjudge.grid.limits import position_fault, too_many_cells
from gridjudge.grid.normalising import TO_SPACES, plain
from gridjudge.text import Text, counted, joined, verbatim

# From this many bytes on, a text is worth mapping and sharing among the cores.
LONG_TEXT = 1 << 19

Read = TypeVar("Read")


def read(data: Buffer, layout: Layout, *, any_value: bool = False) -> Case:
    """The case in `data`. With `any_value`, ranges are left for the validator to report."""
    return read_in_any_spelling(
        data, layout, lambda text: CaseReader(Cursor(text), layout, any_value).whole()
    )


def read_in_any_spelling(data: Buffer, layout: Layout, parse: Callable[[Buffer], Read]) -> Read:
    """What `parse` makes of the text, tidied as far as it takes."""
    if len(data) > LONG_TEXT and starts_plainly(data, layout):
        # What can be read as it stands has no quirks, so looking for them can wait.
        with suppress(InputError, UnicodeDecodeError):
            return parse(data)
    data = data[:]
    text = plain(data)
    try:
        return _read_text(text, layout, parse)
    except InputError as error:
        if data.isascii() or (spaced := plain(data, zero_width=" ")) == text:
            raise
        # Zero-width spaces are invisible, but may be all that separates two cells.
        try:
            return _read_text(spaced, layout, parse)
        except InputError:
            raise error from None


def _read_text(text: bytes, layout: Layout, parse: Callable[[Buffer], Read]) -> Read:
    """Each spelling is tidier than the one before, so the last one's error is the real cause."""
    failed = None
    for spelling in _spellings(text, layout):
        if spelling != failed:
            try:
                return parse(spelling)
            except InputError as error:
                failed, last_error = spelling, error
    raise last_error


def _spellings(text: bytes, layout: Layout) -> Iterator[bytes]:
    """A clean input is read as it stands, and pays for none of the tidying."""
    if not starts_plainly(text, layout):
        from gridjudge.grid.headers import with_plain_header

        text = with_plain_header(text, layout)
    yield text
    from gridjudge.grid.separators import with_spaces, without_padding

    yield with_spaces(text)
    if "0" not in layout.cells.alphabet:
        yield without_padding(text).translate(TO_SPACES)


def starts_plainly(text: Buffer, layout: Layout) -> bool:
    letters = layout.cells.alphabet + "".join(field.alphabet for field in layout.record_fields)
    return not text[:256].translate(None, b"0123456789- \n" + letters.encode())


class CaseReader:
    def __init__(self, cursor: Cursor, layout: Layout, any_value: bool) -> None:
        self.cursor = cursor
        self.layout = layout
        self.any_value = any_value
        self.header: dict[str, int] = {}

    def whole(self) -> Case:
        """The case, if nothing follows it."""
        case = self.case()
        if extra := self.cursor.take_word():
            cause = Text(
                "too many values: the input is complete, but {word} follows. "
                "Was the expected output pasted below it?",
                "입력이 끝났는데 값이 더 있습니다: {word}. 예제 출력까지 붙여 넣지 않았나요?",
            )
            raise self.cursor.error(cause.format(word=quoted(extra)))
        return case

    def case(self) -> Case:
        if not self.cursor.skip_blanks():
            raise self.nothing_to_read()
        records: tuple[Record, ...] = ()
        grid = None
        for part in self.layout.parts:
            if isinstance(part, Line):
                names = [number.name for number in part.numbers]
                self.header.update(zip(names, self.header_line(part), strict=True))
            elif isinstance(part, Records):
                records = self.records(part)
            else:
                grid = self.grid(part)
        kept = self.layout.with_role(Role.PARAMETER, Role.ROW, Role.COLUMN)
        numbers = {number.name: self.header[number.name] for number in kept}
        if grid is None:
            return Case.on_board(*self.size(), records, **numbers)
        return Case(grid, numbers, records)

    def nothing_to_read(self) -> IncompleteInputError:
        if not self.cursor.text[:].strip():
            return IncompleteInputError(Text("The input is empty.", "입력이 비어 있습니다."))
        first = self.layout.parts[0]
        if not isinstance(first, Line):
            return IncompleteInputError(
                Text("No line holds a row of the grid.", "격자의 행이 적힌 줄이 없습니다.")
            )
        cause = Text(
            "No line starts with a number, so the header {header} is missing.",
            "수로 시작하는 줄이 없습니다. 첫 줄에 와야 하는 값: {header}",
        )
        return IncompleteInputError(cause.format(header=_named(first.numbers)))

    def bounds(self, reach: Bounds) -> Bounds:
        return INT32 if self.any_value else reach

    def header_line(self, part: Line) -> Record:
        """A fault in the first line may mean that the header is missing, or was not recognised."""
        try:
            return self.line(part.numbers)
        except InputError as error:
            if part is not self.layout.parts[0] or isinstance(error, IncompleteInputError):
                raise
            hint = Text(
                "The input must start with the header {header}. Is it missing?",
                "입력은 {header} 줄로 시작해야 합니다. 이 줄이 빠지지 않았나요?",
            )
            if self.cursor.title:
                hint = Text(
                    "{title} was skipped as a title. The header must be the numbers {header}.",
                    "{title} 줄은 제목으로 보고 건너뛰었습니다. 첫 줄에 와야 하는 값: {header}",
                )
            hint = hint.format(header=_named(part.numbers), title=quoted(self.cursor.title))
            raise InputError(joined("\n", (error.text, hint))) from None

    def line(self, fields: tuple[Number, ...]) -> Record:
        """One line that holds exactly `fields`."""
        cursor = self.cursor
        what = _named(fields)
        cursor.skip_blanks()
        words = cursor.words(len(fields) + (not cursor.on_one_line))
        if len(words) > len(fields):
            raise cursor.wrong_count(what, len(fields), len(words))
        values = [self.value(word, fields[i], i + 1) for i, word in enumerate(words)]
        if len(words) < len(fields) and (cursor.on_one_line or not words):
            raise cursor.ended_early(what)
        if len(words) != len(fields):
            raise cursor.wrong_count(what, len(fields), len(words))
        for _ in words:
            cursor.take_word()
        return tuple(values)

    def value(self, word: bytes, field: Number, cell: int) -> int:
        if field.alphabet:
            return self.letter(word.decode(), field.alphabet, cell)
        # The header's own ranges are checked later, where the error can name the number.
        sizes = field.role in (Role.ROWS, Role.COLUMNS, Role.SIDE)
        if sizes and word == b"0":
            cause = Text(
                "{name} is 0, but a side of the grid must be at least 1.",
                "{name} 값이 0입니다. 격자의 한 변은 1 이상이어야 합니다.",
            )
            raise self.cursor.error(cause.format(name=field.name), cell)
        bounds = (1, 10**18) if sizes else (min(0, field.reach[0]), INT32[1])
        return self.cursor.number(word, bounds, cell)

    def letter(self, letter: str, alphabet: str, cell: int) -> int:
        if len(letter) == 1 and letter in alphabet:
            return alphabet.index(letter)
        cause = Text("{word} is not one of {all}.", "{all} 중 하나여야 합니다: {word}")
        filled = cause.format(word=quoted(letter.encode()), all=" ".join(alphabet))
        raise self.cursor.error(filled, cell)

    def count(self, role: Role) -> int:
        """How long a list is, refused here if it is too long to be worth reading."""
        (number,) = self.layout.with_role(role)
        count, most = self.header[number.name], number.reach[1]
        if count > most:
            raise self.cursor.error(
                Text(
                    f"{number.name} = {count:,}, but the list may hold at most {most:,}.",
                    f"{number.name} = {count:,}: 목록은 최대 {most:,}개까지 읽습니다.",
                )
            )
        return count

    def records(self, part: Records) -> tuple[Record, ...]:
        rows, columns = self.size()
        is_counted = self.layout.with_role(Role.RECORDS)
        count = self.count(Role.RECORDS) if is_counted else rows * columns
        if not part.one_line:
            return tuple(self.line(part.fields) for _ in range(count))
        values: list[int] = []
        for field in part.fields * count:
            if not self.cursor.skip_blanks():
                missing = count - len(values) // len(part.fields)
                raise self.cursor.ended_early(part.noun.counted(missing))
            (word,) = self.cursor.words(1)
            values.append(self.value(word, field, 1))
            self.cursor.at += len(word)
        return tuple(zip(*[iter(values)] * len(part.fields), strict=True))

    def size(self) -> tuple[int, int]:
        layout = self.layout
        rows, columns = layout.size or (
            self.header[layout.height.name],
            self.header[layout.width.name],
        )
        if rows * columns > layout.max_cells:
            raise self.cursor.error(too_many_cells(rows, columns, layout))
        return rows, columns

    def grid(self, part: Cells) -> Grid:
        rows, columns = self.size()
        if isinstance(part, CellList):
            return self.listed_grid(rows, columns)
        if part.alphabet:
            return Grid.of([self.letters(part.alphabet, row, rows, columns) for row in range(rows)])
        return self.numbers(self.bounds(part.reach), rows, columns)

    def listed_grid(self, rows: int, columns: int) -> Grid:
        grid, fields = Grid(rows, columns, zeros(rows * columns)), CellList.fields(rows, columns)
        for _ in range(self.count(Role.LISTED_CELLS)):
            row, column = self.line(fields)
            if fault := position_fault(grid, row, column):
                raise self.cursor.error(fault)
            grid.cells[(row - 1) * columns + column - 1] = 1
        return grid

    def letters(self, alphabet: str, row: int, rows: int, columns: int) -> list[int]:
        cursor, letters = self.cursor, ""
        if not cursor.skip_blanks():
            raise cursor.ended_early(_rows_missing(rows - row, rows))
        start = cursor.at
        while cursor.words(1) and len(letters) < columns + (not cursor.on_one_line):
            letters += cursor.take_word().decode()[: columns + 1]
        cursor.at, end = start, cursor.at  # An error counts its cell from the row's start.
        values = [self.letter(letter, alphabet, cell) for cell, letter in enumerate(letters, 1)]
        if len(values) != columns:
            raise cursor.wrong_count(_row(row), columns, len(values))
        cursor.at = end
        return values

    def numbers(self, bounds: Bounds, rows: int, columns: int) -> Grid:
        cursor, total = self.cursor, rows * columns
        # A short text cannot fill the grid that its header promises, so it gets no room for it.
        cells = zeros(min(total, len(cursor.text) // 2 + 1))
        start, end = cursor.at, None
        # A long text may be that of many small cases. No cell takes 16 bytes.
        if min(len(cursor.text), 16 * total) > LONG_TEXT and len(cells) == total:
            from gridjudge.grid.parts import read_in_parts

            end = read_in_parts(cursor.text, start, Grid(rows, columns, cells), bounds)
        if end:
            done, cursor.at = rows, end
        else:
            done, cursor.at = digits.read_rows(cursor.text, start, cells, rows, columns, *bounds)
        if done == 0 and len(cursor.words(columns + 1)) > columns:
            whole, end = digits.read_rows(cursor.text, start, cells, 1, total, *bounds)
            if whole:
                done, cursor.at = rows, end
            elif cursor.on_one_line:
                raise self.broken_row(bounds, Text("the grid", "격자"), total)
        if done < rows:
            if not cursor.skip_blanks():
                raise cursor.ended_early(_rows_missing(rows - done, rows))
            raise self.broken_row(bounds, _row(done), columns)
        if not cursor.on_one_line and cursor.words(1):
            cursor.at = cursor.line_start()
            raise cursor.wrong_count(_row(rows - 1), columns, columns + 1)
        return Grid(rows, columns, cells)

    def broken_row(self, bounds: Bounds, what: Text, wanted: int) -> InputError:
        """Why the row under the cursor could not be read."""
        words = self.cursor.words(wanted + 1)
        for cell, word in enumerate(words, 1):
            self.cursor.number(word, bounds, cell)
        return self.cursor.wrong_count(what, wanted, len(words))


def _named(fields: tuple[Number, ...]) -> Text:
    return verbatim("`" + " ".join(field.name for field in fields) + "`")


def _row(index: int) -> Text:
    return Text(f"row {index + 1:,} of the grid", f"격자의 {index + 1:,}행")


def _rows_missing(missing: int, rows: int) -> Text:
    return Text(
        f"{missing:,} of the grid's {counted(rows, 'row')}", f"격자 {rows:,}행 중 {missing:,}행"
    )
