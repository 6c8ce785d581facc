"""From a file as people save it to plain UTF-8 with `\\n` line ends. Line numbers are kept."""

from gridjudge.decoding import decode, is_plain_ascii
from gridjudge.text import Text

ZERO_WIDTH = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\xad"
WIDE_SPACES = "\xa0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
# One byte stands for them all. It is no plain space, since some countries write thousands with it.
WIDE_SPACE = b"\f"
# What may stand between cells. Some spreadsheets quote every one.
SEPARATORS = b' \t,;"' + WIDE_SPACE
TO_SPACES = bytes.maketrans(SEPARATORS, b" " * len(SEPARATORS))


def plain(data: bytes, zero_width: str = "") -> bytes:
    """`data` without its encoding's quirks. Zero-width characters turn into `zero_width`."""
    if not is_plain_ascii(data):
        data = decode(data, Text("The input", "입력")).translate(_replacements(zero_width)).encode()
    return with_plain_ends(data)


def with_plain_ends(data: bytes) -> bytes:
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    # Ctrl-Z is how input is ended at a Windows console, and `copy con` saves it.
    return data.removesuffix(b"\x1a\n").removesuffix(b"\x1a")


def _replacements(zero_width: str) -> dict[int, str]:
    full_width = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
    return {
        **full_width,
        **dict.fromkeys(map(ord, WIDE_SPACES), WIDE_SPACE.decode()),
        **dict.fromkeys(map(ord, ZERO_WIDTH), zero_width),
        **dict.fromkeys(map(ord, "\x85\u2028\u2029"), "\n"),
        ord("\N{MINUS SIGN}"): "-",
    }
