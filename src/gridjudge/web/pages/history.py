"""The submissions: all of them, one reopened, or two compared."""

from functools import partial
from pathlib import PurePath
from urllib.parse import urlencode

from nicegui import ui

from gridjudge.api import submissions
from gridjudge.api.catalogue import built_in, find_problem, list_problems
from gridjudge.api.jobs import Job, Source
from gridjudge.api.submissions import Entry, HistoryError, Record
from gridjudge.api.toolchains import language_titles, toolchains
from gridjudge.api.wording import VERDICTS
from gridjudge.errors import InputError
from gridjudge.model.grid_problem import GridProblem
from gridjudge.text import Text
from gridjudge.web.counterexample import input_actions
from gridjudge.web.editor import CodeView
from gridjudge.web.elements import button, difference, errors_told, notice, select, tag, text_block
from gridjudge.web.frame import SUBMISSIONS, Site, frame, not_found
from gridjudge.web.submission_table import RELAXED, SubmissionTable, time_of, title_of
from gridjudge.web.verdicts import EXPECTED, INPUT, MULTI_CASE, YOURS, seconds, verdict_label

_NO_LANGUAGE = Text("The language {name} is not set up.", "설정되지 않은 언어입니다: {name}")


def show_list(site: Site) -> None:
    problems = {"": Text("Any problem", "모든 문제")} | {p.name: p.title for p in list_problems()}
    verdicts = {"": Text("Any verdict", "모든 결과")} | {v.value: t for v, t in VERDICTS.items()}
    with frame(site, SUBMISSIONS, SUBMISSIONS):
        with tag(".filters"):
            tag("h1", SUBMISSIONS)
            select(Text("Problem", "문제"), problems, "", lambda v: table.narrow("problem", v))
            select(Text("Verdict", "결과"), verdicts, "", lambda v: table.narrow("verdict", v))
        table = SubmissionTable(site)


def show_one(site: Site, number: str) -> None:
    if not (records := _records(site, number)):
        return
    entry, source, message, failure = record = records[0]
    problem, name = built_in(entry.problem), PurePath(entry.program).name
    with frame(site, Text(f"Submission {entry.number}", f"제출 {entry.number}번"), SUBMISSIONS):
        with _summary(site, entry):
            if problem and source:
                words = Text("Open in the editor", "편집기에서 열기")
                button(words, partial(_reopen, site, problem, record), ".primary")
        if message:
            text_block(None, message)
        with tag(".card.source"):
            CodeView(name, source)
        if failure:
            with tag("section.card.stack"):
                tag("h2", Text("Counter-example", "반례"))
                with tag(".blocks"):
                    text_block(INPUT, failure.input)
                    text_block(EXPECTED, failure.expected)
                    text_block(YOURS, failure.actual, ".wrong")
                judged = problem and find_problem(problem, entry.is_multi_case)
                job = judged and source and Job(judged, Source(source, name), entry.language)
                input_actions(failure.input, job or None)


def show_two(site: Site, number: str, other: str) -> None:
    if not (records := _records(site, number, other)):
        return
    with frame(site, Text("Two submissions", "제출 비교"), SUBMISSIONS):
        for record, look in zip(records, ("removed", "added"), strict=True):
            _summary(site, record.entry).classes(look)
        difference(*(record.source for record in records))


def _records(site: Site, *numbers: str) -> list[Record]:
    """None of them unless all exist, and then the page says why."""
    try:
        found = [submissions.find(int(n)) for n in numbers if n.isdecimal() and len(n) < 16]
    except HistoryError as error:
        with frame(site, SUBMISSIONS, SUBMISSIONS):
            notice(error.text)
        return []
    if len(records := list(filter(None, found))) == len(numbers):
        return records
    not_found(site)
    return []


def _summary(site: Site, entry: Entry) -> ui.element:
    problem = built_in(entry.problem)
    language = language_titles().get(entry.language, entry.language)
    with tag("section.card.summary") as card, tag(""):
        with tag("h1"):
            tag("a.faint", f"#{entry.number}", href=site.url("submissions", entry.number))
            tag("a", title_of(entry), href=site.url_of(problem) if problem else None)
            verdict_label(entry.verdict)
        with tag("p.facts.faint"):
            tag("span", language)
            if entry.cases_run:
                tag("span", seconds(entry.seconds))
                tag("span", f"{entry.megabytes:.1f} MB")
            if entry.is_multi_case:
                tag("span", MULTI_CASE)
            if entry.is_relaxed:
                tag("span", RELAXED)
            tag("span", time_of(entry))
            tag("span", entry.program)
    return card


def _reopen(site: Site, problem: GridProblem, record: Record) -> None:
    """What the file holds now is kept beside it."""
    with errors_told():
        if not (toolchain := toolchains().get(record.entry.language)):
            raise InputError(_NO_LANGUAGE.format(name=record.entry.language))
        site.workspace.solution(problem, toolchain).replace(record.source)
        query = {"language": toolchain.name, "multi-case": int(record.entry.is_multi_case)}
        ui.navigate.to(f"/problems/{problem.name}?{urlencode(query)}")
