"""`gridjudge show`: a statement, the idea of its solution with the rules, or a whole program."""

from argparse import Namespace
from pathlib import Path

from gridjudge.api.catalogue import find_problem, simulation_of
from gridjudge.cli.arguments import add_problem
from gridjudge.cli.parser import Parser
from gridjudge.cli.screen import Screen
from gridjudge.model.inputs import shape_name
from gridjudge.model.problem import Problem
from gridjudge.model.simulation import SOLUTION_LANGUAGES, Simulation
from gridjudge.model.statement import Statement, reach_of
from gridjudge.quoting import clip, excerpt
from gridjudge.text import Text, verbatim

# Another's statement is cut only when it is far longer than any real one.
MAX_LINES, MAX_WIDTH = 1000, 4000

_WHOLE_PROGRAM = Text(
    "A whole program: `gridjudge show {name} --solution --as python`, or `cpp` or `java`.",
    "완성된 프로그램 보기: `gridjudge show {name} --solution --as python`(또는 `cpp`, `java`)",
)


def configure(parser: Parser) -> None:
    parser.examples = ("show {name}", "show {number} --solution", "show {name} --solution --as cpp")
    add_problem(parser)
    parser.flag("--solution", Text("show how it is solved", "풀이와 코드를 봅니다"))
    parser.add(
        "--as",
        dest="language",
        metavar="LANGUAGE",
        help=Text(
            "print the solution as a whole program: {known}",
            "풀이를 완성된 프로그램으로 봅니다: {known}",
        ).format(known=", ".join(SOLUTION_LANGUAGES)),
    )


def run(arguments: Namespace, screen: Screen) -> int:
    found = find_problem(arguments.problem)
    if arguments.language is not None:
        _print_program(screen, simulation_of(found), arguments.language)
        return 0
    if not (found.simulation or arguments.solution):
        _print_description(screen, found)
        return 0
    problem = simulation_of(found)
    statement = Statement(problem, screen.language)
    if arguments.solution:
        code = Path(problem.folder, "rules.py").read_text(encoding="utf-8")
        page = f"{statement.solution}\n## rules.py\n\n```python\n{code}```\n"
        page += f"\n{screen.say(_WHOLE_PROGRAM.format(name=problem.name))}\n"
    else:
        page = f"{statement.markdown()}\n---\n\n{screen.say(_footer(problem))}\n"
    if screen.out.file.isatty():
        from rich.markdown import Markdown

        screen.out.print(Markdown(page, code_theme="ansi_dark"), width=min(screen.out.width, 104))
    else:
        print(page, end="")
    return 0


def _print_program(screen: Screen, problem: Simulation, language: str) -> None:
    """Nothing else is printed, and no line is wrapped, so that it can be saved or copied."""
    from gridjudge.api.solutions import solution_of

    source = solution_of(problem, language)
    if screen.out.file.isatty():
        from rich.syntax import Syntax

        syntax = Syntax("", Syntax.guess_lexer(source.name), theme="ansi_dark")
        screen.out.print(syntax.highlight(source.text), soft_wrap=True, end="")
    else:
        print(source.text, end="")


def _print_description(screen: Screen, problem: Problem) -> None:
    """As plain text: rendered Markdown could hide a link, or spell a control character."""
    from gridjudge.api.describing import describe
    from gridjudge.cli.reports.outputs import print_block

    description = describe(problem, screen.language)
    screen.tell(verbatim(clip(" ".join(description.title.split()), 200)), "bold")
    screen.tell(description.limits)
    screen.out.print()
    screen.tell(verbatim(excerpt(description.statement, MAX_LINES, MAX_WIDTH)))
    for count, example in enumerate(description.examples, 1):
        for title, text in (
            (Text("Arguments of example {count}", "예제 인자 {count}"), example.arguments or None),
            (Text("Example input {count}", "예제 입력 {count}"), example.input),
            (Text("Example output {count}", "예제 출력 {count}"), example.output),
        ):
            if text is not None:
                print_block(screen, title.format(count=count), text, max_lines=200, width=400)


def _footer(problem: Simulation) -> Text:
    return Text(
        "From Baekjoon problem {number}. {reach}\n\nShapes for `generate --shape`: {shapes}",
        "원래 문제는 백준 {number}번입니다. {reach}\n\n"
        "`generate --shape`에 쓸 수 있는 모양: {shapes}",
    ).format(
        number=problem.number,
        reach=reach_of(problem.layout),
        shapes=", ".join(map(shape_name, problem.inputs.shapes)),
    )
