"""Running a program under the checks that its language does not make by itself."""

from gridjudge.run import Limits, Outcome, Program, Request
from gridjudge.run.cold import run_once


def sanitized_build(program: Program) -> Program | None:
    """None if its language needs no checks, or none can be had."""
    family = program.language.family
    sanitizing = family.part("sanitizing")
    if not sanitizing:
        return None
    has_sanitizers = program.rebuilt_as(sanitizing.trial()) is not None
    builds = sanitizing.builds(family, program.copy.name, program.code, has_sanitizers)
    return next(filter(None, map(program.rebuilt_as, builds)), None)


def run_sanitized(
    sanitized: Program, request: Request, limits: Limits, *, stacks: bool = False
) -> Outcome:
    """One run, with the memory that the checks need on top of the program's own."""
    variables = sanitized.language.family.part("sanitizing").variables(stacks)
    roomier = limits._replace(megabytes=limits.megabytes * 3 + 1024)
    return run_once(sanitized, request, roomier, variables=variables)


def sanitizer_reports(sanitized: Program, outcome: Outcome) -> list[tuple[int, str]]:
    """The line and the message of each fault that the run met, in order."""
    sanitizing = sanitized.language.family.part("sanitizing")
    return list(sanitizing.reports(outcome.end_of_stderr(), sanitized.copy.name))
