"""The user's `settings.toml`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from gridjudge.errors import InputError
from gridjudge.folders import config_folder
from gridjudge.text import Text

_KEYS = {
    "languages": (dict, Text("a table, such as [languages.cpp]", "[languages.cpp] 같은 테이블")),
    "testcase_ac": (str, Text("a folder's path in quotes", "따옴표로 감싼 폴더 경로")),
}
_UNREADABLE = Text("cannot be read: {why}", "파일을 읽을 수 없습니다: {why}")
_NOT_UTF8 = Text("must be saved as UTF-8", "UTF-8로 저장해야 합니다")
_NOT_TOML = Text("not valid TOML: {why}", "TOML 문법에 맞지 않습니다: {why}")
UNKNOWN_KEY = Text(
    "unknown setting {key}; the settings are {known}",
    "알 수 없는 설정입니다: {key} (쓸 수 있는 설정: {known})",
)
WRONG_KIND = Text("{key} must be {kind}", "{key} 값이 잘못되었습니다 (필요한 값: {kind})")


def settings_path() -> Path:
    return config_folder() / "settings.toml"


def settings_error(cause: Text) -> InputError:
    """An error that names the file as well as the cause."""
    place = Text("{path}: {cause}", "{path}: {cause}")
    return InputError(place.format(path=settings_path(), cause=cause))


def load_settings() -> dict[str, Any]:
    """The settings, with their top level checked; empty when there is no file."""
    import tomllib

    try:
        settings = tomllib.loads(settings_path().read_text("utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise settings_error(_UNREADABLE.format(why=error.strerror)) from None
    except UnicodeDecodeError:
        raise settings_error(_NOT_UTF8) from None
    except tomllib.TOMLDecodeError as error:
        raise settings_error(_NOT_TOML.format(why=error)) from None
    for key, value in settings.items():
        if key not in _KEYS:
            raise settings_error(UNKNOWN_KEY.format(key=key, known=", ".join(_KEYS)))
        kind, described = _KEYS[key]
        if not isinstance(value, kind):
            raise settings_error(WRONG_KIND.format(key=key, kind=described))
    return settings
