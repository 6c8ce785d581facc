"""What every exported format holds: a built-in problem's statements and its suite."""

from collections.abc import Iterator, Mapping

from gridjudge.formats.spec import HEAVY_SUFFIX
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.testcase import Test
from gridjudge.text import LANGUAGES


def named_tests(problem: GridProblem) -> Iterator[tuple[str, Test]]:
    """Each different test with its group, `sample` or `secret`, named to sort in order."""
    examples, seen = problem.examples(), set()
    for test in problem.suite():
        if test.input not in seen:
            seen.add(test.input)
            name = f"{len(seen):03}-{test.name}{HEAVY_SUFFIX if test.heavy else ''}"
            yield "sample" if test in examples else "secret", test._replace(name=name)


def statements(problem: GridProblem) -> Iterator[tuple[str, bytes]]:
    from gridjudge.model.statement import Statement

    for language in LANGUAGES:
        yield f"statement.{language}.md", Statement(problem, language).markdown().encode()


def as_yaml(table: Mapping[str, object]) -> bytes:
    import yaml

    return yaml.safe_dump(table, allow_unicode=True, sort_keys=False).encode()
