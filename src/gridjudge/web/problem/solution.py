"""A problem's solution: its idea, and a whole program in the language that one picks."""

from functools import partial

from nicegui import ui
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from gridjudge.api.solutions import solution_language, solution_of
from gridjudge.api.toolchains import language_titles
from gridjudge.model.simulation import SOLUTION_LANGUAGES, Simulation
from gridjudge.model.statement import Statement
from gridjudge.text import Text
from gridjudge.web.elements import button, language, select, tag, toast
from gridjudge.web.problem.statement import prose

TITLE = Text("A solution", "풀이")


def show(problem: Simulation, written_in: str | None) -> None:
    """It starts in the language that the learner's program is `written_in`, if it can."""

    def choose(name: str) -> None:
        source = solution_of(problem, name)
        with actions.clear():
            button(Text("Copy", "복사"), partial(_copy, source.text))
            download = partial(ui.download.content, source.text, source.name)
            button(Text("Download", "내려받기"), download)
        coloured = highlight(source.text, get_lexer_by_name(name), HtmlFormatter(nowrap=True))
        code.set_content(coloured)

    prose(Statement(problem, language()).solution.partition("\n")[2])
    first, titles = solution_language(written_in or "") or "python", language_titles()
    with tag(".actions"):
        options = {name: titles[name] for name in SOLUTION_LANGUAGES}
        select(Text("The solution's language", "풀이의 언어"), options, first, choose)
        actions = tag(".actions")
    code = ui.html(sanitize=False, tag="pre").classes("solution").props("tabindex=0")
    choose(first)


def offer(problem: Simulation, written_in: str | None) -> None:
    """For one who has solved it, and may want to compare."""

    def reveal() -> None:
        with place.clear():
            tag("h3", TITLE)
            show(problem, written_in)

    with tag(".stack") as place, tag(".actions"):
        button(Text("Compare with our solution", "풀이와 비교해 보기"), reveal)


def _copy(text: str) -> None:
    ui.clipboard.write(text)
    toast(Text("Copied.", "복사했습니다."))
