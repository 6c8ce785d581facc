"""Bytes to text, for every file that a person may have saved."""

from gridjudge.errors import InputError
from gridjudge.text import Text

# With no such limit, short CP949 is taken for Big5.
_ENCODINGS = ["utf_8", "cp949", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]

NOT_TEXT = Text(
    "{name} is not text in UTF-8, UTF-16 or CP949. If it is the right file, save it as UTF-8.",
    "{name}: UTF-8, UTF-16, CP949 텍스트가 아닙니다. 파일이 맞다면 UTF-8로 다시 저장해 주세요.",
)


def is_plain_ascii(data: bytes) -> bool:
    """UTF-16 without a byte order mark is ASCII too, but half of its bytes are zero."""
    return data.isascii() and b"\0" not in data[:64]


def decode(data: bytes, name: object) -> str:
    """`name` says in an error whose bytes these are."""
    if is_plain_ascii(data):
        return data.decode()
    from charset_normalizer import from_bytes

    # A `coding:` comment is not heeded, since editors leave it behind when they convert a file.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1e9, preemptive_behaviour=False)
    if not matches:
        raise InputError(NOT_TEXT.format(name=name))
    # The library's threshold and ranking are made for prose: by them, a short grid with no-break
    # spaces is CP949. Of programs and inputs we know that they are mostly ASCII.
    return str(max(matches, key=lambda match: (_ascii_in(str(match)), match.encoding == "utf_8")))


def _ascii_in(text: str) -> int:
    return len(text.encode("ascii", "ignore")) - 2 * text.count("\0")
