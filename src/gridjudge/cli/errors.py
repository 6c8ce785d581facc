"""Exit codes, and the advice that only the command line can give, in terms of its flags."""

from gridjudge.errors import Advice, GridjudgeError, ToolError
from gridjudge.text import Text, joined

BAD_USAGE, TOOL_FAILED, INTERRUPTED = 2, 3, 130

STEPS_HINT = Text(
    "For the steps in between, use --steps FROM-TO.",
    "그 사이의 단계는 --steps 시작-끝 옵션으로 볼 수 있습니다.",
)
_ADVICE = {
    Advice.LIST_PROBLEMS: Text(
        "`gridjudge list` shows the built-in problems.",
        "내장 문제의 목록은 `gridjudge list`로 볼 수 있습니다.",
    ),
    Advice.NAME_PROBLEM: Text(
        "To name one, put PROBLEM before it.", "프로그램 앞에 PROBLEM을 적어 주세요."
    ),
    Advice.NAME_LANGUAGE: Text("Name one with --as.", "--as 옵션으로 언어를 지정해 주세요."),
    Advice.NEW_PROBLEM: Text("`gridjudge new` writes one.", "`gridjudge new`로 만들 수 있습니다."),
    Advice.ADD_REFERENCE: Text(
        "`hunt` and `shrink` take one as --reference FILE.",
        "`hunt`와 `shrink`에는 --reference 옵션으로 줄 수 있습니다.",
    ),
    Advice.ADD_GENERATOR: Text(
        "`hunt` and `shrink` take one as --generator FILE.",
        "`hunt`와 `shrink`에는 --generator 옵션으로 줄 수 있습니다.",
    ),
    Advice.USE_MULTI_CASE: Text(
        "For that format, add --multi-case.", "이 형식을 쓰려면 --multi-case 옵션을 붙이세요."
    ),
    Advice.USE_SINGLE_CASE: Text(
        "For that format, leave out --multi-case.", "이 형식을 쓰려면 --multi-case 옵션을 빼세요."
    ),
}


class UsageError(GridjudgeError):
    """The command line itself is wrong. It is no ValueError, which argparse would reword."""


def exit_code(error: GridjudgeError) -> int:
    return TOOL_FAILED if isinstance(error, ToolError) else BAD_USAGE


def message(error: GridjudgeError) -> Text:
    return advised(error.text, error.advice)


def advised(text: Text, advice: Advice | None) -> Text:
    return joined(" ", [text, _ADVICE[advice]]) if advice else text
