"""Building and running programs in any language, under limits. Nothing here knows of grids."""

from gridjudge.run.cache import CompileError
from gridjudge.run.execution import execute
from gridjudge.run.language import Language
from gridjudge.run.outcome import Limits, Outcome, Request, Status
from gridjudge.run.program import Program, build
from gridjudge.run.registry import all_languages, language_of
from gridjudge.run.runner import Runner
from gridjudge.run.source import Source

__all__ = [
    "CompileError",
    "Language",
    "Limits",
    "Outcome",
    "Program",
    "Request",
    "Runner",
    "Source",
    "Status",
    "all_languages",
    "build",
    "execute",
    "language_of",
]
