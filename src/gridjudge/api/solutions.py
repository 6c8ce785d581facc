"""The complete programs that come with a built-in problem."""

from gridjudge.errors import InputError
from gridjudge.model.simulation import SOLUTION_LANGUAGES, Simulation
from gridjudge.run import Source
from gridjudge.run.registry import all_languages, language_named
from gridjudge.text import Text

_NONE_IN = Text(
    "There is no solution in {name!r}. There is one in each of: {known}",
    "{name!r} 언어로 쓴 풀이는 없습니다. 풀이가 있는 언어: {known}",
)


def solution_language(name: str) -> str | None:
    """Which of SOLUTION_LANGUAGES serves the language with this name or alias, as for PyPy."""
    language = language_named(name, all_languages())
    suffix = language.source.rpartition(".")[2] if language else None
    return next((known for known, own in SOLUTION_LANGUAGES.items() if own == suffix), None)


def solution_of(problem: Simulation, language: str) -> Source:
    if not (known := solution_language(language)):
        raise InputError(_NONE_IN.format(name=language, known=", ".join(SOLUTION_LANGUAGES)))
    extension = SOLUTION_LANGUAGES[known]
    return Source(problem.solution(extension), all_languages()[known].source)
