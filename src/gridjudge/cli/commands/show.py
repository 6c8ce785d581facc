"""`gridjudge show`: a statement, or the idea of its solution and the rules as code."""

from argparse import Namespace
from pathlib import Path

from gridjudge.api.catalogue import find_problem, simulation_of
from gridjudge.cli.arguments import add_problem
from gridjudge.cli.parser import Parser
from gridjudge.cli.screen import Screen
from gridjudge.model.inputs import shape_name
from gridjudge.model.simulation import Simulation
from gridjudge.model.statement import Statement, reach_of
from gridjudge.text import Text


def configure(parser: Parser) -> None:
    parser.examples = ("show {name}", "show {number} --solution")
    add_problem(parser)
    parser.flag("--solution", Text("show how it is solved", "풀이와 코드를 봅니다"))


def run(arguments: Namespace, screen: Screen) -> int:
    problem = simulation_of(find_problem(arguments.problem))
    statement = Statement(problem, screen.language)
    if arguments.solution:
        code = Path(problem.folder, "rules.py").read_text(encoding="utf-8")
        page = f"{statement.solution}\n## rules.py\n\n```python\n{code}```\n"
    else:
        page = f"{statement.markdown()}\n---\n\n{screen.say(_footer(problem))}\n"
    if screen.out.file.isatty():
        from rich.markdown import Markdown

        screen.out.print(Markdown(page, code_theme="ansi_dark"), width=min(screen.out.width, 104))
    else:
        print(page, end="")
    return 0


def _footer(problem: Simulation) -> Text:
    return Text(
        "From Baekjoon problem {number}. {reach}\n\nShapes for `generate --shape`: {shapes}",
        "백준 {number}번에서 온 문제입니다. {reach}\n\n"
        "`generate --shape`에 쓸 수 있는 모양: {shapes}",
    ).format(
        number=problem.number,
        reach=reach_of(problem.layout),
        shapes=", ".join(map(shape_name, problem.inputs.shapes)),
    )
