"""The command line. All printing happens in this package.

Each command is the module `commands/<name>.py`, imported only when it is asked for. It has
`configure(parser)`, which declares its arguments, and `run(arguments, screen)`, which returns the
exit code.
"""

import sys
from collections.abc import Sequence
from importlib import import_module

from gridjudge.cli.errors import INTERRUPTED, TOOL_FAILED, exit_code, message
from gridjudge.cli.parser import parse
from gridjudge.cli.screen import Screen, chosen_language
from gridjudge.errors import GridjudgeError
from gridjudge.text import Text

__all__ = ["main"]

# What these print is all that they are run for. The others have an exit code or files to give.
_ONLY_PRINT = {"list", "show", "solve", "generate", "completion"}
_OUTPUT_LOST = Text(
    "Cannot write to standard output: {why}.", "표준 출력에 쓸 수 없습니다 ({why})."
)
_BUG = Text(
    "gridjudge itself failed, which says nothing about your program. "
    "Please put this traceback in a bug report:\n{traceback}",
    "gridjudge 내부 오류입니다. 프로그램의 채점 결과가 아닙니다. "
    "버그를 제보할 때 아래 내용을 함께 보내 주세요.\n{traceback}",
)


def main(argv: Sequence[str] | None = None) -> int:
    words = [*(sys.argv[1:] if argv is None else argv)]
    with Screen(chosen_language(words)) as screen:
        try:
            code = _run(words, screen)
            sys.stdout.flush()
        except KeyboardInterrupt:
            return INTERRUPTED
        if screen.failure:
            screen.error(_OUTPUT_LOST.format(why=screen.failure.strerror))
            if screen.output_is_result:
                return code or TOOL_FAILED
        return code


def _run(words: list[str], screen: Screen) -> int:
    """No exception may escape, since Python would exit with 1, which blames the user's program."""
    try:
        arguments = parse(words, screen)
        screen.output_is_result = arguments.command in _ONLY_PRINT
        command = import_module(f"{__name__}.commands.{arguments.command}")
        code: int = command.run(arguments, screen)
        return code
    except SystemExit as ending:  # How argparse ends after `--help`.
        return int(ending.code or 0)
    except GridjudgeError as error:
        screen.error(message(error))
        return exit_code(error)
    except MemoryError:
        screen.error(Text("There is not enough memory.", "메모리가 부족합니다."))
    except OSError as error:
        screen.error(Text(f"The system refused: {error}", f"시스템 오류입니다: {error}"))
    except Exception:
        from traceback import format_exc

        screen.error(_BUG.format(traceback=format_exc().rstrip()))
    return TOOL_FAILED
