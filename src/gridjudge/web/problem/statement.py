"""A problem's statement, with each example in the replay player."""

from markdown_it import MarkdownIt
from nicegui import ui

from gridjudge.api.catalogue import statement_of
from gridjudge.model.multi_case import BuiltIn, MultiCase
from gridjudge.model.testcase import Test
from gridjudge.text import Text
from gridjudge.web.elements import language, tag, text_block
from gridjudge.web.player import Replay
from gridjudge.web.verdicts import INPUT

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


def prose(markdown: str) -> None:
    """Only for our own text."""
    ui.html(_MARKDOWN.render(markdown), sanitize=False).classes("prose")


def show(problem: BuiltIn) -> None:
    if isinstance(problem, MultiCase):
        with tag("section.stack.format"):
            prose(problem.rules.say(language()))
            _blocks(problem.examples()[0])
    for passage, example in statement_of(problem.single, language()):
        prose(passage)
        if example:
            _blocks(example)
            Replay(problem.single, example.input).classes("example")


def _blocks(example: Test) -> None:
    with tag(".blocks"):
        text_block(INPUT, example.input)
        text_block(Text("Output", "출력"), example.expected)
