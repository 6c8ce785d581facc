"""Python and PyPy."""

import re
from pathlib import Path

from gridjudge.run.family import QUOTED, Command, Family, HostKind, before_source
from gridjudge.run.language import Language, words
from gridjudge.run.system import HOSTS, SYSTEM, per_system

_CODING_COMMENT = r"\A((?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*)[-\w.]+"

_NEEDS_LINUX = rb"setrecursionlimit|stack_size|/dev/std|\bsystem\s*\("


class PythonFamily(Family):
    name = "python"
    comment_or_string = rf"(?P<comment>#[^\n]*)|\"\"\".*?\"\"\"|'''.*?'''|{QUOTED}"
    file_openers = r"open"
    error_codes = (1,)
    compile_error = r'^ *File "FILE", line (?P<line>\d+)\n(?:.*\n){0,3}?(?P<message>\w*Error: .*)'
    crash_start = r"^Traceback \(most"
    crash_error = r"^(?:\w+\.)*(?P<name>[A-Z]\w*)(?:: .*)?$"
    before_line_number = '", line '
    blamed_error = innermost_frame = -1

    def grammar(self, file: str) -> str:
        return "python"

    def prepared(self, text: str) -> str:
        return re.sub(_CODING_COMMENT, r"\1utf-8", text)

    def started_from(self, scratch: Path, command: Command, code: bytes) -> Command:
        """The script is the program itself, or a host or a probe that runs it."""
        script = next((at for at, word in enumerate(command) if word.endswith(".py")), 0)
        if SYSTEM == "linux" or not script or "-m" in command or not re.search(_NEEDS_LINUX, code):
            return command
        return *command[:script], str(HOSTS / "python_as_on_linux.py"), *command[script:]

    def under_script(self, command: Command, copy: Path, script: Path) -> Command | None:
        return before_source(command, copy, str(script))


HOST = HostKind(
    lambda command, copy, _: before_source(command, copy, "-B", str(HOSTS / "python_host.py"))
)
PYTHON = Language(
    name="python",
    title="Python",
    aliases=("py", "python3", "cpython"),
    extensions=(".py",),
    source="main.py",
    build=words("{interpreter} -S {hosts}/check_syntax.py main.py"),
    run=words("{python} {flags} {folder}/main.py"),
    family=PythonFamily(),
    host="python",
    time=(3, 2),
    memory=(2, 32),
    skips_heavy=True,
    faster="pypy",
    out_of_memory="\nMemoryError",
    print_grid='import sys; print(*(" ".join(map(str, row)) for row in grid), "", '
    r'sep="\n", file=sys.stderr)',
    starter="""import sys

input = sys.stdin.readline


def main():
    header = list(map(int, input().split()))


main()
""",
    multi_case_starter="""import sys

input = sys.stdin.readline


def solve():
    header = list(map(int, input().split()))
    return 0


for case in range(1, int(input()) + 1):
    print(f"#{case} {solve()}")
""",
    self_test="print(sum(map(int, input().split())))",
)
PYPY = PYTHON._replace(
    name="pypy",
    title="PyPy",
    aliases=("pypy3",),
    extensions=(),
    run=words("pypy3|pypy {flags} {folder}/main.py"),
    memory=(2, 128),
    skips_heavy=False,
    faster="",
    install=per_system(
        "sudo apt install pypy3", "brew install pypy3", "winget install PyPy.PyPy.3.11"
    ),
)
