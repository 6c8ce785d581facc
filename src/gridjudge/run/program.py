"""From a source file to a command that runs it."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from gridjudge.errors import InputError, ToolError
from gridjudge.quoting import excerpt
from gridjudge.run.cache import COMPILER_OUTPUT, CompileError, entry_for, identity, made_at, make
from gridjudge.run.family import Command, CrashReport, Files, Names
from gridjudge.run.instrumented import Instrumented
from gridjudge.run.language import Language
from gridjudge.run.outcome import Outcome
from gridjudge.run.registry import language_of
from gridjudge.run.source import Source, normalised, read_program, read_source
from gridjudge.run.stray_files import without_stray_files
from gridjudge.run.system import HOSTS, PYTHON, SYSTEM
from gridjudge.run.tool_search import find_tool
from gridjudge.run.tools import launcher_command
from gridjudge.text import Text, joined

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
_BROKEN = Text(
    "{title} does not work on this machine, so the program was not judged: {trouble}",
    "이 컴퓨터에서 {title} 환경이 동작하지 않아 채점하지 못했습니다. {trouble}",
)
_SELF_TEST_REFUSED = Text(
    "the self-test, which only adds two numbers, does not compile:\n{output}",
    "두 수를 더하기만 하는 자체 테스트가 컴파일되지 않습니다.\n{output}",
)
_NOT_RESTORED = Text(
    "{path} was damaged while it was in use, and could not be built again; try again",
    "실행 중에 손상된 빌드를 다시 만들지 못했습니다: {path}. 다시 실행해 주세요.",
)

Result = TypeVar("Result")


class NotInstalled(ToolError):
    """A language's compiler or interpreter is not on this machine."""


class BrokenToolchain(ToolError):
    """A language's self-test fails, so a program's failure proves nothing."""

    def __init__(self, language: Language, trouble: Text) -> None:
        super().__init__(_BROKEN.format(title=language.title, trouble=trouble))
        self.trouble = trouble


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

    @property
    def code(self) -> bytes:
        """The text that was built. Its lines have the numbers that they have in the source."""
        return dict(self.files).get(self.copy.name, b"")

    @property
    def grammar(self) -> str:
        """For `syntax.parse`; empty if its language has none."""
        return self.language.family.grammar(self.copy.name)

    def compiler_output(self) -> str:
        """What the compiler said when it made this build. It names the source as `copy`."""
        try:
            return self.copy.with_name(COMPILER_OUTPUT).read_text("utf-8") if self.files else ""
        except (OSError, ValueError):
            return ""

    def with_own_path(self, words: str) -> str:
        """A compiler's or a runtime's output, naming the user's file instead of our copy."""
        words = re.sub(rf"file:///\S{{0,4096}}/{re.escape(self.copy.parent.name)}/", "", words)
        words = words.replace(f"{self.copy.parent}{os.sep}", "")
        copy = rf"(?<![\w./\\-])(?:\.[/\\])?{re.escape(self.copy.name)}(?![\w.])"
        return re.sub(copy, lambda _: self.source.name, words)

    def readable(self, output: str) -> str:
        """As `with_own_path`, and without the lines about the inside of the runtime."""
        return self.language.family.without_runtime_lines(self.with_own_path(output))

    def crash_report(self, outcome: Outcome) -> CrashReport | None:
        return self.language.family.read_crash(outcome.end_of_stderr(), self.copy.name)

    def started_from(self, scratch: Path, command: Command) -> Command:
        """Its own command or a host's, fit to start in the `work` folder of this scratch folder."""
        return self.language.family.started_from(scratch, command, self.code)

    def under_script(self, script: Path) -> "Program | None":
        """The program as `script`, such as a tracer, runs it. None if its language cannot."""
        command = self.language.family.under_script(self.command, self.copy, script)
        return self._replace(command=command) if command else None

    def with_code(self, code: bytes, more: Files | None = None, flags: Command = ()) -> "Program":
        """Another text in place of `code`, built with more files beside it, and more flags."""
        files = {**dict(self.files), self.copy.name: code, **(more or {})}
        language = self.language._replace(flags=self.language.flags + flags)
        return _compiled(self._replace(files=tuple(files.items()), language=language))

    def built_as(self, instrumented: Instrumented) -> "Program":
        code, files, linked, flags, *_ = instrumented
        language = self.language._replace(link=linked + self.language.link)
        return self._replace(language=language).with_code(code, files, flags)

    def rebuilt_as(self, instrumented: Instrumented) -> "Program | None":
        """None if that does not compile, or its language cannot run it."""
        try:
            built = self.built_as(instrumented)
        except CompileError:
            return None
        return built.under_script(instrumented.script) if instrumented.script else built

    def restore(self) -> int:
        """Make its build again if that is damaged. The number changes whenever it has been."""
        if not self.files:
            return 0
        entry = self.copy.parent
        if when := made_at(entry):
            return when
        with suppress(CompileError):
            _compiled(self)
        if when := made_at(entry):
            return when
        raise ToolError(_NOT_RESTORED.format(path=entry))

    def on_whole_build(self, run: Callable[[], Result]) -> Result:
        """What `run` returns. It is called once more if the build was damaged meanwhile."""
        before, result = self.restore(), run()
        return result if self.restore() == before else run()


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
    unbuilt = _unbuilt(source, language, includes)
    try:
        if standard:
            return _compiled(unbuilt._replace(standard=standard))
        return _under_some_standard(unbuilt)
    except CompileError:
        if language.self_test:
            build_self_test(language, rebuild=True)
        raise


def build_self_test(language: Language, *, rebuild: bool) -> Program:
    """With `rebuild` the compiler runs, even if the cache holds this build."""
    try:
        return _compiled(_unbuilt(Source(language.self_test, "self-test"), language), rebuild)
    except CompileError as error:
        trouble = _SELF_TEST_REFUSED.format(output=excerpt(error.output))
        if known := language.family.likely_trouble(find_tool(language.build[0]) or ""):
            trouble = joined("\n", (trouble, known))
        raise BrokenToolchain(language, trouble) from None


def _unbuilt(source: Source, language: Language, includes: Sequence[Path] = ()) -> Program:
    family = language.family
    text, notes = without_stray_files(family.prepared(normalised(source)), family)
    code = text.encode(errors="replace")
    names = family.names(code)
    name = family.copy_name(language.source.replace("{file}", names.file), source.name)
    files = family.files(name, code, source.folder, includes) if language.build else {name: code}
    standard = next(iter(language.standards), None)
    return Program(source, language, (), notes, Path(name), tuple(files.items()), names, standard)


def _under_some_standard(unbuilt: Program) -> Program:
    language = unbuilt.language
    try:
        return _compiled(unbuilt)
    except CompileError as error:
        later = language.standards[1:]
        if not later or not re.search(language.family.needs_later_standard, error.output):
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


def _compiled(program: Program, rebuild: bool = False) -> Program:
    """The program with its files built in the cache, and its `command` and `copy` there."""
    language, name, files = program.language, program.copy.name, dict(program.files)
    family = language.family
    fields = {
        "source": name,
        "main": program.names.main,
        "executable": "main.exe" if SYSTEM == "windows" else "main",
        "standard": family.standard_name(program.standard or ""),
        "python": PYTHON,
        "hosts": str(HOSTS),
    }
    tool = language.build and find_tool(language.build[0])
    run = _command(language.run, language, fields, family.runtime_folders(tool) if tool else ())
    command = _command(language.build, language, fields | {"interpreter": run[0]})
    # A compiler may build for the runtime that it finds, so that counts as an input.
    tools = [identity(word) for word in (*command[:1], run[0]) if "{folder}" not in word]
    entry = entry_for(files, command, tools, COMPILER_OUTPUT, disposable=True)
    run = [
        word.replace("{folder}/", "{folder}" + os.sep).replace("{folder}", str(entry))
        for word in run
    ]
    built = program._replace(command=tuple(run), copy=entry / name)
    if rebuild or not made_at(entry):
        try:
            _make(built, command, fields["standard"], rebuild)
        except CompileError as error:
            raise CompileError(built.readable(error.output)) from None
    return built


def _make(program: Program, command: list[str], standard: str, rebuild: bool) -> None:
    family, name, files = program.language.family, program.copy.name, dict(program.files)
    run = partial(make, program.copy.parent, files, error_codes=family.error_codes, rebuild=rebuild)
    if not command:
        run(command)
        return
    # Starting the launcher in Python would take longer than checking a Python program does.
    run = partial(run, launcher=launcher_command())
    extra = family.extra_flags(name, files, command[0])
    if quicker := family.speed_ups(name, files, (command[0], *program.language.flags), standard):
        try:
            run([*command, *quicker, *extra])
            return
        except CompileError as error:
            # Some releases of MinGW cannot load a header that they have precompiled.
            if family.read_errors(error.output, name):
                raise
    run([*command, *extra])


def _command(
    template: Sequence[str],
    language: Language,
    fields: Mapping[str, str],
    folders: Sequence[str] = (),
) -> list[str]:
    """The template filled in but for `{folder}`, with the full path of its first word."""
    lists = {"{flags}": language.flags, "{link}": language.link}
    words = [
        re.sub(r"\{(\w+)\}", lambda field: fields.get(field[1], field[0]), word)
        for item in template
        # A template may spell out the usual name of the copy.
        for word in lists.get(item, (item.replace(language.source, "{source}"),))
    ]
    if words and "{folder}" not in words[0]:
        words[0] = _required_tool(words[0], language, folders)
    return words


def require_compiler(language: Language) -> None:
    """Raise NotInstalled if its compiler, or else its interpreter, is missing. Nothing is run."""
    for template in language.build, language.run:
        if template and "{" not in template[0]:
            _required_tool(template[0], language, ())
            return


def _required_tool(choices: str, language: Language, folders: Sequence[str]) -> str:
    if found := find_tool(choices, folders):
        return found
    cause = _NOT_INSTALLED.format(title=language.title, tool=choices.split("|")[0])
    if language.install:
        cause = _HOW_TO_INSTALL.format(cause=cause, install=language.install)
    raise NotInstalled(cause)
