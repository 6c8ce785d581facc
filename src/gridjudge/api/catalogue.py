"""From what a user calls a problem to the problem: built in, in a folder, or in a checkout."""

import os
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from gridjudge import problems
from gridjudge.errors import Advice, InputError
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.problem import Problem
from gridjudge.model.simulation import Simulation
from gridjudge.model.testcase import Test
from gridjudge.text import LANGUAGES, Text, joined

if TYPE_CHECKING:
    from gridjudge.model.multi_case import MultiCase

# A name, a number, a title or a folder; or what `find_problem` made of one.
ProblemName = str | int | os.PathLike[str] | Problem

_NOT_A_PROBLEM = Text(
    "{path} is not a problem folder: it has no correct.cpp or generator.py (testcase.ac), no "
    "problem.yaml (Kattis) and no test/NAME.in with NAME.out (oj).",
    "문제 폴더가 아닙니다: {path}. correct.cpp와 generator.py(testcase.ac), problem.yaml(Kattis), "
    "test/NAME.in과 NAME.out(oj) 중 하나가 필요합니다.",
)
_NO_CHECKOUT = Text(
    "Thousands of other numbers work with a checkout of the testcase.ac repository: name it in "
    "GRIDJUDGE_TESTCASE_AC, or as `testcase_ac` in the settings.",
    "testcase.ac 저장소를 내려받으면 수천 문제를 번호로 더 쓸 수 있습니다. 그 경로를 "
    "GRIDJUDGE_TESTCASE_AC 환경 변수나 설정 파일의 `testcase_ac`에 적어 주세요.",
)
_NOT_IN_CHECKOUT = Text(
    "The testcase.ac checkout at {root} does not have it either.",
    "testcase.ac 저장소({root})에도 없습니다.",
)


def list_problems(technique: str | None = None) -> list[GridProblem]:
    """The built-in problems, or those that practise a technique, easiest first."""
    every = problems.catalogue()
    if technique is None:
        return every
    known = techniques_of(every)
    for each in known:
        if problems.folded(technique) in map(problems.folded, each):
            return [problem for problem in every if each in problem.techniques]
    cause = Text(
        "No technique is called {query!r}. Techniques: {all}",
        "없는 기법입니다: {query!r}. 기법: {all}",
    )
    raise InputError(cause.format(query=technique, all=joined(", ", known)))


def techniques_of(listed: Iterable[GridProblem]) -> list[Text]:
    return sorted({each for problem in listed for each in problem.techniques})


def built_in(name: str) -> GridProblem | None:
    """By its name alone. No folder is looked for."""
    return problems.load(name) if name in problems.names() else None


def statement_of(problem: GridProblem, language: str) -> list[tuple[str, Test | None]]:
    """Passages of Markdown, without the title, each with the example that follows it."""
    from gridjudge.model.statement import Statement

    statement = Statement(problem, language)
    first, *rest = statement.passages()
    return list(zip([first.partition("\n")[2], *rest], [*statement.examples(), None], strict=True))


def lookup_problem(query: str) -> Problem | None:
    """A built-in problem comes first, unless the query is written as a path."""
    if not _is_path(query) and (problem := problems.lookup(query)):
        return problem
    if not (os.path.isdir(query) or query.isdigit()):
        return None
    from gridjudge.formats.lookup import lookup

    return lookup(query)


def find_problem(name: ProblemName, multi_case: bool = False) -> Problem:
    """As `lookup_problem`, but a miss is an error with a suggestion."""
    if multi_case:
        return in_multi_case_format(find_problem(name).single)
    if isinstance(name, Problem):
        return name
    query = os.path.join(".", name) if isinstance(name, os.PathLike) else str(name)
    if problem := lookup_problem(query):
        return problem
    if os.path.isdir(query):
        raise InputError(_NOT_A_PROBLEM.format(path=query), Advice.NEW_PROBLEM)
    if _is_path(query):
        raise InputError(Text(f"{query}: no such folder", f"{query}: 폴더가 없습니다"))
    miss = problems.not_found(query)
    if not query.isdigit():
        raise miss
    from gridjudge.formats.testcase_ac import checkout

    more = _NOT_IN_CHECKOUT.format(root=root) if (root := checkout()) else _NO_CHECKOUT
    raise InputError(joined("\n", [miss.text, more]), miss.advice)


def in_multi_case_format(problem: Problem) -> "MultiCase":
    from gridjudge.model.multi_case import multi_case_of

    if isinstance(problem, GridProblem):
        return multi_case_of(problem)
    cause = Text(
        "Several cases in one input are only for the built-in problems, and {name} is not one.",
        "여러 케이스를 한 입력에 넣는 형식은 내장 문제에만 쓸 수 있습니다. "
        "{name} 문제는 내장 문제가 아닙니다.",
    )
    raise InputError(cause.format(name=problem.name), Advice.LIST_PROBLEMS)


def checkout_problem(number: int) -> Problem | None:
    """The testcase.ac checkout's problem of this number, if it has tests to judge by."""
    from gridjudge.formats.lookup import lookup
    from gridjudge.formats.testcase_ac import numbered

    if not (folder := numbered(str(number))) or not (problem := lookup(str(folder))):
        return None
    spec = problem.spec
    if problem.can_hunt or any(test.answer or spec.references for test in spec.fixed):
        return problem
    raise InputError(Text("it has no tests for the problem", "그 문제의 테스트가 없습니다"))


def stated_names(problem: Problem) -> list[str]:
    """What an outside problem's folder calls it: its name, titles and number on the old judge."""
    import re
    from pathlib import Path

    from gridjudge.formats import kattis, testcase_ac
    from gridjudge.formats.manifest import Manifest

    metadata = Manifest(Path(problem.identity, testcase_ac.METADATA))
    package = Manifest(Path(problem.identity, kattis.CONFIGURATION))
    names = [problem.name]
    # Judging needs none of these, so one of an unexpected type is no error.
    for manifest, key in ((metadata, "title"), (package, "name")):
        with suppress(InputError):
            names.append(manifest.get(key, ""))
    for language in LANGUAGES:
        with suppress(InputError):
            names.append(package.section("name").get(language, ""))
    with suppress(InputError):
        names += re.findall(r"acmicpc\.net/problem/(\d+)", metadata.get("externalLink", ""))
    return list(filter(None, names))


def simulation_of(problem: Problem) -> Simulation:
    """For what needs a problem's rules: its statement, a replay, an export."""
    if simulation := problem.single.simulation:
        return simulation
    cause = Text(
        "This works only on the built-in problems, and {name} is not one.",
        "내장 문제에만 쓸 수 있는 기능입니다. {name} 문제는 내장 문제가 아닙니다.",
    )
    raise InputError(cause.format(name=problem.name), Advice.LIST_PROBLEMS)


def _is_path(query: str) -> bool:
    return os.sep in query or "/" in query
