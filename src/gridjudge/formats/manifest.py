"""A folder's YAML, read as plain data, with errors that name the file and the key."""

from pathlib import Path
from typing import Any, Self, TypeVar

from gridjudge.errors import InputError
from gridjudge.text import Text

MAX_BYTES = 1 << 18

Value = TypeVar("Value", str, bool)


class Manifest:
    def __init__(self, path: Path, table: dict[Any, Any] | None = None) -> None:
        """A missing file is an empty one."""
        self.path = path
        self._table = self._load() if table is None else table

    def __contains__(self, key: str) -> bool:
        return self._table.get(key) is not None

    def error(self, cause: Text) -> InputError:
        place = Text("{path}: {cause}", "{path}: {cause}")
        return InputError(place.format(path=self.path, cause=cause))

    def get(self, key: str, default: Value) -> Value:
        value = self._table[key] if key in self else default
        if not isinstance(value, type(default)):
            truth = Text("true or false", "true 또는 false")
            raise self._wrong(key, truth if isinstance(default, bool) else Text("text", "문자열"))
        return value

    def words(self, key: str) -> list[str]:
        """A list of words, or a string of them."""
        value = self._table.get(key) or []
        words = value if isinstance(value, list) else [value]
        if not all(isinstance(word, str | int | float) for word in words):
            raise self._wrong(key, Text("text, or a list of words", "문자열이나 그 목록"))
        return " ".join(map(str, words)).split()

    def limit(self, key: str, default: float, most: float) -> float:
        """A number up to `most`, where 0 stands for the default."""
        value = self._table.get(key) or default
        if type(value) not in (int, float) or not 0 < value <= most:
            raise self._wrong(
                key, Text(f"a number from 0 to {most:,}", f"0 이상 {most:,} 이하의 수")
            )
        return float(value)

    def section(self, key: str) -> Self:
        table = self._table.get(key) or {}
        if not isinstance(table, dict):
            raise self._wrong(key, _MAPPING)
        return type(self)(self.path, table)

    def _wrong(self, key: str, kind: Text) -> InputError:
        cause = Text("{key} must be {kind}", "{key} 값이 잘못되었습니다 (필요한 값: {kind})")
        return self.error(cause.format(key=key, kind=kind))

    def _load(self) -> dict[Any, Any]:
        if not self.path.is_file():
            return {}
        import yaml

        if self.path.stat().st_size > MAX_BYTES:
            size = MAX_BYTES >> 10
            raise self.error(Text(f"longer than {size} KB", f"{size} KB를 넘습니다"))
        try:
            text = self.path.read_bytes()
            # Merging aliases can take exponential time, and neither format has a use for them.
            has_alias = any(isinstance(token, yaml.AliasToken) for token in yaml.scan(text))
            table = {} if has_alias else yaml.safe_load(text) or {}
        except (yaml.YAMLError, ValueError, RecursionError) as error:
            cause = Text("not plain YAML: {why}", "YAML로 읽을 수 없습니다: {why}")
            raise self.error(cause.format(why=error)) from None
        if has_alias:
            raise self.error(Text("YAML aliases are not read", "YAML 별칭은 읽지 않습니다"))
        if not isinstance(table, dict):
            raise self.error(Text("must be {kind}", "필요한 내용: {kind}").format(kind=_MAPPING))
        return table


_MAPPING = Text("lines of `key: value`", "`키: 값` 꼴의 줄")
