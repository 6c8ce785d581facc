"""Which languages work on this machine."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gridjudge.engine.judge.workers import Workers
from gridjudge.errors import GridjudgeError, InputError
from gridjudge.grid.bands import cores
from gridjudge.run import all_languages, language_of
from gridjudge.run.program import NotInstalled, require_compiler
from gridjudge.run.self_test import Checkup, Health, check_up
from gridjudge.text import Text

__all__ = ["Checkup", "Health", "Toolchain", "check_languages", "language_titles", "toolchains"]


class Toolchain(NamedTuple):
    """A language to write a solution in. `missing` says what to install, if anything."""

    name: str
    title: str
    file_name: str
    starter: str
    multi_case_starter: str
    missing: Text | None


def toolchains() -> dict[str, Toolchain]:
    """Every language that has sources, by name. Nothing is run, so this is quick."""
    found = {}
    for name, language in all_languages().items():
        if not language.run:
            continue
        try:
            require_compiler(language)
            missing = None
        except NotInstalled as error:
            missing = error.text
        file = Path(language.source.replace("{file}", "Main"))
        if language.extensions and file.suffix not in language.extensions:
            file = file.with_name(file.stem + language.extensions[0])
        starters = language.starter, language.multi_case_starter or language.starter
        found[name] = Toolchain(name, language.title, file.name, *starters, missing)
    return found


def language_titles() -> dict[str, str]:
    """The same languages' titles. No compiler is looked for."""
    try:
        return {name: each.title for name, each in all_languages().items() if each.run}
    except GridjudgeError:  # The history can be read although the settings cannot.
        return {}


def check_languages(names: Sequence[str] = ()) -> list[Checkup]:
    """Build and run a small program in each of these languages, or else in every one."""
    chosen = list(dict.fromkeys(language_of(Path(), name) for name in names))
    for language in chosen:
        if not language.self_test:
            cause = Text("{title} has no self-test.", "자체 테스트가 없는 언어입니다: {title}")
            raise InputError(cause.format(title=language.title))
    chosen = chosen or [language for language in all_languages().values() if language.self_test]
    with Workers(cores()) as workers:
        return list(workers.map(check_up, chosen, ahead=len(chosen)))
