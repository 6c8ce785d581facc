"""Judging one program records it, and `list` shows the marks."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import gridjudge
from gridjudge import problems
from gridjudge.api import submissions

pytestmark = pytest.mark.usefixtures("small_budgets", "short_suites")


def statuses(cli):
    return {
        each["name"]: each["status"]
        for each in cli("list", "--json").json
        if each["status"] != "new"
    }


def test_one_program_is_recorded_with_its_source_and_counter_example(cli, save):
    wrong, broken = save("wrong.py", "print(-1) # 틀림"), save("broken.py", "print(")
    cli("judge", "iceberg", wrong, broken)
    gridjudge.judge("iceberg", wrong)
    assert statuses(cli) == {}
    assert not submissions.database_path().exists()

    cli("judge", "iceberg", wrong)
    cli("judge", "ramps", broken, "--json")
    first, second = submissions.find(1), submissions.find(2)
    assert (first.entry.verdict, first.entry.language) == ("WA", "python")
    assert (first.source, first.failure[1:]) == ("print(-1) # 틀림", (b"2\n", b"-1\n"))
    assert (second.entry.verdict, second.source, second.failure) == ("CE", "print(", None)
    assert "SyntaxError" in second.message
    assert statuses(cli) == {"iceberg": "tried", "ramps": "tried"}
    assert cli("hunt", "iceberg", wrong, "--save", submissions.database_path()).code == 2


def test_only_the_problems_own_limits_solve_it(cli, save, need):
    need("g++")
    right = save("right.cpp", problems.load("dice").solution("cpp"))
    assert cli("judge", "dice", right, "--time-limit", 60).code == 0
    assert statuses(cli) == {"dice": "tried"}
    assert cli("judge", "dice", right).code == 0
    assert statuses(cli) == {"dice": "solved"}
    out = cli("list").out
    (row,) = (line for line in out.splitlines()[:-1] if "○" in line)
    assert row.split()[:3] == ["○", "dice", "14499"]
    assert "Gold IV" in row
    assert "solved (1 of" in out
    (listed,) = (each for each in cli("list", "--json").json if each["name"] == "dice")
    assert (listed["tier"], listed["workbook"]) == ("Gold IV", True)


def run_sql(statement):
    with closing(sqlite3.connect(submissions.database_path())) as database:
        database.executescript(statement)


def overwrite(start, length):
    data = submissions.database_path().read_bytes()
    submissions.database_path().write_bytes(
        data[:start] + b"\xff" * length + data[start + length :]
    )


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda: overwrite(0, 100), "is damaged"),
        (lambda: overwrite(2 * 4096, 4096), "is damaged"),
        (lambda: run_sql("DROP TABLE submissions"), "is damaged"),
        (lambda: run_sql("PRAGMA user_version = 0"), "is damaged"),
        (lambda: run_sql("PRAGMA user_version = 2"), "from a later version"),
    ],
    ids=["header", "page", "table", "foreign", "later"],
)
def test_a_database_that_cannot_be_used_is_kept_and_reported(cli, save, harm, cause):
    wrong = save("wrong.py", "print(-1)")
    cli("judge", "iceberg", wrong)
    harm()
    before = submissions.database_path().read_bytes()
    judged, listed = cli("judge", "iceberg", wrong, "--json"), cli("list")
    assert (judged.code, judged.json["verdict"], listed.code) == (1, "WA", 0)
    assert cause in judged.err
    assert cause in listed.err
    assert submissions.database_path().read_bytes() == before


def test_submissions_at_the_same_moment_are_all_kept():
    entry = submissions.Entry(0, 0, "dice'; --", "\udcff.py", "python", "WA", False, 1, 0, 0)
    records = [submissions.Record(entry, f"{count}\0'", "", None) for count in range(8)]
    with ThreadPoolExecutor(8) as pool:
        numbers = list(pool.map(submissions.add, records))
    assert [submissions.find(number).source for number in numbers] == [r.source for r in records]
    assert submissions.listed("dice'; --", "WA", 0, 1)[1] == 8
