"""Files of settings: checking their values, and reading the user's own `settings.toml`."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, NamedTuple

from gridjudge.decoding import decode
from gridjudge.errors import InputError
from gridjudge.folders import config_folder
from gridjudge.quoting import printable
from gridjudge.text import Text, verbatim

_UNREADABLE = Text("{path}: cannot be read: {why}", "{path}: 파일을 읽을 수 없습니다: {why}")
_NOT_TOML = Text("{path}: not valid TOML: {why}", "{path}: TOML 문법에 맞지 않습니다: {why}")
_WRONG_KIND = Text("{key} must be {kind}", "{key} 값이 잘못되었습니다 (필요한 값: {kind})")
_UNKNOWN_KEY = Text(
    "unknown setting {key}; the settings are {known}",
    "알 수 없는 설정입니다: {key} (쓸 수 있는 설정: {known})",
)


class Kind(NamedTuple):
    """What a value must be: a test, and the words for it in an error."""

    fits: Callable[[Any], bool]
    description: Text


def of_type(expected: type, description: Text) -> Kind:
    return Kind(lambda value: isinstance(value, expected), description)


STRING = of_type(str, Text("text", "문자열"))
BOOLEAN = of_type(bool, Text("true or false", "true 또는 false"))
_TABLE = of_type(dict, Text("a table, such as [languages.cpp]", "[languages.cpp] 같은 테이블"))
_FOLDER = of_type(str, Text("a folder's path in quotes", "따옴표로 감싼 폴더 경로"))
_KINDS = {"languages": _TABLE, "testcase_ac": _FOLDER}


class Table:
    """Keys and values from a file. Its errors name the file, and the key in full."""

    def __init__(self, path: Path, values: dict[Any, Any], prefix: str = "") -> None:
        self.path = path
        self.values = values
        self.prefix = prefix

    def error(self, cause: Text) -> InputError:
        return InputError(verbatim("{path}: {cause}").format(path=self.path, cause=cause))

    def checked(self, key: str, value: Any, kind: Kind) -> Any:
        """`value`, which was read from `key`, if it is of the right kind."""
        if not kind.fits(value):
            name = printable(self.prefix + key)
            raise self.error(_WRONG_KIND.format(key=name, kind=kind.description))
        return value

    def check_keys(self, known: Collection[str]) -> None:
        for key in self.values:
            if key not in known:
                name = printable(self.prefix + key)
                raise self.error(_UNKNOWN_KEY.format(key=name, known=", ".join(known)))

    def section(self, key: str) -> "Table":
        values = self.checked(key, self.values.get(key, {}), _TABLE)
        return Table(self.path, values, f"{self.prefix}{key}.")


def read_text(path: Path) -> str:
    """A file of settings, however an editor saved it. A missing file is an empty one."""
    try:
        return decode(path.read_bytes(), path)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise InputError(_UNREADABLE.format(path=path, why=error.strerror)) from None


def settings_path() -> Path:
    return config_folder() / "settings.toml"


def load_settings() -> dict[str, Any]:
    """The user's settings, with their top level checked."""
    import tomllib

    path = settings_path()
    try:
        table = Table(path, tomllib.loads(read_text(path)))
    except tomllib.TOMLDecodeError as error:
        raise InputError(_NOT_TOML.format(path=path, why=error)) from None
    table.check_keys(_KINDS)
    return {key: table.checked(key, value, _KINDS[key]) for key, value in table.values.items()}
