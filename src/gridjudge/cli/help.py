"""`--help`, and argparse's own complaints in Korean."""

import argparse
import re
from collections.abc import Sequence

from rich_argparse import RawDescriptionRichHelpFormatter

from gridjudge.api.catalogue import list_problems
from gridjudge.cli.screen import Screen
from gridjudge.text import Text

_HEADINGS = {"usage": "사용법", "positional arguments": "인자", "options": "옵션"}
_COMPLAINTS = {
    r"the following arguments are required: (.*)": r"빠진 인자가 있습니다: \1",
    r"unrecognized arguments: (.*)": r"알 수 없는 인자입니다: \1",
    r"argument (.*?): invalid choice: (.*) \(choose from (.*)\)": (
        r"\1에 쓸 수 없는 값입니다: \2 (가능한 값: \3)"
    ),
    r"argument (.*?): expected one argument": r"\1 뒤에 값이 필요합니다.",
    r"argument (.*?): invalid \w+ value: (.*)": r"\1에 쓸 수 없는 값입니다: \2",
    r"argument (.*?): ignored explicit argument (.*)": r"\1에는 값을 붙이지 않습니다: \2",
}


def styled_help(parser: argparse.ArgumentParser, examples: Sequence[str], screen: Screen) -> str:
    def heading(name: str) -> str:
        return screen.say(Text(name.capitalize(), _HEADINGS.get(name, name)))

    class Formatter(RawDescriptionRichHelpFormatter):
        help_markup = text_markup = False
        group_name_formatter = heading

    sample = list_problems()[0]
    lines = [
        f"  gridjudge {line}".format(name=sample.name, number=sample.number) for line in examples
    ]
    parser.epilog = "\n".join([screen.say(Text("Examples:", "예:")), *lines])
    parser.formatter_class = Formatter
    return argparse.ArgumentParser.format_help(parser)


def in_korean(complaint: str) -> str:
    for pattern, korean in _COMPLAINTS.items():
        if match := re.fullmatch(pattern, complaint, re.DOTALL):
            return match.expand(korean)
    return complaint
