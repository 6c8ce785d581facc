"""A position in an input's text, which hands out words and knows its line for errors."""

import re

from gridjudge.errors import InputError
from gridjudge.grid.case import Bounds, Buffer
from gridjudge.grid.normalising import TO_SPACES
from gridjudge.text import Text, counted, joined


class IncompleteInputError(InputError):
    """The input is right so far, but ends too soon."""


class Cursor:
    def __init__(self, text: Buffer) -> None:
        # A code fence that opens the text is skipped as a title is; this drops the closing one.
        fenced = text[-64:].rstrip().endswith(b"```")
        self.text = text[:].rstrip().rstrip(b"`") if fenced else text
        self.at = 0
        self.title = b""
        self.skip_titles()
        start, self.at = self.at, self.line_end()
        # With everything on one line, line ends cannot say where a row stops.
        self.on_one_line = not self.skip_blanks()
        self.at = start

    def skip_titles(self) -> None:
        while self.skip_blanks() and _is_title(line := self.rest_of_line(400)):
            self.title = line
            self.at = self.line_end()

    def skip_blanks(self) -> bool:
        """Move to the next word, on whichever line; False at the end of the text."""
        while ahead := self.text[self.at : self.at + 256]:
            rest = ahead.lstrip(b" \n")
            self.at += len(ahead) - len(rest)
            if rest:
                return True
        return False

    def line_start(self) -> int:
        return self.text.rfind(b"\n", 0, self.at) + 1

    def line_end(self) -> int:
        end = self.text.find(b"\n", self.at)
        return len(self.text) if end < 0 else end

    def rest_of_line(self, max_bytes: int) -> bytes:
        return self.text[self.at : self.at + max_bytes].partition(b"\n")[0]

    def words(self, max_words: int) -> list[bytes]:
        """Up to `max_words` words from here to the end of the line, without moving."""
        window = 16 * max_words + 64
        while True:
            line = self.rest_of_line(window)
            words = [word for word in line.split(b" ") if word]
            if len(words) > max_words or len(line) < window:
                return words[:max_words]
            window *= 4

    def _words_behind(self) -> int:
        """How many words of this line have been taken."""
        return len(self.text[self.line_start() : self.at].split())

    def take_word(self) -> bytes:
        """The next word, on whichever line; empty at the end of the text."""
        if not self.skip_blanks():
            return b""
        word = self.words(1)[0]
        self.at += len(word)
        return word

    def error(self, cause: Text, cell: int | None = None) -> InputError:
        """An error at this line, and at the `cell`-th word from here."""
        line = self.text[: self.at].count(b"\n") + 1
        place = Text(f"Line {line}", f"{line}번째 줄")
        if cell is not None:
            cell += self._words_behind()
            place = Text(f"{place.en}, cell {cell}", f"{place.ko} {cell}번째 칸")
        return InputError(Text(f"{place.en}: {cause.en}", f"{place.ko}: {cause.ko}"))

    def ended_early(self, missing: Text) -> IncompleteInputError:
        line = self.text[:].rstrip(b" \n").count(b"\n") + 1
        return IncompleteInputError(
            Text(
                f"Line {line}: the input ends too soon. Missing: {missing.en}.",
                f"{line}번째 줄에서 입력이 끝났습니다. 빠진 부분: {missing.ko}",
            )
        )

    def number(self, word: bytes, bounds: Bounds, cell: int) -> int:
        """The value of `word`, which must be a whole number within `bounds`."""
        digits = word.removeprefix(b"-")
        if not digits.isdigit():
            cause = Text(
                "{word} is not a whole number in digits alone.",
                "숫자만으로 적은 정수가 아닙니다: {word}",
            )
            raise self.error(cause.format(word=quoted(word)), cell)
        if digits.startswith(b"0") and digits != b"0":
            cause = Text(
                "a number is expected here, but {word} starts with a zero.",
                "수가 와야 하는 자리인데 0으로 시작합니다: {word}",
            )
            raise self.error(cause.format(word=quoted(word)), cell)
        low, high = bounds
        value = int(word[:21])
        if low <= value <= high:
            return value
        if value < 0 <= low:
            cause = Text("{word} is negative.", "음수는 올 수 없습니다: {word}")
        else:
            cause = Text(
                "{word} is outside {low:,}..{high:,}.",
                "{low:,} 이상 {high:,} 이하여야 합니다: {word}",
            )
        raise self.error(cause.format(word=quoted(word), low=low, high=high), cell)

    def wrong_count(self, what: Text, wanted: int, found: int) -> InputError:
        """The error for a line that holds `found` values where `what` takes `wanted`."""
        if found > wanted:
            cause = Text(
                f"too many values: {what.en} takes only {wanted:,}.",
                f"값이 너무 많습니다. {what.ko}에는 {wanted:,}개만 와야 합니다.",
            )
            if re.search(rb"\b[1-9]\d?\d? \d{3}\b", self.rest_of_line(400)):
                hint = Text(
                    "If its numbers have thousands separators, take them out.",
                    "수에 천 단위 구분 기호가 있다면 빼 주세요.",
                )
                cause = joined(" ", (cause, hint))
        else:
            cause = Text(
                f"too few values: {what.en} takes {wanted:,}, "
                f"but the line has {counted(found, 'value')}.",
                f"값이 모자랍니다. {what.ko}에는 {wanted:,}개가 와야 하는데 {found:,}개뿐입니다.",
            )
        return self.error(cause, min(wanted, found) + 1)


def quoted(word: bytes) -> str:
    """A word of the user's, short and with control characters spelled out."""
    shown = word[:120].decode(errors="replace")
    return repr(shown if len(shown) <= 24 else shown[:24] + "…")


def _is_title(line: bytes) -> bool:
    """Whether a line above the header is a caption, such as "예제 입력 1", or a code fence."""
    if line.translate(TO_SPACES).lstrip(b" +-").partition(b" ")[0].isdigit():
        return False
    characters = line.decode(errors="replace")
    return any(map(str.isalpha, characters)) or not any(map(str.isdigit, characters))
