"""Bytes to text, for every file that a person may have saved."""

from gridjudge.errors import InputError
from gridjudge.text import Text

# With no such limit, short CP949 is taken for Big5.
_ENCODINGS = ["utf_8", "cp949", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]

_NOT_TEXT = Text(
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
    # The library's threshold and ranking are made for prose: by them, a short grid with no-break
    # spaces is CP949, and any even number of bytes is UTF-16. Our files are mostly ASCII.
    best = max(matches, key=lambda m: (_ascii_in(str(m)), m.encoding == "utf_8"), default=None)
    if best is None or (best.encoding != "utf_8" and str(best) and _ascii_in(str(best)) <= 0):
        raise InputError(_NOT_TEXT.format(name=name))
    return str(best)


def _ascii_in(text: str) -> int:
    """Zeros count against it, since they are what is left of UTF-16 that is read bytewise."""
    return len(text.encode("ascii", "ignore")) - 2 * text.count("\0")
