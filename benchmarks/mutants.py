"""One-token changes to a C++, Java or Python program, made mechanically."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

SWAPS = {
    "<": ["<="],
    "<=": ["<"],
    ">": [">="],
    ">=": [">"],
    "==": ["!="],
    "!=": ["=="],
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["*"],
    "%": ["/"],
    "+=": ["-=", "="],
    "-=": ["+="],
    "++": ["--"],
    "--": ["++"],
    "&&": ["||"],
    "||": ["&&"],
    "!": [""],
    "true": ["false"],
    "false": ["true"],
    "True": ["False"],
    "False": ["True"],
    "and": ["or"],
    "or": ["and"],
    "break": ["continue"],
    "continue": ["break"],
    "min": ["max"],
    "max": ["min"],
}
TOKEN = re.compile(
    r"""//.*|"(?:\\.|[^"])*"|'(?:\\.|[^'])'|\w+|<<|>>|->|\+\+|--|&&|\|\||[-+<>=!]=|\S"""
)
DECLARATION = re.compile(
    r"(?:const |static )?(?:std::)?"
    r"(?:int|long|bool|char|auto|void|vector|queue|deque|pair|struct|using|[A-Z]\w+ \w+)\b"
)
TEMPLATE = re.compile(r"\b(?:vector|queue|deque|pair|array|set|map|tuple|stack)<[\w\s,:<>]*>")


class Mutant(NamedTuple):
    # The changed line and the original, so that the name outlives edits elsewhere in the file.
    name: str
    source: str


def mutants(source: str) -> Iterator[Mutant]:
    lines, names = source.split("\n"), Counter[str]()
    for number, line in enumerate(lines):
        for changed in changes(line):
            name = f"{line.strip()} => {changed.strip()}"
            names[name] += 1
            if names[name] > 1:
                name += f" ({names[name]})"
            yield Mutant(name, "\n".join([*lines[:number], changed, *lines[number + 1 :]]))


def changes(line: str) -> Iterator[str]:
    code = line.strip()
    if code.startswith(("#", "//")) or code == "return 0;":
        return
    declares = DECLARATION.match(code)
    if code.endswith(";") and not declares and not code.startswith(("}", "for", "else", "return")):
        yield ";"
    templates = [range(*found.span()) for found in TEMPLATE.finditer(line)]
    for token in TOKEN.finditer(line):
        before, word, after = line[: token.start()], token[0], line[token.end() :]
        # An array's size changes no answer by rule: one more is spare, one less is undefined.
        sizes_array = declares and before.count("[") > before.count("]") and "=" not in before
        if sizes_array or any(token.start() in span for span in templates):
            continue
        others = [str(int(word) + 1), str(int(word) - 1)] if word.isdigit() else SWAPS.get(word, [])
        yield from (before + (f"({other})" if other == "-1" else other) + after for other in others)
