"""Languages as data: `languages.toml`, with the user's `[languages.NAME]` tables on top."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gridjudge.errors import Advice, InputError
from gridjudge.run.outcome import Limits
from gridjudge.run.source import Source, read_program
from gridjudge.run.system import SYSTEM
from gridjudge.settings import UNKNOWN_KEY, WRONG_KIND, load_settings, settings_error
from gridjudge.text import Text

EXECUTABLE = "executable"

_SYSTEMS = {"linux", "macos", "windows"}
_CHOICES = {
    "family": ("", "c", "python", "java", "javascript", "kotlin", "go", "rust"),
    "host": ("", "fork", "python", "jvm", "node"),
}
# ELF, a script, Windows, and Mach-O for one processor and for several.
_EXECUTABLE_STARTS = (b"\x7fELF", b"#!", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")

_UNKNOWN_NAME = Text(
    "unknown language {name}; the languages are {known}",
    "알 수 없는 언어입니다: {name} (쓸 수 있는 언어: {known})",
)
_UNKNOWN_EXTENSION = Text(
    "cannot tell the language of {path} from its extension. The languages are {known}.",
    "{path}: 확장자로는 언어를 알 수 없습니다. 쓸 수 있는 언어는 {known}입니다.",
)
_INCOMPLETE = Text(
    "languages.{name} is a new language, so it needs `run` and `source`, or `like`",
    "languages.{name}: 새 언어에는 `run`과 `source`, 또는 `like` 설정이 필요합니다",
)


class Language(NamedTuple):
    """How to build and run one language. docs/languages.md explains each field."""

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
    family: str = ""
    host: str = ""
    time: tuple[float, float] = (1, 0)
    memory: tuple[float, float] = (1, 0)
    out_of_memory: str = ""
    self_test: str = ""
    install: str = ""

    def allow(self, limits: Limits) -> Limits:
        """A problem's limits, with the allowance that the old judge gave this language."""
        return limits._replace(
            seconds=limits.seconds * self.time[0] + self.time[1],
            megabytes=limits.megabytes * self.memory[0] + self.memory[1],
        )


def languages() -> dict[str, Language]:
    known = dict(_built_in())
    for name, table in load_settings().get("languages", {}).items():
        language = _from_table(name, table, known)
        known[language.name] = language
    return known


def language_of(program: Source | Path, name: str | None = None) -> Language:
    """The language with this name or alias, or else the one that the file is written in."""
    known = languages()
    if name is not None:
        if language := _named(name, known):
            return language
        raise InputError(_UNKNOWN_NAME.format(name=name, known=", ".join(known)))
    path = Path(program.name) if isinstance(program, Source) else program
    # The user's own languages come last, and win an extension.
    for language in reversed(known.values()):
        if path.suffix.lower() in language.extensions:
            return language
    start = read_program(program, first=4) if isinstance(program, Path) else b""
    if start.startswith(_EXECUTABLE_STARTS) and os.access(path, os.X_OK):
        return known[EXECUTABLE]
    cause = _UNKNOWN_EXTENSION.format(path=path, known=", ".join(known))
    raise InputError(cause, Advice.NAME_LANGUAGE)


def _named(name: str, known: dict[str, Language]) -> Language | None:
    by_alias = (language for language in known.values() if name.lower() in language.aliases)
    return known.get(name.lower()) or next(by_alias, None)


@cache
def _built_in() -> dict[str, Language]:
    import tomllib

    known: dict[str, Language] = {}
    for name, table in tomllib.loads(
        Path(__file__).with_name("languages.toml").read_text()
    ).items():
        known[name] = _from_table(name, table, known)
    return known


def _from_table(name: str, table: object, known: dict[str, Language]) -> Language:
    if not isinstance(table, dict):
        kind = Text("a table", "테이블")
        raise settings_error(WRONG_KIND.format(key=f"languages.{name}", kind=kind))
    base = _named(name, known) or Language(name.lower(), name)
    if "like" in table:
        model = _named(str(table["like"]), known)
        if model is None:
            raise settings_error(_UNKNOWN_NAME.format(name=table["like"], known=", ".join(known)))
        base = model._replace(
            name=base.name, title=base.title, aliases=base.aliases, extensions=base.extensions
        )
    fields = {key: _field(name, key, value) for key, value in table.items() if key != "like"}
    language = base._replace(**fields)
    if language.name != EXECUTABLE and not (language.run and language.source):
        raise settings_error(_INCOMPLETE.format(name=name))
    return language


def _field(name: str, key: str, value: Any) -> Any:
    """A table's value as the field holds it, checked against the kind of the field's default."""
    place, defaults = f"languages.{name}.{key}", Language._field_defaults
    if key not in defaults:
        raise settings_error(UNKNOWN_KEY.format(key=place, known=", ".join(["like", *defaults])))
    default = defaults[key]
    if isinstance(value, dict) and value.keys() <= _SYSTEMS:
        if SYSTEM not in value:
            return default
        value = value[SYSTEM]
    if key in _CHOICES:
        fits = value in _CHOICES[key]
        kind = Text("one of {all}", "{all} 중 하나").format(all=_CHOICES[key])
    elif key == "source":
        fits = isinstance(value, str) and Path(value).name == value
        kind = Text("a file's name, without a folder", "폴더를 뺀 파일 이름")
    elif isinstance(default, bool):
        fits, kind = isinstance(value, bool), Text("true or false", "true 또는 false")
    elif isinstance(default, str):
        fits, kind = isinstance(value, str), Text("a string", "문자열")
    elif default:
        fits = _list_of(value, int, float) and len(value) == 2 and value[0] > 0 <= value[1]
        kind = Text("[factor, extra], such as [2, 1]", "[2, 1] 같은 [배수, 추가량]")
    else:
        fits = _list_of(value, str) and not any("\0" in word for word in value)
        kind = Text('a list of strings, such as ["a", "b"]', '["a", "b"] 같은 문자열 목록')
    if not fits:
        raise settings_error(WRONG_KIND.format(key=place, kind=kind))
    if key == "extensions":
        return tuple("." + extension.lower().lstrip(".") for extension in value)
    return tuple(value) if isinstance(value, list) else value


def _list_of(value: object, *kinds: type) -> bool:
    return isinstance(value, list) and all(type(item) in kinds for item in value)
