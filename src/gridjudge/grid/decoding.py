"""From a file as people save it to plain UTF-8 with `\\n` line ends. Line numbers are kept."""

import codecs

from gridjudge.errors import InputError
from gridjudge.text import Text

ZERO_WIDTH = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\xad"
_WIDE_SPACES = "\xa0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"


def plain(data: bytes, zero_width: str = "") -> bytes:
    """`data` without its encoding's quirks. Zero-width characters turn into `zero_width`."""
    if not data.isascii() or b"\0" in data[:64]:
        data = _decode(data).translate(_replacements(zero_width)).encode()
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if b'"' in data:  # Some spreadsheets quote every cell.
        data = data.replace(b'"', b" ")
    # Ctrl-Z is how input is ended at a Windows console, and `copy con` saves it.
    return data.removesuffix(b"\x1a")


def _decode(data: bytes) -> str:
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
    raise InputError(
        Text(
            f"Line {line}: this is not text in UTF-8, UTF-16 or CP949. Is it the right file?",
            f"{line}번째 줄: UTF-8, UTF-16, CP949 텍스트가 아닙니다. 파일이 맞는지 확인해 주세요.",
        )
    )


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return ("utf-32",)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    # Without a mark, UTF-16 shows by the zero half of each ASCII character.
    even, odd = data[0:64:2].count(0), data[1:64:2].count(0)
    if max(even, odd) > len(data[:64]) // 4:
        return ("utf-16-le" if odd > even else "utf-16-be",)
    return ("utf-8", "cp949")


def _replacements(zero_width: str) -> dict[int, str]:
    full_width = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
    return {
        **full_width,
        **dict.fromkeys(map(ord, _WIDE_SPACES), " "),
        **dict.fromkeys(map(ord, ZERO_WIDTH), zero_width),
        **dict.fromkeys(map(ord, "\x85\u2028\u2029"), "\n"),
        ord("\N{MINUS SIGN}"): "-",
    }
