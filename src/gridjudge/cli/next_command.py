"""Suggesting a command to paste."""

import os
import re
import shlex
import sys
from argparse import Namespace
from pathlib import Path

from gridjudge.cli.screen import Screen
from gridjudge.text import Text

# The options that a verdict depends on, which the next command needs too.
_KEPT = {"--as": "language", "--time-limit": "time_limit", "--memory-limit": "memory_limit"}


def print_next(screen: Screen, purpose: Text, arguments: Namespace, *words: str | Path) -> None:
    line = ["gridjudge", *(_operand(word) if isinstance(word, Path) else word for word in words)]
    if vars(arguments).get("multi_case"):
        line.append("--multi-case")
    for flag, option in _KEPT.items():
        if value := vars(arguments).get(option):
            line += flag, value if isinstance(value, str) else f"{value:g}"
    joined = " ".join(map(_quoted, line))
    screen.tell(Text("{why}:  {line}", "{why}:  {line}").format(why=purpose, line=joined), "cyan")


def _operand(path: Path) -> str:
    return os.path.join(".", path) if str(path).startswith("-") else str(path)


def _quoted(word: str) -> str:
    """As `shlex.quote`, but Hangul needs no quotes."""
    is_windows = sys.platform == "win32"
    if word and all(c.isalnum() or c in ("_-./\\:" if is_windows else "_-./") for c in word):
        return word
    if not is_windows:
        return shlex.quote(word)
    # Double quotes suit cmd and PowerShell alike, unless PowerShell would read on inside them.
    if re.search(r'[$`"“”„]|\\$', word):
        return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"
    return f'"{word}"'
