"""A problem's solution: its idea, and a whole program in the language that one picks."""

from functools import partial

from nicegui import ui
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from gridjudge.api.catalogue import simulation_of
from gridjudge.api.solutions import solution_language, solution_of
from gridjudge.api.toolchains import language_titles
from gridjudge.model.problem import Problem
from gridjudge.model.simulation import SOLUTION_LANGUAGES
from gridjudge.model.statement import Statement
from gridjudge.text import Text
from gridjudge.web.elements import button, language, select, sentence, tag, toast
from gridjudge.web.problem.statement import prose

TITLE = Text("A solution", "풀이")
_FOR_ONE_CASE = Text(
    "This program solves one case. For several, run it in a loop, start each case with fresh "
    "variables, and print `#k` before answer k.",
    "이 프로그램은 케이스 하나를 풉니다. 여러 케이스를 풀려면 반복문으로 감싸고, 케이스마다 변수를 "
    "초기화하고, k번째 답 앞에 `#k`를 출력하세요.",
)


def show(judged: Problem, written_in: str | None) -> None:
    """It starts in the language that the learner's program is `written_in`, if it can."""
    problem = simulation_of(judged)

    def choose(name: str) -> None:
        source = solution_of(problem, name)
        with actions.clear():
            button(Text("Copy", "복사"), partial(_copy, source.text))
            download = partial(ui.download.content, source.text, source.name)
            button(Text("Download", "내려받기"), download)
        coloured = highlight(source.text, get_lexer_by_name(name), HtmlFormatter(nowrap=True))
        code.set_content(coloured)

    prose(Statement(problem, language()).solution.partition("\n")[2])
    if judged.is_multi_case:
        sentence(_FOR_ONE_CASE)
    first, titles = solution_language(written_in or "") or "python", language_titles()
    with tag(".actions"):
        options = {name: titles[name] for name in SOLUTION_LANGUAGES}
        select(Text("The solution's language", "풀이의 언어"), options, first, choose)
        actions = tag(".actions")
    code = ui.html(sanitize=False, tag="pre").classes("solution").props("tabindex=0")
    choose(first)


def offer(problem: Problem, written_in: str | None) -> None:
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
