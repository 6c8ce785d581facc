"""`gridjudge completion`: a script that completes commands, options and problems."""

from argparse import Namespace

import shtab

from gridjudge.api.catalogue import list_problems
from gridjudge.cli.parser import COMMANDS, Parser, main_parser
from gridjudge.cli.screen import Screen
from gridjudge.text import Text


def configure(parser: Parser) -> None:
    parser.examples = (
        "completion bash >> ~/.bashrc",
        "completion fish > ~/.config/fish/completions/gridjudge.fish",
    )
    parser.add("shell", choices=("bash", "zsh", "fish"), help=Text("your shell", "사용하는 셸"))


def run(arguments: Namespace, screen: Screen) -> int:
    parser = main_parser(screen, configured=COMMANDS)
    completers = {"file": shtab.FILE, "folder": shtab.DIRECTORY, "problem": _problem_or_file()}
    for command in parser.commands:
        for action, kind in command.completions:
            vars(action)["complete"] = completers[kind]
    print(shtab.complete(parser, arguments.shell))
    return 0


def _problem_or_file() -> dict[str, object]:
    """Wherever a problem may stand, so may a path."""
    words = " ".join(f"{each.name} {each.number}" for each in list_problems())
    name = "_gridjudge_problem_or_files"
    return {
        "bash": name,
        "zsh": name,
        "fish": f"{words} (__fish_complete_path (commandline -ct))",
        "preamble": {
            "bash": f'{name}() {{ compgen -W "{words}" -- "$1"; compgen -f -- "$1"; }}',
            "zsh": f"{name}() {{ compadd {words}; _files }}",
        },
    }
