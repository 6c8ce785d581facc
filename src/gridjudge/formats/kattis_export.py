"""Writing a built-in problem as a Kattis package, in the legacy version that DOMjudge imports."""

from collections.abc import Iterator
from uuid import NAMESPACE_URL, uuid5

from gridjudge.formats.export import as_yaml, named_tests, statement, statements
from gridjudge.formats.kattis import CONFIGURATION, DOMJUDGE, OUR_KEYWORD
from gridjudge.formats.latex import latex
from gridjudge.model.multi_case import BuiltIn


def files(problem: BuiltIn, language: str) -> Iterator[tuple[str, bytes]]:
    name = f"{problem.name}:multi-case" if problem.is_multi_case else problem.name
    configuration = {
        "name": problem.single.title.en,
        "uuid": str(uuid5(NAMESPACE_URL, f"gridjudge:{name}")),
        "source": "gridjudge",
        "license": "permission",
        "rights_owner": "The gridjudge authors",
        "keywords": OUR_KEYWORD,
        "limits": {"memory": round(problem.megabytes)},
    }
    yield CONFIGURATION, as_yaml(configuration)
    yield DOMJUDGE, f"timelimit='{problem.seconds:g}'\n".encode()
    yield "problem_statement/problem.en.tex", latex(statement(problem, "en")).encode()
    # What DOMjudge shows to the teams.
    yield "problem.txt", statement(problem, language).encode()
    yield from ((f"attachments/{name}", text) for name, text in statements(problem))
    for group, test in named_tests(problem):
        yield f"data/{group}/{test.name}.in", test.input
        yield f"data/{group}/{test.name}.ans", test.expected
