"""The command line. All printing happens in this package.

Each command is the module `commands/<name>.py`, imported only when it is asked for. It has
`configure(parser)`, which declares its arguments, and `run(arguments, screen)`, which returns the
exit code.
"""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from gridjudge.cli.errors import INTERRUPTED, TOOL_FAILED, exit_code, message
from gridjudge.cli.parser import parse
from gridjudge.cli.screen import Screen, chosen_language
from gridjudge.errors import GridjudgeError
from gridjudge.text import Text

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    words = [*(sys.argv[1:] if argv is None else argv)]
    screen = Screen(chosen_language(words))
    try:
        arguments = parse(words, screen)
        command = import_module(f"{__name__}.commands.{arguments.command}")
        code: int = command.run(arguments, screen)
        sys.stdout.flush()
        return code
    except GridjudgeError as error:
        screen.error(message(error))
        return exit_code(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has seen enough, as `head` does. Python must not try again when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except MemoryError:
        screen.error(Text("There is not enough memory.", "메모리가 부족합니다."))
        return TOOL_FAILED
    except OSError as error:
        screen.error(Text(f"The system refused: {error}", f"시스템 오류입니다: {error}"))
        return TOOL_FAILED
