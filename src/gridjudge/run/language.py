"""What gridjudge knows of one language: its commands, its allowances and its family."""

from typing import NamedTuple

from gridjudge.run.family import Family
from gridjudge.run.outcome import Limits


class Language(NamedTuple):
    """Each field but `name` is a key of `settings.toml`, which docs/languages.md explains."""

    name: str
    title: str = ""
    extensions: tuple[str, ...] = ()
    skips_heavy: bool = False
    faster: str = ""
    print_grid: str = ""
    aliases: tuple[str, ...] = ()
    source: str = ""
    build: tuple[str, ...] = ()
    run: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    link: tuple[str, ...] = ()
    standards: tuple[str, ...] = ()
    family: Family = Family()
    host: str = ""
    time: tuple[float, float] = (1, 0)
    memory: tuple[float, float] = (1, 0)
    out_of_memory: str = ""
    starter: str = ""
    multi_case_starter: str = ""
    self_test: str = ""
    install: str = ""

    def allow(self, limits: Limits) -> Limits:
        """A problem's limits, with the allowance that the original judge gave this language."""
        return limits._replace(
            seconds=limits.seconds * self.time[0] + self.time[1],
            megabytes=limits.megabytes * self.memory[0] + self.memory[1],
        )


def words(command: str) -> tuple[str, ...]:
    return tuple(command.split())
