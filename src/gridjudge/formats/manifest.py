"""A folder's YAML, read as plain data."""

from pathlib import Path
from typing import Any, Self, TypeVar, cast

from gridjudge.settings import BOOLEAN, STRING, Kind, Table, of_type, read_text
from gridjudge.text import Text

MAX_BYTES = 1 << 18

Value = TypeVar("Value", str, bool)

_MAPPING = of_type(dict, Text("lines of `key: value`", "`키: 값` 꼴의 줄"))
_WORDS = Kind(
    lambda words: all(isinstance(word, str | int | float) for word in words),
    Text("text, or a list of words", "문자열이나 그 목록"),
)
_ARGUMENTS = Kind(
    lambda words: all(isinstance(word, str) and "\0" not in word for word in words),
    _WORDS.description,
)


class Manifest(Table):
    def __init__(self, path: Path, table: dict[Any, Any] | None = None, prefix: str = "") -> None:
        """A missing file is an empty one."""
        super().__init__(path, table or {}, prefix)
        if table is None and path.is_file():
            self.values = self._load()

    def __contains__(self, key: str) -> bool:
        return self.values.get(key) is not None

    def get(self, key: str, default: Value) -> Value:
        kind = BOOLEAN if isinstance(default, bool) else STRING
        return cast(Value, self.checked(key, self.values[key], kind)) if key in self else default

    def words(self, key: str) -> list[str]:
        """A list of words, or a string of them."""
        value = self.values.get(key) or []
        words = self.checked(key, value if isinstance(value, list) else [value], _WORDS)
        return " ".join(map(str, words)).split()

    def arguments(self, key: str) -> tuple[str, ...]:
        """A list's items as they are written, so that `007` stays; or a string's words."""
        import yaml

        value = yaml.load(read_text(self.path), yaml.BaseLoader).get(key, "")
        words = value.split() if isinstance(value, str) else value
        return tuple(self.checked(key, words if isinstance(words, list) else [words], _ARGUMENTS))

    def limit(self, key: str, default: float, maximum: float) -> float:
        """A number up to `maximum`, where 0 stands for the default."""
        kind = Kind(
            lambda value: type(value) in (int, float) and 0 < value <= maximum,
            Text(f"a number from 0 to {maximum:,}", f"0 이상 {maximum:,} 이하의 수"),
        )
        return float(self.checked(key, self.values.get(key) or default, kind))

    def section(self, key: str) -> Self:
        values = self.checked(key, self.values.get(key) or {}, _MAPPING)
        return type(self)(self.path, values, f"{self.prefix}{key}.")

    def _load(self) -> dict[Any, Any]:
        import yaml

        if self.path.stat().st_size > MAX_BYTES:
            size = MAX_BYTES >> 10
            raise self.error(Text(f"longer than {size} KB", f"{size} KB를 넘습니다"))
        text = read_text(self.path)
        try:
            # Merging aliases can take exponential time, and neither format has a use for them.
            has_alias = any(isinstance(token, yaml.AliasToken) for token in yaml.scan(text))
            table = {} if has_alias else yaml.safe_load(text) or {}
        except (yaml.YAMLError, ValueError, RecursionError) as error:
            cause = Text("not plain YAML: {why}", "YAML로 읽을 수 없습니다: {why}")
            raise self.error(cause.format(why=error)) from None
        if has_alias:
            raise self.error(Text("YAML aliases are not read", "YAML 별칭은 읽지 않습니다"))
        if not isinstance(table, dict):
            cause = Text("must be {kind}", "필요한 내용: {kind}")
            raise self.error(cause.format(kind=_MAPPING.description))
        return table
