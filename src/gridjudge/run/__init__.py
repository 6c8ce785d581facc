"""Building and running programs in any language, under limits. Nothing here knows of grids."""

from gridjudge.run.cache import CompileError
from gridjudge.run.cold import execute
from gridjudge.run.crash import Crash, explain_crash
from gridjudge.run.jobs import Job, Limits, Outcome, Status, Stopped
from gridjudge.run.language import Language, language_of, languages
from gridjudge.run.program import Program, build
from gridjudge.run.runner import Runner
from gridjudge.run.stopping import stop_all

__all__ = [
    "CompileError",
    "Crash",
    "Job",
    "Language",
    "Limits",
    "Outcome",
    "Program",
    "Runner",
    "Status",
    "Stopped",
    "build",
    "execute",
    "explain_crash",
    "language_of",
    "languages",
    "stop_all",
]
