"""Input as people really save it is read; what is broken or ambiguous is refused with its place."""

import codecs
import re
import tracemalloc
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridjudge import InputError, problems
from gridjudge.grid.cursor import IncompleteInputError
from gridjudge.grid.layout import CellList, Cells, Layout, Line, Number, Records, Role
from gridjudge.grid.reader import read

TITLE = "예제 입력 1\n"


def respaced(gap):
    return lambda text: text.replace(" ", gap).encode()


def each_line(before="", after="", end="\n"):
    return lambda text: "".join(before + line + after + end for line in text.splitlines()).encode()


FORMS = {
    "crlf": each_line(end="\r\n"),
    "cr": each_line(end="\r"),
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16 from powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16, big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "tabs": respaced("\t"),
    "commas": respaced(","),
    "commas and spaces": respaced(", "),
    "tabs and spaces": respaced(" \t"),
    "zeros in front": lambda text: re.sub(r"\d+", lambda n: n[0].zfill(3), text).encode(),
    "semicolons": respaced(";"),
    "quoted cells": lambda text: re.sub(r"(\S+)", r'"\1"', text).replace(" ", ",").encode(),
    "several spaces": respaced("   "),
    "no-break spaces": respaced("\xa0"),
    "full-width spaces": respaced("\u3000"),
    "zero-width spaces between cells": respaced("\u200b"),
    "zero-width spaces everywhere": lambda text: "\u200b".join(text).encode(),
    "full-width digits": lambda text: re.sub(
        r"\d", lambda d: chr(ord(d[0]) + 0xFEE0), text
    ).encode(),
    "blank lines": each_line(before="\n", end="\n \n"),
    "lines of a zero-width space": each_line(end="\n\u200b\n"),
    "indentation": each_line(before="  \t"),
    "trailing spaces": each_line(after="  "),
    "trailing separators": each_line(after=",,\t"),
    "no final newline": lambda text: text.rstrip().encode(),
    "ctrl-z": lambda text: text.encode() + b"\x1a",
    "one line": lambda text: " ".join(text.split()).encode(),
    "one line under a title": lambda text: (TITLE + " ".join(text.split()) + "\n").encode(),
    "title in utf-8": lambda text: (TITLE + text).encode(),
    "title in cp949": lambda text: (TITLE + text).encode("cp949"),
    "title in utf-16": lambda text: (TITLE + text).encode("utf-16"),
    "code fence": lambda text: f"```text\n{text}```\n".encode(),
}

SIZES = Number("N", 1, 9, Role.ROWS, reach=(1, 10**8)), Number("M", 1, 9, Role.COLUMNS)
COUNT = Number("K", 1, 9, Role.RECORDS)
NUMBERS = Layout(Line(*SIZES), Cells(0, 99))
LETTERS = Layout(Line(*SIZES), Cells(0, 1, alphabet=".#"))
ORDERS = Layout(Line(*SIZES, COUNT), Cells(0, 9), Records(Number("way", 1, 4), one_line=True))
LISTS = Layout(
    Line(Number("N", 1, 9, Role.SIDE)),
    Line(Number("S", 0, 9, Role.LISTED_CELLS)),
    CellList(),
    Line(COUNT),
    Records(Number("X", 1, 9), Number("C", 0, 1, alphabet="LD")),
)


@cache
def examples(name):
    return [example.input for example in problems.load(name).examples()]


@pytest.fixture(params=problems.names())
def problem(request):
    return problems.load(request.param)


@pytest.mark.parametrize("form", FORMS)
def test_an_untidy_file_reads_as_the_clean_one(form):
    for problem in problems.catalogue():
        if form == "zeros in front" and "0" in problem.layout.cells.alphabet:
            continue
        for clean in examples(problem.name):
            assert problem.read(FORMS[form](clean.decode())) == problem.read(clean), problem.name


def test_a_row_of_digits_too_many_is_not_read_as_a_padded_number():
    with pytest.raises(InputError, match=r"Line 5, cell 1: .* '00000001' starts with a zero"):
        problems.load("gears").read(b"00000001\n" * 5 + b"1 1\n")


def test_an_input_that_is_still_being_typed_is_incomplete_and_not_wrong(problem):
    for clean in examples(problem.name):
        lines = clean.splitlines(keepends=True)
        for typed in range(len(lines)):
            with pytest.raises(IncompleteInputError):
                problem.read(b"".join(lines[:typed]))


def test_a_value_too_few_or_too_many_on_any_line_is_refused(problem):
    lines = examples(problem.name)[0].splitlines()
    for index, line in enumerate(lines):
        for broken in (line.rpartition(b" ")[0], line + b" 1"):
            with pytest.raises(InputError, match=r"^Line \d"):
                problem.read(b"\n".join([*lines[:index], broken, *lines[index + 1 :]]))


def test_the_expected_output_pasted_below_is_pointed_out(problem):
    example = problem.examples()[0]
    line = example.input.count(b"\n") + 1
    with pytest.raises(InputError, match=f"^Line {line}: .*expected output"):
        problem.read(example.input + example.expected)


@pytest.mark.parametrize(
    ("layout", "text", "line", "cell", "cause"),
    [
        (NUMBERS, "2 3\n1 2\n4 5 6\n", 2, 3, "too few values: row 1"),
        (NUMBERS, "2 3\n1 2 3 4\n5 6\n", 2, 4, "too many values: row 1"),
        (NUMBERS, "2 3\n1 2 3\n4 5 6 7\n", 3, 4, "too many values: row 2"),
        (NUMBERS, "2 3\n1 2 3\n4 five 6\n", 3, 2, "'five' is not a whole number"),
        (NUMBERS, "2 3\n1 2 3\n4 5.0 6\n", 3, 2, "'5.0' is not a whole number"),
        (NUMBERS, "2 3\n1 2 3\n4 5 -6\n", 3, 3, "'-6' is negative"),
        (NUMBERS, "2 3\n1 2 3\n4 5 \N{MINUS SIGN}6\n", 3, 3, "'-6' is negative"),
        (NUMBERS, "2 3\n100 2 3\n4 5 6\n", 2, 1, "outside 0..99"),
        (NUMBERS, "1 1\n" + "9" * 5000, 2, 1, "outside 0..99"),
        (NUMBERS, "1 1\n\x1b[2J", 2, 1, r"'\x1b[2J' is not"),
        (NUMBERS, TITLE + "\r\n2 2\r\n\r\n1 2\r\nx 4\r\n", 6, 1, "'x' is not"),
        (NUMBERS, "2\n1 2\n3 4\n", 1, 2, "too few values: `N M`"),
        (NUMBERS, "2 2 2\n1 2\n3 4\n", 1, 3, "too many values: `N M`"),
        (NUMBERS, "0 2\n", 1, 1, "N is 0"),
        (NUMBERS, "3 2\n1 2\n", 2, None, "Missing: 2 of the grid's 3 rows"),
        (NUMBERS, "1 2\n1 2\n\n7\n", 4, None, "'7' follows"),
        (LETTERS, "2 3\n.#.\n..\n", 3, 3, "too few values: row 2"),
        (LETTERS, "2 3\n.#..\n..\n", 2, 4, "too many values: row 1"),
        (LETTERS, "2 3\n.#.\n.o.\n", 3, 2, "'o' is not one of . #"),
        (LETTERS, "2 3\n.#.\n", 2, None, "Missing: 1 of the grid's 2 rows"),
        (ORDERS, "1 1 3\n0\n1 2\n", 3, None, "Missing: 1 command"),
        (ORDERS, "1 1 3\n0\n1 2 E\n", 3, 3, "'E' is not"),
        (ORDERS, "1 1 3\n0\n1\n2 E\n", 4, 2, "'E' is not"),
        (ORDERS, "1 1 10\n0\n1\n", 2, None, "at most 9"),
        (LISTS, "3\n1\n4 1\n1\n2 D\n", 3, None, "(4, 1) is off the board"),
        (LISTS, "3\n2\n2 1\n2 1\n1\n2 D\n", 4, None, "(2, 1) is listed twice"),
        (LISTS, "3\n2\n2 1\n1\n2 D\n", 4, 2, "too few values: `row column`"),
        (LISTS, "3\n0\n1\n2 R\n", 4, 2, "'R' is not one of L D"),
        (LISTS, "3\n0\n2\n2 D\n", 4, None, "Missing: `X C`"),
        (NUMBERS, "2 2 1 2 x 4", 1, 5, "'x' is not"),
        (NUMBERS, "2 x 1 2 3 4", 1, 2, "'x' is not"),
        (ORDERS, "1 1 2 0 1 E", 1, 6, "'E' is not"),
        (LISTS, "3 0 1 2 R", 1, 5, "'R' is not"),
    ],
    ids=lambda value: repr(value)[:24] if isinstance(value, str) else "",
)
def test_an_error_names_the_cause_the_line_and_the_cell(layout, text, line, cell, cause):
    with pytest.raises(InputError) as caught:
        read(text.encode(), layout)
    en, ko = caught.value.text
    assert en.startswith(f"Line {line}, cell {cell}: " if cell else f"Line {line}: ")
    assert ko.startswith(f"{line}번째 줄 {cell}번째 칸" if cell else f"{line}번째 줄")
    assert cause in en


LARGE = Layout(Line(*SIZES), Cells(0, 10**9))


@pytest.mark.parametrize(
    ("row", "word"),
    [
        ("1,005\t2,007", "1,005"),
        ("1,500 2,700", "1,500"),
        ("1,500, 2,700", "1,500"),
        ("1,005,2,007", "1,005"),
        ("7 1,200,300", "1,200,300"),
        ('"1,500","2,700"', "1,500"),
        ('5,"1,500",6', "1,500"),
        ("1,5;2,25", "1,5"),
        ("3 4 0,5", "0,5"),
        ("1 005 2 007", "1 005"),
        ("1 500\t2 700", "1 500"),
        ("1\u202f500 2\u202f700", "1 500"),
        ("１，５００　２，７００", "1,500"),
    ],
)
@pytest.mark.parametrize("columns", [2, 4])
def test_what_could_be_one_number_or_several_is_refused_whichever_fits(row, word, columns):
    with pytest.raises(InputError, match=f"^Line 3: '{word}' could be one number"):
        read(f"{TITLE}1 {columns}\n{row}\n".encode(), LARGE)


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("1 4\n1,500,2,700", [1, 500, 2, 700]),
        ("1,2\n1,500,\n", [1, 500]),
        ("1 3\n1, 500, 700", [1, 500, 700]),
        ('1 2\n"1","500"', [1, 500]),
        ("1 4\n10, 2,13, 4", [10, 2, 13, 4]),
        ("1 3\n001,100,007", [1, 100, 7]),
        ("1 3\n1 02 03", [1, 2, 3]),
        ("1 3\n1\t005\t-0", [1, 5, 0]),
        ("1 3 1,2,3", [1, 2, 3]),
        ("Over 1,000 cells\n1 2\n3,4", [3, 4]),
    ],
)
def test_separators_that_can_mean_only_one_thing_are_read(text, cells):
    assert read(text.encode(), LARGE).grid.cells.tolist() == cells


@pytest.mark.parametrize(
    ("row", "cause"),
    [("1.005", "digits alone"), ("1'005", "digits alone"), ("1,500", "thousands separators")],
)
def test_a_lone_number_with_a_separator_is_refused(row, cause):
    with pytest.raises(InputError, match=cause):
        read(f"1 1\n{row}\n".encode(), LARGE)


@pytest.mark.parametrize(
    "header",
    ["3x2", "3 × 2", "3*2", "N=3 M=2", "m = 2, n = 3", "N: 3\tM: 2", "3x2\n3 2", "Test: 1\n3 2"],
)
def test_a_header_is_read_as_people_write_it_down(header):
    # The first row could pass for a header too.
    case = read(f"{TITLE}{header}\n2 2\n3 4\n5 6\n".encode(), NUMBERS)
    assert (case.grid.rows, case.grid.cells.tolist()) == (3, [2, 2, 3, 4, 5, 6])


def test_every_line_of_a_header_may_name_its_numbers():
    clean = read(b"3\n1\n2 1\n1\n2 D\n", LISTS)
    assert read(b"3x3\nS=1\n2 1\nK=1\n2 D\n", LISTS) == clean


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0 0 0\n0 1 0\n", "too many values.*must start with the header `N M`"),
        ("0 0\n0 1\n", "N is 0.*must start with the header `N M`"),
        ("R=2 C=3\n0 0 0\n0 1 0\n", "'R=2 C=3' was skipped as a title"),
        ("2x3x4\n0 0 0\n0 1 0\n", "'2x3x4' was skipped as a title"),
    ],
)
def test_a_header_that_is_missing_or_not_understood_is_named(text, cause):
    with pytest.raises(InputError, match=f"(?s){cause}"):
        read(text.encode(), NUMBERS)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (codecs.BOM_UTF8 + b" \r\n\n", "is empty"),
        (b".#.\n...\n", "the header `N M` is missing"),
        (b"1 1\n\xff\xff\n", "The input is not text"),
    ],
)
def test_a_file_that_holds_no_input_is_called_that(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data, LETTERS)


@pytest.mark.parametrize(
    ("header", "cause"), [(b"10001 10000", "past the limit"), (b"10000 10000", "too few values")]
)
def test_a_header_alone_gets_no_memory(header, cause):
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=cause):
            read(header + b"\n1 2\n3 4\n", NUMBERS)
        assert tracemalloc.get_traced_memory()[1] < 10**6
    finally:
        tracemalloc.stop()


WORDS = ("0", "1", "2", "9", "-1", "-", "1e3", "99999999999", "#", "R", "D", "```", "가", "²", "٣")
GAPS = ' \n\r\t,"\0\x0b\x0c\x1a\u200b\u2028'
SCRAPS = st.binary(max_size=4) | st.sampled_from(
    [codecs.BOM_UTF16_LE, *(scrap.encode() for scrap in (*WORDS, *GAPS))]
)


def answers_or_refuses(problem, data):
    """Any exception but an InputError fails the test."""
    with suppress(InputError):
        assert isinstance(problem.solve(data), bytes)
    with suppress(InputError):
        if not problem.violations(data):
            assert problem.read(problem.normalise(data)) == problem.read(data)


@settings(max_examples=100)
@given(st.binary(max_size=60) | st.lists(SCRAPS, max_size=25).map(b"".join))
def test_any_bytes_give_an_answer_or_an_input_error(data):
    for problem in problems.catalogue():
        answers_or_refuses(problem, data)


@settings(max_examples=100)
@given(st.lists(st.tuples(st.integers(0, 200), st.integers(0, 2), SCRAPS), min_size=1, max_size=3))
def test_a_damaged_input_gives_an_answer_or_an_input_error(damages):
    for problem in problems.catalogue():
        data = examples(problem.name)[0]
        for place, lost, scrap in damages:
            at = place % len(data)
            data = data[:at] + scrap + data[at + lost :]
        answers_or_refuses(problem, data)
