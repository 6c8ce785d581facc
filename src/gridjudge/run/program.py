"""From a source file to a command that runs it."""

import os
import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from gridjudge.errors import InputError, ToolError
from gridjudge.run.cache import CompileError, entry_for, identity, is_made, make
from gridjudge.run.family import Command, Names
from gridjudge.run.language import Language
from gridjudge.run.registry import language_of
from gridjudge.run.source import Source, normalised, read_program, read_source
from gridjudge.run.stray_files import without_stray_files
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


class NotInstalled(ToolError):
    """A language's compiler or interpreter is not on this machine."""


class Program(NamedTuple):
    """A built program. `copy` is the UTF-8 copy of `source` that was really built or is run.

    `files` holds all that the compiler was given, so building it again reads nothing of the user's.
    """

    source: Source
    language: Language
    command: Command
    notes: tuple[Text, ...]
    copy: Path
    files: tuple[tuple[str, bytes], ...] = ()
    names: Names = Names()
    standard: str | None = None

    def with_own_path(self, words: str) -> str:
        """A compiler's or a runtime's output, naming the user's file instead of our copy."""
        words = words.replace(f"{self.copy.parent}{os.sep}", "")
        copy = rf"(?<![\w./\\-])(?:\.[/\\])?{re.escape(self.copy.name)}(?![\w.])"
        return re.sub(copy, lambda _: self.source.name, words)

    def readable(self, output: str) -> str:
        """As `with_own_path`, and without the lines about the inside of the runtime."""
        return self.language.family.without_runtime_lines(self.with_own_path(output))

    def under_script(self, script: Path) -> "Program | None":
        """The program as `script`, such as a tracer, runs it. None if its language cannot."""
        command = self.language.family.under_script(self.command, self.copy, script)
        return self._replace(command=command) if command else None

    def with_flags(self, flags: Command) -> "Program":
        """The same files, built with more flags."""
        language = self.language._replace(flags=self.language.flags + flags)
        return _compiled(self._replace(language=language))


def build(
    source: Source | Path,
    language: Language | None = None,
    *,
    includes: Sequence[Path] = (),
    standard: str | None = None,
) -> Program:
    """Compile the source, or find it in the cache. Nothing is written beside it."""
    language = language or language_of(source)
    if not language.run:
        return _executable(source, language)
    if isinstance(source, Path):
        source = read_source(source)
    family = language.family
    text, notes = without_stray_files(family.prepared(normalised(source)), family)
    code = text.encode(errors="replace")
    names = family.names(code)
    name = language.source.replace("{file}", names.file)
    files = family.files(name, code, source.folder, includes) if language.build else {name: code}
    first, *later = (standard,) if standard else language.standards or (None,)
    unbuilt = Program(source, language, (), notes, Path(name), tuple(files.items()), names, first)
    try:
        return _compiled(unbuilt)
    except CompileError as error:
        if not later or not re.search(family.needs_later_standard, error.output):
            raise
        try:
            return _compiled(unbuilt._replace(standard=later[-1]))
        except CompileError:
            raise error from None


def _executable(path: Source | Path, language: Language) -> Program:
    """It has no text to keep, and may need the files around it, so it runs where it is."""
    if isinstance(path, Source):
        raise InputError(_NOT_SOURCE.format(name=path.name))
    read_program(path, first=1)
    if not os.access(path, os.X_OK):
        raise InputError(_NOT_EXECUTABLE.format(path=path))
    return Program(Source("", str(path)), language, (str(path.absolute()),), (), path)


def _compiled(program: Program) -> Program:
    """The program with its files built in the cache, and its `command` and `copy` there."""
    language, name, files = program.language, program.copy.name, dict(program.files)
    fields = {
        "source": name,
        "main": program.names.main,
        "executable": "main.exe" if SYSTEM == "windows" else "main",
        "standard": language.family.standard_name(program.standard or ""),
        "python": PYTHON,
        "hosts": str(HOSTS),
    }
    run = _command(language.run, language, fields)
    command = _command(language.build, language, fields | {"interpreter": run[0]})
    entry = entry_for(files, command, command and identity(command[0]))
    run = [word.replace("{folder}", str(entry)) for word in run]
    built = program._replace(command=tuple(run), copy=entry / name)
    if not is_made(entry):
        if command:
            compiler = command[0], *language.flags
            command += language.family.extra_flags(name, files, compiler, fields["standard"])
        try:
            make(entry, files, command)
        except CompileError as error:
            raise CompileError(built.readable(error.output)) from None
    return built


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
