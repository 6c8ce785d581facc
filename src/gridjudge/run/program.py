"""From a source file to a command that runs it."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from gridjudge.errors import InputError, ToolError
from gridjudge.run import cache, headers, precompiled
from gridjudge.run.cache import CompileError
from gridjudge.run.language import EXECUTABLE, Language, language_of
from gridjudge.run.source import (
    JavaNames,
    Source,
    java_names,
    normalised,
    read_program,
    read_source,
)
from gridjudge.run.stray_files import disarm
from gridjudge.run.system import HOSTS, PYTHON, SYSTEM
from gridjudge.text import Text

_NOT_INSTALLED = Text(
    "{title} needs {tool}, which was not found.",
    "{title} 프로그램을 실행하는 데 필요한 {tool} 명령을 찾지 못했습니다.",
)
_HOW_TO_INSTALL = Text("{cause} To install it: {install}", "{cause} 설치 방법: {install}")
_NOT_EXECUTABLE = Text(
    "{path}: not executable; try chmod +x", "{path}: 실행 권한이 없습니다. chmod +x로 권한을 주세요"
)
_NOT_SOURCE = Text(
    "{name}: an executable must be given by its path", "{name}: 실행 파일은 경로로 지정해야 합니다"
)
# What g++ and clang say of code that may only need a later standard.
_MAYBE_TOO_NEW = re.compile(r"[cC]\+\+2\w|no member named|not a member of .std|.std::\w+. has not")


class NotInstalled(ToolError):
    """A language's compiler or interpreter is not on this machine."""


class Program(NamedTuple):
    """A built program. `copy` is the UTF-8 copy of `source` that was really built or is run."""

    source: Source
    language: Language
    command: tuple[str, ...]
    notes: tuple[Text, ...]
    copy: Path
    includes: tuple[Path, ...] = ()
    standard: str | None = None

    def with_own_path(self, words: str) -> str:
        """A compiler's or a runtime's words, naming the user's file instead of our copy."""
        return _rename(
            words.replace(f"{self.copy.parent}{os.sep}", ""), self.copy.name, self.source
        )


def build(
    source: Source | Path,
    language: Language | None = None,
    *,
    includes: Sequence[Path] = (),
    standard: str | None = None,
) -> Program:
    """Compile the source, or find it in the cache. Nothing is written beside it."""
    language = language or language_of(source)
    if language.name == EXECUTABLE and not language.run:
        return _executable(source, language)
    if isinstance(source, Path):
        source = read_source(source)
    text, notes = disarm(normalised(source, language.family), language.family)
    first, *later = (standard,) if standard else language.standards or ("",)
    try:
        program = _build(source, text, language, tuple(includes), first)
    except CompileError as error:
        if not later or not _MAYBE_TOO_NEW.search(error.output):
            raise
        try:
            program = _build(source, text, language, tuple(includes), later[-1])
        except CompileError:
            raise error from None
    return program._replace(notes=notes)


def _executable(path: Source | Path, language: Language) -> Program:
    """It has no text to keep, and may need the files around it, so it runs where it is."""
    if isinstance(path, Source):
        raise InputError(_NOT_SOURCE.format(name=path.name))
    read_program(path, first=1)
    if not os.access(path, os.X_OK):
        raise InputError(_NOT_EXECUTABLE.format(path=path))
    return Program(Source("", str(path)), language, (str(path.absolute()),), (), path)


def _build(
    source: Source,
    text: str,
    language: Language,
    includes: tuple[Path, ...],
    standard: str,
) -> Program:
    names = java_names(text) if language.family == "java" else JavaNames()
    name = language.source.replace("{file}", names.file)
    fields = {
        "source": name,
        "main": names.main,
        "executable": "main.exe" if SYSTEM == "windows" else "main",
        # Compilers from before a standard's year know it only by its draft name.
        "standard": standard.replace("++23", "++2b"),
        "python": PYTHON,
        "hosts": str(HOSTS),
    }
    run = _command(language.run, language, fields)
    command = _command(language.build, language, fields | {"interpreter": run[0]})
    files = {name: text.encode(errors="replace")}
    local: dict[Path, bytes] = {}
    search = []
    if language.family == "c" and command:
        if source.folder:
            local = headers.local_headers(files[name], source.folder, includes)
        if local:
            search += ["-iquote", str(source.folder)]
            search += [f"-I{folder.absolute()}" for folder in includes]
        if SYSTEM == "macos":
            files |= headers.stand_in_for_stdcpp()
            search += ["-idirafter", "."]
    entry = cache.entry_for(
        files, list(local.values()), command, command and cache.identity(command[0])
    )
    if not cache.is_made(entry):
        # A sanitized build is too rare to earn a header of its own.
        if name.endswith(".cpp") and command and standard and "-fsanitize" not in " ".join(command):
            compiler = [command[0], f"-std={fields['standard']}", *language.flags]
            search += precompiled.speed_ups(text, local, compiler)
        try:
            cache.make(entry, files, command + search)
        except CompileError as error:
            raise CompileError(
                without_runtime_frames(_rename(error.output, name, source))
            ) from None
    words = tuple(word.replace("{folder}", str(entry)) for word in run)
    return Program(source, language, words, (), entry / name, includes, standard or None)


def _command(template: Sequence[str], language: Language, fields: Mapping[str, str]) -> list[str]:
    """The template filled in but for `{folder}`, with its first word found on the PATH."""
    lists = {"{flags}": language.flags, "{link}": language.link}
    words = [
        re.sub(r"\{(\w+)\}", lambda field: fields.get(field[1], field[0]), word)
        for item in template
        for word in lists.get(item, (item,))
    ]
    if words and "{folder}" not in words[0]:
        words[0] = _find_tool(words[0], language)
    return words


def _find_tool(choices: str, language: Language) -> str:
    for choice in choices.split("|"):
        if found := shutil.which(os.path.expanduser(choice)):
            return os.path.abspath(found)
    cause = _NOT_INSTALLED.format(title=language.title, tool=choices.split("|")[0])
    if language.install:
        cause = _HOW_TO_INSTALL.format(cause=cause, install=language.install)
    raise NotInstalled(cause)


def without_runtime_frames(words: str) -> str:
    """A report less its blank lines and those about the inside of a runtime or a host."""
    inside = (
        r"\s+at .*(\bnode:|node_host\.js|JavaHost|\.reflect\.)"
        r"|Node\.js v\d|note: run with `RUST_BACKTRACE|\s*$"
    )
    return "\n".join(line for line in words.splitlines() if not re.match(inside, line))


def _rename(words: str, name: str, source: Source) -> str:
    copy = rf"(?<![\w./\\-])(?:\.[/\\])?{re.escape(name)}(?![\w.])"
    return re.sub(copy, lambda _: source.name, words)
