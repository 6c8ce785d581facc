"""The two output streams, in the user's language. Results go out; progress and errors go to err."""

from __future__ import annotations

import io
import os
import sys
from functools import cached_property
from typing import TYPE_CHECKING, TextIO

from gridjudge.quoting import printable
from gridjudge.text import LANGUAGES, Text

if TYPE_CHECKING:
    from rich.console import Console


class Screen:
    def __init__(self, language: str) -> None:
        self.language = language
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # A console may lack a character or two.
                stream.reconfigure(errors="replace")

    def say(self, text: Text) -> str:
        return text.say(self.language)

    @cached_property
    def out(self) -> Console:
        """For colour, tables and the like. Markup is off, so that users' text stays text."""
        return _console(sys.stdout)

    @cached_property
    def err(self) -> Console:
        return _console(sys.stderr)

    def write(self, data: bytes) -> None:
        """Exactly these bytes, as a submission would print them."""
        sys.stdout.flush()
        rest = memoryview(data)
        while rest:  # An unbuffered stream may take only a part.
            rest = rest[sys.stdout.buffer.write(rest) :]

    def tell(self, text: Text, style: str = "") -> None:
        """A sentence of the result."""
        self.out.print(printable(self.say(text)), style=style, soft_wrap=True)

    def paragraph(self, text: Text, style: str = "") -> None:
        """Several sentences of the result, wrapped on a terminal."""
        wrapped = self.out.file.isatty()
        words, width = printable(self.say(text)), min(self.out.width, 88)
        self.out.print(words, style=style, soft_wrap=not wrapped, width=width)

    def note(self, text: Text) -> None:
        """A remark that is not part of the result."""
        print(printable(self.say(text)), file=sys.stderr, flush=True)

    def error(self, text: Text) -> None:
        self.note(Text(f"error: {text.en}", f"오류: {text.ko}"))

    def json(self, value: object) -> None:
        """One line of JSON, in UTF-8 whatever the console's encoding."""
        import json

        line = json.dumps(value, ensure_ascii=False)
        if not line.isprintable():  # Control characters that JSON leaves alone, or broken names.
            line = json.dumps(value)
        self.write(line.encode() + b"\n")
        sys.stdout.flush()


def chosen_language(words: list[str]) -> str:
    """`--lang`, read before parsing because the parser's help needs it; or else the locale's."""
    chosen = ""
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word.partition("=")[0] == "--lang":
            chosen = word.partition("=")[2] or following
    if chosen in LANGUAGES:
        return chosen
    return "ko" if _locale_name().lower().startswith("ko") else "en"


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return os.environ.get("LANGUAGE") or name
    if sys.platform == "win32":
        import locale

        return locale.getlocale()[0] or ""
    return os.environ.get("LANGUAGE", "")


def _console(stream: TextIO) -> Console:
    from rich.console import Console

    class PlainTextConsole(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError

    lively = stream.isatty() and not os.environ.get("NO_COLOR")
    return PlainTextConsole(
        file=stream,
        markup=False,
        emoji=False,
        highlight=False,
        force_terminal=lively,
        # In a pipe nothing limits the width, so tables keep one line a row.
        width=None if stream.isatty() else 200,
    )
