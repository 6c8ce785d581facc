"""What a practice page is given: starters, marked lines, and what to try next."""

import pytest

import gridjudge
from gridjudge import Source, problems
from gridjudge.api import judging
from gridjudge.api.catalogue import find_problem
from gridjudge.api.hints import Mark, fault_marks, moved
from gridjudge.api.jobs import Job
from gridjudge.api.selection import select
from gridjudge.api.submissions import Standing, Status
from gridjudge.api.syllabus import Syllabus
from gridjudge.api.toolchains import toolchains
from gridjudge.api.workspace import Workspace
from gridjudge.text import verbatim

TOOLS = {"c": "gcc", "cpp": "g++", "python": "python3", "pypy": "pypy3", "java": "javac"}
TOOLS |= {"javascript": "node", "go": "go", "rust": "rustc"}


@pytest.mark.parametrize("language", TOOLS)
def test_a_starter_runs_and_a_compile_error_in_it_is_marked_on_its_line(need, language):
    need(TOOLS[language])
    toolchain = toolchains()[language]
    job = Job(problems.load("flood"), Source(toolchain.starter, toolchain.file_name), language)
    assert [case.verdict for case in judging.run(job, b"2\n1 1\n1 1\n").cases] == ["WA"]

    several = Source(toolchain.multi_case_starter, toolchain.file_name)
    job = Job(find_problem("flood", multi_case=True), several, language)
    [case] = judging.run(job, b"2\n2\n1 1\n1 1\n2\n1 1\n1 1\n").cases
    assert case.actual.split() == b"#1 0 #2 0".split()

    lines = toolchain.starter.split("\n")
    lines[-3] += "\n= = = ;"
    broken = Source("\n".join(lines), toolchain.file_name)
    first, *_ = fault_marks(gridjudge.judge("flood", broken, language=language))
    assert (first.line, first.is_error) == (len(lines) - 1, True)
    assert first.message.en


def test_judge_recognises_every_file_that_the_page_writes(tmp_path):
    workspace, written = Workspace(tmp_path / "2026 스터디"), {}
    for problem in problems.catalogue():
        workspace.add_input(problem, "1")
        for toolchain in toolchains().values():
            file = workspace.solution(problem, toolchain)
            file.replace(toolchain.title)
            written[str(file.path)] = problem
    solutions, skipped = select([str(workspace.root)], None)
    assert ({each.path: each.problem for each in solutions if each.is_sure}, skipped) == (
        written,
        [],
    )


def test_a_mark_follows_its_line_until_that_is_changed():
    marks = [Mark(line, verbatim("here")) for line in (1, 2, 3)]
    assert [(mark.line, mark.message.en) for mark in moved(marks, "a\nb\nc", "a\nB\nnew\nc")] == [
        (1, "here"),
        (4, "here (This was line 3.)"),
    ]


def test_the_next_problem_is_no_easier_than_one_that_is_solved():
    def syllabus(**standings):
        return Syllabus({p: standings.get(p.name, Standing()) for p in problems.catalogue()}, None)

    solved = Standing(Status.SOLVED, 1, 9)
    assert (syllabus().upcoming.name, syllabus().unfinished) == ("flood", None)
    assert syllabus(lab=solved).upcoming.name == "dust"
    assert syllabus(marbles=solved).upcoming.name == "merge"
    assert syllabus(marbles=solved, merge=solved, fishing=solved).upcoming.name == "flood"
    tried = syllabus(flood=Standing(Status.TRIED, 5, 5), dice=Standing(Status.TRIED, 1, 6))
    assert (tried.upcoming.name, tried.unfinished.name) == ("tomatoes", "dice")
    assert syllabus(**dict.fromkeys(problems.names(), solved)).upcoming is None
