"""Every language: the built-in ones, with the user's `[languages.NAME]` tables on top."""

import os
from pathlib import Path
from typing import Any

from gridjudge.errors import Advice, InputError
from gridjudge.quoting import printable
from gridjudge.run.language import Language
from gridjudge.run.languages import c, go, java, javascript, kotlin, native, python, rust
from gridjudge.run.source import Source, read_program
from gridjudge.run.system import SYSTEM
from gridjudge.settings import BOOLEAN, STRING, Kind, Table, load_settings, settings_path
from gridjudge.text import Text

_BUILT_IN = (
    *(c.C, c.CPP, python.PYTHON, python.PYPY, java.JAVA, javascript.JAVASCRIPT),
    *(kotlin.KOTLIN, go.GO, rust.RUST, native.EXECUTABLE),
)
# The values of the settings `family` and `host`.
_FAMILIES = {language.family.name: language.family for language in _BUILT_IN}
HOST_KINDS = {"fork": native.HOST, "python": python.HOST, "jvm": java.HOST, "node": javascript.HOST}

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


def _list_of(value: object, *types: type) -> bool:
    return isinstance(value, list) and all(type(item) in types for item in value)


def _one_of(*choices: str) -> Kind:
    return Kind(choices.__contains__, Text("one of {all}", "{all} 중 하나").format(all=choices))


_WORDS = Kind(
    lambda value: _list_of(value, str) and not any("\0" in word for word in value),
    Text('a list of strings, such as ["a", "b"]', '["a", "b"] 같은 문자열 목록'),
)
_ALLOWANCE = Kind(
    lambda value: _list_of(value, int, float) and len(value) == 2 and value[0] > 0 <= value[1],
    Text("[factor, extra], such as [2, 1]", "[2, 1] 같은 [배수, 추가량]"),
)
_FILE_NAME = Kind(
    lambda value: isinstance(value, str) and Path(value).name == value,
    Text("a file's name, without a folder", "폴더를 뺀 파일 이름"),
)
# Every other setting is a string.
_KINDS = {
    **dict.fromkeys(("extensions", "aliases", "standards"), _WORDS),
    **dict.fromkeys(("build", "run", "flags", "link"), _WORDS),
    **dict.fromkeys(("time", "memory"), _ALLOWANCE),
    "skips_heavy": BOOLEAN,
    "source": _FILE_NAME,
    "family": _one_of(*_FAMILIES),
    "host": _one_of("", *HOST_KINDS),
}


def all_languages() -> dict[str, Language]:
    known = {language.name: language for language in _BUILT_IN}
    tables = Table(settings_path(), load_settings()).section("languages")
    for name in tables.values:
        language = _from_table(name, tables.section(name), known)
        known[language.name] = language
    return known


def language_of(program: Source | Path, name: str | None = None) -> Language:
    """The language with this name or alias, or else the one that the file is written in."""
    known = all_languages()
    if name is not None:
        if language := language_named(name, known):
            return language
        raise InputError(_UNKNOWN_NAME.format(name=name, known=", ".join(known)))
    path = Path(program.name) if isinstance(program, Source) else program
    # The user's own languages come last, and win an extension.
    for language in reversed(known.values()):
        if path.suffix.lower() in language.extensions:
            return language
    start = read_program(program, first=4) if isinstance(program, Path) else b""
    if start.startswith(native.MAGIC_NUMBERS) and os.access(path, os.X_OK):
        return known[native.EXECUTABLE.name]
    cause = _UNKNOWN_EXTENSION.format(path=path, known=", ".join(known))
    raise InputError(cause, Advice.NAME_LANGUAGE)


def language_named(name: str, known: dict[str, Language]) -> Language | None:
    by_alias = (language for language in known.values() if name.lower() in language.aliases)
    return known.get(name.lower()) or next(by_alias, None)


def _from_table(name: str, table: Table, known: dict[str, Language]) -> Language:
    table.check_keys(["like", *Language._field_defaults])
    base = language_named(name, known) or Language(name.lower(), name)
    if "like" in table.values:
        like = str(table.values["like"])
        model = language_named(like, known)
        if model is None:
            raise table.error(_UNKNOWN_NAME.format(name=printable(like), known=", ".join(known)))
        base = model._replace(
            name=base.name, title=base.title, aliases=base.aliases, extensions=base.extensions
        )
    language = base._replace(**{key: _field(table, key) for key in table.values if key != "like"})
    if language.name != native.EXECUTABLE.name and not (language.run and language.source):
        raise table.error(_INCOMPLETE.format(name=printable(name)))
    return language


def _field(table: Table, key: str) -> Any:
    """A setting's value on this system, as the field of `Language` holds it."""
    value = table.values[key]
    if isinstance(value, dict) and value.keys() <= {"linux", "macos", "windows"}:
        if SYSTEM not in value:
            return Language._field_defaults[key]
        value = value[SYSTEM]
    table.checked(key, value, _KINDS.get(key, STRING))
    if key == "family":
        return _FAMILIES[value]
    if key == "extensions":
        return tuple("." + extension.lower().lstrip(".") for extension in value)
    return tuple(value) if isinstance(value, list) else value
