"""What a compiler's or a sanitizer's warning means, for a learner. One not listed is not shown.

Patterns match the words of GCC, Clang and Python, with plain quotation marks. Their named groups
fill in the text. The surest come first.
"""

from collections.abc import Callable
from typing import NamedTuple

from gridjudge.engine.judge.submission import Result, Verdict
from gridjudge.text import Text


def always(failure: Result | None) -> bool:
    return True


def on_failure(failure: Result | None) -> bool:
    return failure is not None


def on_exit_code(failure: Result | None) -> bool:
    return bool(failure and failure.verdict is Verdict.RE and failure.outcome.exit_code > 0)


def on_erratic_failure(failure: Result | None) -> bool:
    return bool(failure and (failure.unstable or failure.verdict is Verdict.RE))


class Cause(NamedTuple):
    pattern: str
    text: Text
    bears_on: Callable[[Result | None], bool] = on_failure


_NAME = r"'(?P<name>[\w.\[\]]+)'"

COMPILER_CAUSES = (
    Cause(
        r"return type of 'main' is not 'int'",
        Text(
            "`main` does not return an int, so the exit code is left to chance. Write `int main` "
            "and end it with `return 0;`.",
            "`main`이 int를 반환하지 않아 종료 코드가 아무 값이나 됩니다. `int main`으로 선언하고 "
            "`return 0;`으로 끝내세요.",
        ),
        on_exit_code,
    ),
    Cause(
        r"no return statement in function|non-void function does not return a value \[",
        Text(
            "The function that ends here should return a value, but has no `return`. In C++ that "
            "can crash or hang a program. Return a value, or declare it `void`.",
            "여기서 끝나는 함수는 값을 반환해야 하는데 `return`이 없습니다. C++에서는 이 때문에 "
            "프로그램이 죽거나 끝나지 않기도 합니다. 값을 반환하거나 `void`로 선언하세요.",
        ),
        always,
    ),
    Cause(
        rf"{_NAME} is (?:used uninitialized(?! whenever)|uninitialized when used here)",
        Text(
            "The compiler says that `{name}` is used here before it is given a value.",
            "컴파일러에 따르면 `{name}`에 값을 넣기 전에 여기서 사용합니다.",
        ),
        always,
    ),
    Cause(
        r"array (?:subscript|index) (?P<index>-?\d+) is (?:above|below|past|before)",
        Text(
            "The compiler says that index {index} is outside the array here.",
            "컴파일러에 따르면 여기서 배열 범위 밖의 인덱스({index})를 사용합니다.",
        ),
        always,
    ),
    Cause(
        r"iteration \d+ invokes undefined behavior",
        Text(
            "The compiler says that a turn of the loop goes wrong here: an index leaves its array, "
            "or a number overflows.",
            "컴파일러에 따르면 반복 도중 여기서 인덱스가 배열을 벗어나거나 값이 자료형의 범위를 "
            "넘습니다.",
        ),
        always,
    ),
    Cause(
        r"(?:address of|reference to) (?:local variable|stack memory).* returned"
        r"|returns address of local",
        Text(
            "This returns the address of a local variable, which is gone once the function ends.",
            "함수가 끝나면 사라지는 지역 변수의 주소를 반환합니다.",
        ),
    ),
    Cause(
        # Printing a `size()` with %d, and reading into `&text`, work wherever programs are judged.
        r"format (?:'%\w+' expects argument of|specifies) type '(?P<wanted>[^']+)'.* has type "
        r"'(?!char \(\*\)|.*size_t|long unsigned int'|unsigned long')(?P<given>[^']+)'",
        Text(
            "The format asks for `{wanted}`, but is given `{given}`.",
            "서식 문자열에 맞는 자료형은 `{wanted}`인데, 넘긴 값은 `{given}`입니다.",
        ),
    ),
    Cause(
        r"expects a matching|too many arguments for format|more '%' conv|data argument not used",
        Text(
            "The format and the values after it differ in number.",
            "서식 문자열의 `%` 개수와 뒤에 넘긴 값의 개수가 다릅니다.",
        ),
    ),
    Cause(
        r"assignment used as truth value|result of an assignment as a condition",
        Text(
            "This condition assigns with `=`. Did you mean `==`?",
            "조건식에서 `=`로 대입하고 있습니다. `==`를 쓰려던 것 아닌가요?",
        ),
    ),
    Cause(
        r"comparisons like 'X<=Y<=Z'",
        Text(
            "`a < b < c` compares `c` with the 0 or 1 of `a < b`. Join two comparisons with `&&`.",
            "`a < b < c`는 `a < b`의 결과(0 또는 1)를 `c`와 비교합니다. 두 비교를 `&&`로 이으세요.",
        ),
    ),
    Cause(
        r"statement (?:has|with) no effect|comparison result unused|expression result unused"
        r"|(?:expression|operand of comma \w+) has no effect|value computed is not used",
        Text(
            "A value is computed here and never used. Is an `=` missing, or an operator mistyped?",
            "여기서 계산한 값을 쓰지 않습니다. `=`가 빠졌거나 연산자가 틀리지 않았나요?",
        ),
    ),
    Cause(
        r"this '(?P<word>\w+)' clause does not guard",
        Text(
            "This `{word}` governs only one statement, though the next is laid out as if it "
            "belonged too. Are braces missing, or is there a stray `;`?",
            "이 `{word}`에는 문장 하나만 속하는데, 다음 문장도 속한 것처럼 적혀 있습니다. 중괄호가 "
            "빠졌거나 `;`가 잘못 들어가지 않았나요?",
        ),
    ),
    Cause(
        r"misleading indentation; statement is not part of the previous '(?P<word>\w+)'",
        Text(
            "This statement is not part of the `{word}` before it. Are braces missing?",
            "이 문장은 앞의 `{word}`에 속하지 않습니다. 중괄호가 빠지지 않았나요?",
        ),
    ),
    Cause(
        r"-Wsizeof-(?:pointer-memaccess|array-argument)",
        Text(
            "This `sizeof` gives the size of a pointer, not of the array.",
            "이 `sizeof`는 배열이 아니라 포인터의 크기입니다.",
        ),
    ),
    Cause(
        r"-Wmemset-(?:elt-size|transposed-args)",
        Text(
            "The last argument of `memset` should be the array's size in bytes, as from `sizeof`.",
            "`memset`의 마지막 인자는 `sizeof`로 구한 바이트 단위 크기여야 합니다.",
        ),
    ),
    Cause(
        r"(?:self-comparison|with boolean expression|with expression of type 'bool') "
        r"(?:is )?always",
        Text("This comparison always has the same result.", "이 비교는 결과가 항상 같습니다."),
    ),
    Cause(
        r"(?:overflow in|implicit) conversion from .* changes value|integer overflow in expression",
        Text("A number here does not fit its type.", "여기서 값이 자료형의 범위를 넘습니다."),
    ),
    Cause(
        r"-Wsequence-point|-Wunsequenced",
        Text(
            "One expression both changes and uses a variable, in an order that is not fixed.",
            "한 식 안에서 변수를 바꾸고 또 사용하는데, 그 순서가 정해져 있지 않습니다.",
        ),
    ),
    Cause(
        r'"is(?: not)?" with (?:a|\'\w+\') literal',
        Text(
            "`is` asks whether two things are one object, not whether they are equal. Compare "
            "values with `==` or `!=`.",
            "`is`는 값이 같은지가 아니라 같은 객체인지를 봅니다. 값은 `==`나 `!=`로 비교하세요.",
        ),
    ),
    Cause(
        r"perhaps you missed a comma",
        Text(
            "Python says that a comma may be missing here.",
            "파이썬에 따르면 여기에 쉼표가 빠졌을 수 있습니다.",
        ),
    ),
    Cause(
        r"control reaches end of non-void|does not return a value in all control paths",
        Text(
            "The compiler says that this function may end without returning its value.",
            "컴파일러에 따르면 이 함수는 값을 반환하지 않고 끝날 수 있습니다.",
        ),
    ),
    Cause(
        rf"{_NAME} (?:may be used uninitialized|is used uninitialized whenever)",
        Text(
            "The compiler says that `{name}` may be used before it is given a value.",
            "컴파일러에 따르면 `{name}`에 값을 넣기 전에 사용할 수도 있습니다.",
        ),
        # It says so of every start that is found by searching the grid.
        on_erratic_failure,
    ),
)

# The checks fill memory that was never set with the byte 190. An `int` there holds about this.
_UNSET_NUMBER = r"-109479\d{4}\b"

SANITIZER_CAUSES = (
    Cause(
        rf"{_UNSET_NUMBER}|load of value 190, ",
        Text(
            "A value is used here that was never initialised.",
            "초기화되지 않은 값을 여기서 사용했습니다.",
        ),
    ),
    Cause(
        r"index (?P<index>-?\d+) out of bounds for type '[^'\[(]*\[(?P<size>\d+)\]",
        Text(
            "Index {index} is used here on an array of size {size}.",
            "크기가 {size}인 배열에 범위 밖의 인덱스({index})로 접근했습니다.",
        ),
    ),
    Cause(
        r"index (?P<index>-?\d+) out of bounds",
        Text(
            "Index {index} is outside its array here.",
            "배열에 범위 밖의 인덱스({index})로 접근했습니다.",
        ),
    ),
    Cause(
        rf"uninitialised use of {_NAME}",
        Text(
            "`{name}` is used here with a value that was never initialised.",
            "초기화되지 않은 `{name}`의 값을 사용했습니다.",
        ),
    ),
    Cause(
        r"Assertion '__\w+ <=? (?:this->)?size\(\)",
        Text(
            "An index is outside its vector, string or other container here.",
            "vector나 string 같은 컨테이너에 범위 밖의 인덱스로 접근했습니다.",
        ),
    ),
    Cause(
        r"Assertion '!(?:this->)?empty\(\)",
        Text(
            "An item is taken from an empty container here.",
            "비어 있는 컨테이너에서 원소를 꺼냈습니다.",
        ),
    ),
    Cause(
        r"AddressSanitizer: [\w-]*buffer-(?:over|under)flow",
        Text("Memory outside an array is used here.", "배열 밖의 메모리에 접근했습니다."),
    ),
    Cause(
        r"AddressSanitizer: \w+-use-after",
        Text(
            "Memory is used here after it was freed, moved or went out of scope.",
            "이미 해제되었거나 옮겨졌거나 수명이 끝난 메모리에 접근했습니다.",
        ),
    ),
    Cause(
        r"end of a value-returning function",
        Text(
            "This function ended without returning its value.",
            "이 함수가 값을 반환하지 않고 끝났습니다.",
        ),
    ),
    Cause(
        r"signed integer overflow: (?P<sum>.*) cannot be represented in type '(?P<type>[^']+)'",
        Text("{sum} does not fit in `{type}`.", "{sum}의 결과가 `{type}`의 범위를 넘었습니다."),
    ),
)
