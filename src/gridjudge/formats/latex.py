"""The little Markdown that our English statements use, as LaTeX."""

import re

_ESCAPES = {
    **{character: "\\" + character for character in "#$%&_{}"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": "$<$",
    ">": "$>$",
    "|": "$|$",
    "≤": r"$\le$",
    "≥": r"$\ge$",
    "≠": r"$\ne$",
    "×": r"$\times$",
    "−": "$-$",
    "⌊": r"$\lfloor$",
    "⌋": r"$\rfloor$",
    "→": r"$\rightarrow$",
    "…": r"\ldots{}",
    "°": r"$^\circ$",
    "²": "$^2$",
}
_ITEM = re.compile(r"^(?:-|\d+\.) ", re.MULTILINE)
# The format's tools print the samples after the statement by themselves.
_SAMPLE = re.compile(r"Input:\n\n```\n.*?```\n\nOutput:\n\n```\n.*?```", re.DOTALL)
# The fonts of a plain TeX installation have no Hangul.
_KOREAN_IN_BRACKETS = re.compile(r"\s\([가-힣\s]+\)")
_EMPTY_EXAMPLE = re.compile(r"^## Example[^\n]*\s*(?=^## |\Z)", re.MULTILINE)


def latex(markdown: str) -> str:
    text = _EMPTY_EXAMPLE.sub("", _SAMPLE.sub("", _KOREAN_IN_BRACKETS.sub("", markdown)))
    blocks = []
    for index, part in enumerate(re.split(r"^```.*\n", text, flags=re.MULTILINE)):
        if index % 2:
            blocks.append(_environment("verbatim", part.rstrip()))
        else:
            blocks += map(_block, filter(str.strip, re.split(r"\n{2,}", part.strip("\n"))))
    return "\n\n".join(blocks) + "\n"


def _block(text: str) -> str:
    if heading := re.fullmatch(r"(#+) (.*)", text):
        command = "problemname" if heading[1] == "#" else "section*"
        return f"\\{command}{{{_inline(heading[2])}}}"
    if _ITEM.match(text):
        items = (f"\\item {_inline(item.strip())}" for item in _ITEM.split(text)[1:])
        return _environment("itemize" if text.startswith("-") else "enumerate", "\n".join(items))
    if text.startswith("|"):
        header, _, *rows = (line.strip(" |").split("|") for line in text.splitlines())
        lines = (" & ".join(_inline(cell.strip()) for cell in row) for row in (header, *rows))
        return _environment("tabular", " \\\\\n".join(lines), f"{{{'l' * len(header)}}}")
    return _environment("verbatim", text) if text.startswith("    ") else _inline(text)


def _environment(name: str, body: str, argument: str = "") -> str:
    return f"\\begin{{{name}}}{argument}\n{body}\n\\end{{{name}}}"


def _inline(text: str) -> str:
    pieces = text.translate(str.maketrans(_ESCAPES)).split("`")
    # An asterisk in code is no emphasis.
    pieces[1::2] = ["\\texttt{" + code.replace("*", r"\char42{}") + "}" for code in pieces[1::2]]
    text = re.sub(r"\*\*(.+?)\*\*", r"\\textbf{\1}", "".join(pieces), flags=re.DOTALL)
    return re.sub(r"\*(\w.*?)\*", r"\\emph{\1}", text, flags=re.DOTALL)
