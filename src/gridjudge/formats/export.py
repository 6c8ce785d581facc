"""What every exported format holds: a built-in problem's statements and its suite."""

from collections.abc import Iterator, Mapping

from gridjudge.formats.spec import HEAVY_SUFFIX
from gridjudge.model.multi_case import BuiltIn, MultiCase
from gridjudge.model.testcase import Test
from gridjudge.text import LANGUAGES


def named_tests(problem: BuiltIn) -> Iterator[tuple[str, Test]]:
    """Each different test with its group, `sample` or `secret`, named to sort in order."""
    examples, seen = problem.examples(), set()
    for test in problem.suite():
        if test.input not in seen:
            seen.add(test.input)
            name = f"{len(seen):03}-{test.name}{HEAVY_SUFFIX if test.heavy else ''}"
            yield "sample" if test in examples else "secret", test._replace(name=name)


def statement(problem: BuiltIn, language: str) -> str:
    from gridjudge.model.statement import Statement

    markdown = Statement(problem.single, language).markdown()
    if isinstance(problem, MultiCase):
        return f"{markdown}\n{problem.rules.say(language)}"
    return markdown


def statements(problem: BuiltIn) -> Iterator[tuple[str, bytes]]:
    for language in LANGUAGES:
        yield f"statement.{language}.md", statement(problem, language).encode()


def as_yaml(table: Mapping[str, object]) -> bytes:
    import yaml

    return yaml.safe_dump(table, allow_unicode=True, sort_keys=False).encode()
