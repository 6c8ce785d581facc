"""What gridjudge says to people, in both of its languages."""

from collections.abc import Iterable
from typing import NamedTuple

LANGUAGES = ("ko", "en")


class Text(NamedTuple):
    """One message in English and in Korean. Only a front end picks between them."""

    en: str
    ko: str

    def say(self, language: str) -> str:
        return self.ko if language == "ko" else self.en

    def __str__(self) -> str:
        return self.en

    def format(self, **values: object) -> "Text":
        """Fill in the `{fields}`; a value that is itself a Text follows the language."""
        return Text(
            self.en.format(**{k: v.en if isinstance(v, Text) else v for k, v in values.items()}),
            self.ko.format(**{k: v.ko if isinstance(v, Text) else v for k, v in values.items()}),
        )


def verbatim(words: str) -> Text:
    """Words that need no translation, such as a formula or a compiler's output."""
    return Text(words, words)


def joined(separator: str, texts: Iterable[Text]) -> Text:
    return Text(*map(separator.join, zip(*texts, strict=True)))


def counted(number: int, noun: str, plural: str = "") -> str:
    """An English count: "1 cell", "2,000 cells". Korean nouns need no plural."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


class Noun(NamedTuple):
    """A thing that is counted. `counter` follows its number in Korean."""

    en: str
    ko: str
    counter: str = "개"
    plural: str = ""

    @property
    def text(self) -> Text:
        return Text(self.en, self.ko)

    @property
    def several(self) -> Text:
        return Text(self.plural or f"{self.en}s", self.ko)

    def counted(self, number: int) -> Text:
        return Text(counted(number, self.en, self.plural), f"{self.ko} {number:,}{self.counter}")

    def numbered(self, number: int) -> Text:
        return Text(f"{self.en} {number:,}", f"{number:,}번째 {self.ko}")
