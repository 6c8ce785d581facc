"""Suggesting a command to paste."""

import os
import shlex
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

from gridjudge.cli.screen import Screen
from gridjudge.text import Text

# The options that a verdict depends on, which the next command needs too.
_KEPT = {"--as": "language", "--time-limit": "time_limit", "--memory-limit": "memory_limit"}


def print_next(screen: Screen, purpose: Text, arguments: Namespace, *words: str | Path) -> None:
    line = ["gridjudge", *(_operand(word) if isinstance(word, Path) else word for word in words)]
    for flag, option in _KEPT.items():
        if value := vars(arguments).get(option):
            line += flag, value if isinstance(value, str) else f"{value:g}"
    joined = subprocess.list2cmdline(line) if sys.platform == "win32" else _shell_line(line)
    screen.tell(Text("{why}:  {line}", "{why}:  {line}").format(why=purpose, line=joined), "cyan")


def _operand(path: Path) -> str:
    return os.path.join(".", path) if str(path).startswith("-") else str(path)


def _shell_line(words: list[str]) -> str:
    """As `shlex.join`, but Hangul needs no quotes."""
    plain = [all(c.isalnum() or c in "_-./" for c in word) and word for word in words]
    return " ".join(bare or shlex.quote(word) for bare, word in zip(plain, words, strict=True))
