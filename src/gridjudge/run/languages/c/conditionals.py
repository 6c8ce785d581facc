"""Which lines of C the preprocessor keeps on a judge."""

import re

_DIRECTIVE = re.compile(r"\s*#\s*(ifdef|ifndef|if|elif|else|endif|define)\b\s*(.*)")
_CONDITION = re.compile(r"(!?)\s*(?:defined\b)?[\s(]*(\w+)[\s)]*")
_DEFINED = ("ONLINE_JUDGE", "BOJ", "__cplusplus", "__GNUC__", "1", "true")


def without_dead_branches(code: str) -> str:
    """C code with what the preprocessor drops blanked. A condition too hard to read is false."""
    defined = set(_DEFINED)
    # For each open #if: whether its current branch is live, and whether any branch has been.
    branches: list[tuple[bool, bool]] = []
    lines = code.split("\n")
    for number, line in enumerate(lines):
        live = all(now for now, _ in branches)
        directive = _DIRECTIVE.match(line)
        if not directive:
            lines[number] = line if live else " " * len(line)
            continue
        word, rest = directive.groups()
        simple = _CONDITION.fullmatch(rest)
        holds = bool(simple and (simple[2] in defined) != (bool(simple[1]) or word == "ifndef"))
        if word == "define":
            defined.update(re.findall(r"^\w+", rest) if live else ())
        elif word.startswith("if"):
            branches.append((holds, holds))
        elif branches:
            _, taken = branches.pop()
            if word != "endif":
                now = not taken and (holds or word == "else")
                branches.append((now, taken or now))
    return "\n".join(lines)
