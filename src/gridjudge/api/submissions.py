"""The user's submissions, in one SQLite file in the data folder.

`user_version` is the format's version. A file that is damaged, or from a later version, is never
written to or replaced: every call raises HistoryError, and the caller goes on without it.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from gridjudge.errors import ToolError
from gridjudge.folders import data_folder
from gridjudge.text import Text

VERSION = 1
# The long columns come last, so that listing the others does not read them.
_SCHEMA = (
    """CREATE TABLE submissions (
        number INTEGER PRIMARY KEY, time REAL NOT NULL, problem TEXT NOT NULL,
        program TEXT NOT NULL, language TEXT NOT NULL, verdict TEXT NOT NULL,
        is_relaxed INTEGER NOT NULL, cases_run INTEGER NOT NULL, seconds REAL NOT NULL,
        megabytes REAL NOT NULL, source TEXT NOT NULL, message TEXT NOT NULL,
        input BLOB, expected BLOB, actual BLOB
    )""",
    "CREATE INDEX by_problem ON submissions (problem, verdict, is_relaxed)",
    f"PRAGMA user_version = {VERSION}",
)
# Put before the `problem` of a submission that was judged on several cases in one input.
_MULTI_CASE = "multi-case:"
_FILTER = (
    f"WHERE (:problem IN (problem, '') OR problem = '{_MULTI_CASE}' || :problem) "
    "AND :verdict IN (verdict, '')"
)

_DAMAGED = Text(
    "The submission history in {path} is damaged ({why}), and is left as it is. "
    "Judging works without it. To start a new history, move that file elsewhere.",
    "제출 기록({path})이 손상되어 그대로 두었습니다({why}). "
    "채점은 그대로 할 수 있습니다. 기록을 새로 시작하려면 이 파일을 다른 곳으로 옮기세요.",
)
_LATER = Text(
    "The submission history in {path} is from a later version of gridjudge, and is left as it is. "
    "Judging works without it. To use it, upgrade gridjudge.",
    "제출 기록({path})은 더 새로운 버전의 gridjudge가 만든 것이라 그대로 두었습니다. "
    "채점은 그대로 할 수 있습니다. 기록을 쓰려면 gridjudge를 업그레이드하세요.",
)
_UNUSABLE = Text(
    "The submission history in {path} cannot be used just now ({why}). Judging works without it.",
    "지금은 제출 기록({path})을 쓸 수 없습니다({why}). 채점은 그대로 할 수 있습니다.",
)


class HistoryError(ToolError):
    """The submissions cannot be read, or added to."""


class Entry(NamedTuple):
    """What a list shows of a submission."""

    number: int
    time: float  # in seconds since 1970
    problem: str  # its `identity`
    program: str
    language: str
    verdict: str
    # Whether it got more time or memory than the problem gives. If so, it solves nothing.
    is_relaxed: bool
    cases_run: int
    seconds: float
    megabytes: float
    is_multi_case: bool = False  # It has no column of its own.


class Failure(NamedTuple):
    input: bytes
    expected: bytes
    actual: bytes


class Record(NamedTuple):
    entry: Entry
    source: str
    # What the compiler said, or the report of a crash.
    message: str
    failure: Failure | None


class Status(StrEnum):
    NEW = "new"
    TRIED = "tried"
    SOLVED = "solved"


class Standing(NamedTuple):
    """How far the user has come with one problem. `latest` is a submission's number."""

    status: Status = Status.NEW
    submissions: int = 0
    latest: int = 0


def database_path() -> Path:
    return data_folder() / "submissions.sqlite3"


def add(record: Record) -> int:
    """Returns the number that it is given."""
    entry, source, message, failure = record
    stored = entry._replace(problem=_MULTI_CASE * entry.is_multi_case + entry.problem)
    values = [*stored[1:-1], source, message, *(failure or (None,) * 3)]
    # A file's name may hold bytes that are no text.
    values = [v.encode(errors="replace").decode() if isinstance(v, str) else v for v in values]
    with _opened(writing=True) as database:
        marks = ", ".join("?" * len(values))
        added = database.execute(f"INSERT INTO submissions VALUES (NULL, {marks})", values)
        return added.lastrowid or 0


def replace_failure(number: int, failure: Failure) -> None:
    """For when a smaller counter-example has been found."""
    with _opened(writing=True) as database:
        change = "UPDATE submissions SET input = ?, expected = ?, actual = ? WHERE number = ?"
        database.execute(change, (*failure, number))


def listed(problem: str, verdict: str, start: int, count: int) -> tuple[list[Entry], int]:
    """Some submissions, the latest first, and how many there are. "" stands for any."""
    values = {"problem": problem, "verdict": verdict, "start": start, "count": count}
    with _opened() as database:
        (total,) = database.execute(
            f"SELECT count(*) FROM submissions {_FILTER}", values
        ).fetchone()
        rows = database.execute(
            f"SELECT {', '.join(Entry._fields[:-1])} FROM submissions {_FILTER} "
            "ORDER BY number DESC LIMIT :count OFFSET :start",
            values,
        )
        return list(map(_entry, rows)), total


def find(number: int) -> Record | None:
    with _opened() as database:
        row = database.execute("SELECT * FROM submissions WHERE number = ?", (number,)).fetchone()
    if row is None:
        return None
    *entry, source, message, given, expected, actual = row
    failure = None if given is None else Failure(given, expected, actual)
    return Record(_entry(entry), source, message, failure)


def standings() -> dict[str, Standing]:
    """For each problem that has a submission, in either format."""
    with _opened() as database:
        rows = database.execute(
            f"SELECT replace(problem, '{_MULTI_CASE}', '') AS name, "
            "max(verdict = 'AC' AND NOT is_relaxed), count(*), max(number) "
            "FROM submissions GROUP BY name"
        )
        return {
            problem: Standing(Status.SOLVED if is_solved else Status.TRIED, count, latest)
            for problem, is_solved, count, latest in rows
        }


def _entry(row: Sequence[Any]) -> Entry:
    entry = Entry(*row)
    problem = entry.problem.removeprefix(_MULTI_CASE)
    return entry._replace(problem=problem, is_multi_case=problem != entry.problem)


@contextmanager
def _opened(*, writing: bool = False) -> Iterator[sqlite3.Connection]:
    """One transaction. Only a write makes the file: until then, an empty database stands in."""
    path = database_path()
    try:
        if writing:
            path.parent.mkdir(parents=True, exist_ok=True)
        is_stored = writing or (path.exists() and path.stat().st_size > 0)
        with closing(sqlite3.connect(path if is_stored else ":memory:")) as database, database:
            database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            _prepare(database, writing)
            yield database
    except OSError as error:
        raise HistoryError(_UNUSABLE.format(path=path, why=error.strerror)) from None
    except sqlite3.Error as error:
        # The others are about the machine, such as a lock, a full disk or a missing permission.
        damage = None, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB
        cause = _DAMAGED if getattr(error, "sqlite_errorcode", None) in damage else _UNUSABLE
        raise HistoryError(cause.format(path=path, why=error)) from None


def _prepare(database: sqlite3.Connection, writing: bool) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise HistoryError(_LATER.format(path=database_path()))
    if version < VERSION:
        if database.execute("SELECT * FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError(f"user_version = {version}")
        for statement in _SCHEMA:
            database.execute(statement)
    # A write could make damage worse, and might not come across it.
    elif writing and database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("quick_check")
