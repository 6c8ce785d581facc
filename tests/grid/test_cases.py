"""Reading a line with T and then T cases, however it was typed or saved."""

import pytest

from gridjudge import InputError, problems
from gridjudge.grid.cases import read_cases, write_cases
from gridjudge.grid.cursor import IncompleteInputError

FIRST, SECOND = "2 3\n1 2 3\n4 5 6\n", "1 2\n9 7\n"
CLEAN = f"2\n{FIRST}{SECOND}"
BOARD = "3 5\n#####\n#ROB#\n#####\n"


def rewritten(name, data):
    problem = problems.load(name)
    return write_cases(list(map(problem.write, read_cases(data, problem.layout))))


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace(" ", ",").replace("\n", ",,\n").encode(),
        CLEAN.replace(" ", "\xa0").encode(),
        CLEAN.replace("\n", " ").encode(),
        f"예제 입력 1\n2\n\n{FIRST}\n\n{SECOND}".encode("cp949"),
        f"T = 2\n#1\n{FIRST}--- case 2 ---\n{SECOND}".encode(),
        f"```\n{CLEAN}```\n".encode(),
        b"2\n2x3\n1 2 3\n4 5 6\n" + b"\n" * 2000 + b"C=2 R=1\n9 7\n",
        b"2\n2 3 1 2 3 4 5 6\n1 2 9 7\n",
    ],
    ids=lambda data: repr(data[:16]),
)
def test_every_spelling_reads_as_the_clean_one(data):
    assert rewritten("balls", data) == CLEAN.encode()


@pytest.mark.parametrize("name", problems.names())
def test_cases_of_every_problem_are_told_apart(name):
    data = write_cases([problems.load(name).generate(seed) for seed in range(3)])
    assert rewritten(name, data) == data
    assert rewritten(name, data.replace(b"\n", b" ")) == data


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("balls", FIRST, "Line 1, cell 2: too many values: `T` takes only 1.\nThe input must"),
        ("balls", "0\n", "Line 1, cell 1: '0' is outside 1"),
        ("balls", f"2\n{FIRST}1 2\n9 x\n", "Case 2: Line 6, cell 2: 'x' is not"),
        ("balls", f"2\n2 3\n1 2 3\n{SECOND}", "Case 1: Line 4, cell 3: too few values: row 2"),
        ("balls", f"1\n{FIRST}{SECOND}", "Line 5: too many values: T is 1 and case 1 is complete"),
        ("balls", f"{CLEAN}#1 6 0 0\n", "Line 7: too many values: T is 2"),
        ("marbles", f"2\n{BOARD}#####\n{BOARD}", "Case 2: Line 6, cell 1: '#####' is not"),
        ("dice", "2\n1 2 0 0 1\n0 1\n1 1 2 0 0 1\n0 1\n1\n", "Case 1: Line 4, cell 2: too many"),
    ],
)
def test_an_error_names_its_case_and_line(name, text, cause):
    with pytest.raises(InputError) as caught:
        rewritten(name, text.encode())
    assert str(caught.value).startswith(cause)


def test_an_input_that_is_being_typed_is_incomplete_until_its_last_line():
    lines = CLEAN.splitlines(keepends=True)
    for count in range(len(lines)):
        with pytest.raises(IncompleteInputError):
            rewritten("balls", "".join(lines[:count]).encode())
