"""The catalogue. Every folder here is one problem, and nothing else lists them."""

import os
from importlib import import_module

from gridjudge.errors import Advice, InputError
from gridjudge.model.grid_problem import GridProblem
from gridjudge.text import Text

__all__: list[str] = []

_FOLDER = os.path.dirname(__file__)


def names() -> list[str]:
    return sorted(name for name in os.listdir(_FOLDER) if os.path.isfile(_declaration(name)))


def load(name: str) -> GridProblem:
    problem: GridProblem = import_module(f"{__name__}.{name}").PROBLEM
    return problem


def catalogue() -> list[GridProblem]:
    """Every problem, in an order that is good to practise in."""
    return sorted(map(load, names()), key=lambda problem: (problem.difficulty, problem.number))


def spellings(problem: GridProblem) -> list[str]:
    """Every way to ask for a problem."""
    return [problem.name, str(problem.number), *problem.title, *problem.aliases]


def lookup(query: str) -> GridProblem | None:
    """The problem with this name, number or title; case, spaces and punctuation aside."""
    known = names()
    if query in known:
        return load(query)
    # Reading a declaration is much quicker than importing it, so those that mention the query
    # are imported first.
    mention = query.encode(errors="replace")
    likely = (name for name in known if mention in _source(name))
    wanted = folded(query)
    for candidates in (likely, known):
        for problem in map(load, candidates):
            if wanted in map(folded, spellings(problem)):
                return problem
    return None


def not_found(query: str) -> InputError:
    """The error for a query that `lookup` misses. It suggests the nearest problem."""
    from difflib import get_close_matches

    spelled = {folded(each): problem for problem in catalogue() for each in spellings(problem)}
    wanted = folded(query)
    # Other digits are no slip of the hand: they make the number or the title of another problem.
    digits = "".join(filter(str.isdigit, wanted))
    alike = [each for each in spelled if digits in ("", "".join(filter(str.isdigit, each)))]
    near = [each for each in alike if len(wanted) > 2 and wanted in each]
    near += get_close_matches(wanted, alike, n=1, cutoff=0.6)
    cause = Text("No problem is called {query!r}.{hint}", "없는 문제입니다: {query!r}.{hint}")
    if not near:
        return InputError(cause.format(query=query, hint=""), Advice.LIST_PROBLEMS)
    problem = spelled[near[0]]
    hint = Text(
        " Did you mean {name} ({number}, {title})?", " 혹시 {name}({number}, {title})인가요?"
    ).format(name=problem.name, number=problem.number, title=problem.title)
    return InputError(cause.format(query=query, hint=hint))


def folded(words: str) -> str:
    """`words` in the form in which they are compared. Hangul is split into its letters, which
    makes composed and decomposed spellings equal, and a slip of one key a near miss.
    """
    if not words.isascii():
        from unicodedata import normalize

        words = normalize("NFKD", words)
    return "".join(filter(str.isalnum, words.casefold()))


def _declaration(name: str) -> str:
    return os.path.join(_FOLDER, name, "__init__.py")


def _source(name: str) -> bytes:
    with open(_declaration(name), "rb") as file:
        return file.read()
