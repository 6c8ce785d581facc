import pytest

from gridjudge.engine.explain.warnings import compiler_warnings, sanitizer_warnings
from gridjudge.engine.judge.submission import Result, Verdict
from gridjudge.model import testcase
from gridjudge.run import Outcome, Status, cache
from gridjudge.run.languages.c import sanitizing

TINY = testcase.Test(b"3 3\n0 0 0\n0 6 0\n0 0 0\n", b"0\n")
WRONG = Result(TINY, Outcome(Status.OK, b"1\n", b"", 0, 0, 0, 0), Verdict.WA)


def said(warnings):
    return {line: message.en for line, message in warnings}


def in_main(statements):
    head = "#include <stdio.h>\n#include <string.h>\nint n, m, a[5]; long long big;\n"
    return head + f'int main() {{ scanf("%d %d", &n, &m);\n{statements}\nreturn 0; }}'


@pytest.mark.parametrize(
    ("statements", "words", "also_when_right"),
    [
        ('int sum; printf("%d", sum + n);', "`sum` is used here before", True),
        ("a[5] = n;", "index 5 is outside", True),
        ('if (n = m) puts("");', "Did you mean `==`?", False),
        ('if (0 <= n < m) puts("");', "Join two comparisons", False),
        ("n == m;", "computed here and never used", False),
        ("    if (n)\n        n++;\n        m++;", "This `if` governs only one", False),
        ('scanf("%d", &big);', "asks for `int *`, but is given `long long int *`", False),
        ("memset(a, 0, 5);", "size in bytes", False),
    ],
)
def test_a_compilers_warning_is_put_into_words(submit, statements, words, also_when_right):
    submission = submit("a.c", in_main(statements))
    [(line, message)] = compiler_warnings(submission, WRONG)
    assert line == 5
    assert words in message.en
    assert bool(compiler_warnings(submission, None)) is also_when_right


def test_noise_is_left_out(submit):
    noise = 'int unused; char s[9]; scanf("%s", &s); if (n && m || n < strlen(s))'
    submission = submit("a.cpp", in_main(noise + ' printf("%d", strlen(s));'))
    assert submission.program.compiler_output().count("warning:") >= 4
    assert compiler_warnings(submission, WRONG) == ()


def test_a_cached_build_keeps_its_warnings(submit, monkeypatch):
    text = "int n;\nint read() { n++; }\nint main() { read(); }"
    submit("a.cpp", text)
    monkeypatch.delattr(cache, "_staged")
    assert "has no `return`" in said(compiler_warnings(submit("b.cpp", text), None))[2]


def test_void_main_is_blamed_only_for_an_exit_code(submit):
    submission = submit("a.c", '#include <stdio.h>\nvoid main() { printf("0\\n"); }')
    exited = Result(TINY, WRONG.outcome._replace(status=Status.RE, exit_code=2), Verdict.RE)
    assert "`int main`" in said(compiler_warnings(submission, exited))[2]
    assert compiler_warnings(submission, WRONG) == ()


def test_a_variable_that_may_be_unset_is_blamed_only_for_an_erratic_failure(submit):
    search = 'int start; for (; n; n--) if (a[n] == 9) start = n; printf("%d", start);'
    submission = submit("a.c", in_main(search))
    assert "`start` may be" in said(compiler_warnings(submission, WRONG._replace(unstable=True)))[5]
    assert compiler_warnings(submission, WRONG) == ()


def test_python_warns_of_is_with_a_literal(submit):
    submission = submit("a.py", "n = '\\d'\nif n is 1000: pass")
    assert list(said(compiler_warnings(submission, WRONG))) == [2]
    assert sanitizer_warnings(submission, WRONG, 600) == ()


@pytest.fixture
def few_inputs(monkeypatch):
    """Only the examples, for a test that is not about which inputs are tried."""
    inputs = "gridjudge.engine.explain.warnings._inputs"
    monkeypatch.setattr(inputs, lambda problem: [problem.examples()])


def test_a_stray_index_is_named_with_the_input_that_shows_it(submit):
    text = """#include <stdio.h>
    int n, m, sum, ice[300][300];
    int main(void) { scanf("%d %d", &n, &m);
        sum += ice[1][n - 4];
        sum += ice[n][0];
    }"""
    assert said(sanitizer_warnings(submit("a.c", text), WRONG, 600)) == {
        4: "Index -1 is used here on an array of size 300.",
        5: "Index 300 is used here on an array of size 300. "
        "(Seen on another input, of size 300×3.)",
    }


@pytest.mark.linux
def test_a_vector_is_checked_though_the_answers_are_right(submit, few_inputs):
    text = "#include <vector>\nint main() { std::vector<int> v(3); v.reserve(9);\nv[3] = 1; }"
    [(line, message)] = sanitizer_warnings(submit("a.cpp", text), None, 600)
    assert line == 3
    assert message.en.startswith("An index is outside its vector")
    assert "(Seen on an input of size " in message.en


UNINITIALISED = """#include <stdio.h>
int main(void) {
    int n, m, read = scanf("%d %d", &n, &m), best, seen[4][4], copy, unused;
    seen[0][0] = n + m + read; copy = unused;
    if (seen[0][0] > best) best = 1;
    for (int i; i < n; i++) best += seen[0][0];
    if (!seen[1][n - n]) puts("");
}"""


@pytest.mark.parametrize("name", ["a.c", "a.cpp"])
def test_only_values_that_were_never_set_are_reported(submit, few_inputs, name):
    assert said(sanitizer_warnings(submit(name, UNINITIALISED), WRONG, 600)) == {
        line: f"`{variable}` is used here with a value that was never initialised."
        for line, variable in [(5, "best"), (6, "i"), (7, "seen")]
    }


def test_a_compiler_without_sanitizers_still_shows_uninitialised_use(
    submit, few_inputs, monkeypatch
):
    monkeypatch.setattr(sanitizing, "FLAGS", ("-fsanitize=absent",))
    assert 5 in said(sanitizer_warnings(submit("a.c", UNINITIALISED), WRONG, 600))


@pytest.mark.parametrize("name", ["a.c", "a.cpp"])
def test_without_the_sanitizers_library_the_same_faults_are_told(
    submit, few_inputs, monkeypatch, name
):
    text = """#include <stdio.h>
    int n, a[5], big = 2147483647; long long huge = -9223372036854775807;
    int main(void) { scanf("%d", &n);
        int seen = a[2 - n];
        big += n;
        huge -= n;
    }"""
    monkeypatch.setattr(sanitizing, "FLAGS", ("-fsanitize=absent",))
    assert said(sanitizer_warnings(submit(name, text), WRONG, 600)) == {
        4: "Index -1 is used here on an array of size 5.",
        5: "2147483647 + 3 does not fit in `int`.",
        6: "-9223372036854775807 - 3 does not fit in `long long int`.",
    }


def test_checks_that_do_not_compile_leave_the_sanitizers(submit, few_inputs):
    text = in_main("int gridjudge_used, k; k = 2; a[n + k] = 1;")
    assert "Index 5 " in said(sanitizer_warnings(submit("a.c", text), WRONG, 600))[5]
