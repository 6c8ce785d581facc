import shutil

import pytest

from gridjudge import problems

SKIP_INPUT = "import sys\nsys.stdin.read()\n"

pytestmark = pytest.mark.usefixtures("small_budgets", "short_suites")


@pytest.fixture
def correct(programs, need):
    need("g++")
    return programs("ramps") / "correct.cpp"


@pytest.fixture
def solution(programs):
    return (programs("ramps") / "correct.py").read_text(encoding="utf-8")


def test_a_correct_program_is_accepted_with_its_time_and_memory(cli, correct):
    code, out, _ = cli("judge", "ramps", correct)
    assert code == 0
    assert f"all {len(list(problems.load('ramps').suite()))} tests passed" in out
    assert "s of 2 s" in out
    assert "MB of 512 MB" in out


@pytest.mark.parametrize(
    ("verdict", "source"),
    [
        ("WA", "print(-1)"),
        ("RE", "[][0]"),
        ("CE", "def f(:"),
        ("TLE", "while True: pass"),
        ("MLE", "a = b'x' * (400 << 20)"),
        ("OLE", "while True: print('x' * 100000)"),
    ],
)
def test_each_verdict_is_reported_in_words_and_in_json(cli, save, verdict, source):
    words = "judge", "ramps", save("a.py", source), "--time-limit", 0.4, "--memory-limit", 64
    code, out, _ = cli(*words)
    assert (code, out.split()[0]) == (1, verdict)
    line = cli(*words, "--json").json
    assert (line["verdict"], line["problem"], line["mistake"]) == (verdict, "ramps", None)
    assert (line["counterexample"] is None) == (verdict == "CE")
    assert ("--as pypy" in out) == (verdict == "TLE")


def test_a_crash_is_explained_with_its_line(cli, save):
    assert "IndexError at line 3" in cli("judge", "ramps", save("a.py", SKIP_INPUT + "[][0]")).out


def test_the_next_command_keeps_the_options_and_quotes_the_path(cli, save):
    path = save("my $code/a.txt", "print(-1)")
    out = cli("judge", "ramps", path, "--as", "python").out
    assert f"gridjudge hunt ramps '{path}' --as python" in out


@pytest.mark.unix
def test_escape_sequences_never_reach_the_terminal(cli, save):
    path = save("a\x1b[2J.py", "print('\\x1b[31m[bold]x\\x9b\\r\\x07')")
    for command in ("judge", "run"):
        out = cli(command, "ramps", path).out
        assert "\\x1b[31m[bold]x" in out
        assert not set(out) & set("\x1b\x9b\r\x07")


def test_debugging_prints_are_recognised(cli, save, solution):
    out = cli("judge", "ramps", save("a.py", "print('start', [1, 2])\n" + solution)).out
    assert "Remove your debugging prints" in out


def test_white_space_is_recognised_and_the_first_difference_is_marked(cli, save):
    board = save("board.txt", "2 2\n1 2\n3 4\n")
    assert cli("run", "balls", save("a.py", "print('4 0  \\n0 0\\n\\n')"), board).code == 0
    assert (
        "only the white space" in cli("run", "balls", save("b.py", "print(4, 0, 0, 0)"), board).out
    )
    out = cli("run", "balls", save("c.py", "print('4 0\\n0 7')"), board).out
    assert "          0 7\n            ^\n" in out
    assert "line 2, value 2" in out


def test_a_long_failing_input_is_saved(cli, save, solution):
    source = "import io, sys\ntext = sys.stdin.read()\nassert int(text.split()[0]) < 50\n"
    path = save("a.py", source + "sys.stdin = io.StringIO(text)\n" + solution)
    out = cli("judge", "ramps", path).out
    saved = out.partition("Input saved as ")[2].splitlines()[0]
    assert cli("validate", "ramps", saved).code == 0
    assert cli("run", "ramps", path, saved).out.startswith("RE")


def test_one_bad_program_does_not_stop_the_rest(cli, save, correct):
    paths = save("a.py", "print(-1)"), "missing.py", save("b.cpp", "int main("), correct
    ran = cli("judge", "ramps", *paths, "--json")
    assert [line["verdict"] for line in ran.lines] == ["WA", None, "CE", "AC"]
    assert "missing.py" in ran.lines[1]["error"]
    assert ran.code == 2
    assert "1 of 4 accepted" in cli("judge", "ramps", *paths).out


def test_a_repository_is_judged_by_its_paths(cli, save, correct, tmp_path):
    shutil.copy(correct, save("repo/백준/Gold/14890.\u2005경사로/경사로.cc", ""))
    save("repo/2573.py", "print(-1)")
    save("repo/백준/Bronze/1000. A＋B/A＋B.py", "print(3)")
    save("repo/.git/14890.py", "")
    ran = cli("judge", tmp_path / "repo", "--json")
    found = [(line["problem"], line["verdict"]) for line in ran.lines]
    assert found == [("iceberg", "WA"), ("ramps", "AC")]
    assert "A＋B.py" in ran.err
    save("repo/kim.py", "print(-1)")
    only_ramps = cli("judge", "ramps", tmp_path / "repo", "--json")
    assert [line["verdict"] for line in only_ramps.lines] == ["WA", "AC"]


def test_a_path_that_names_no_problem_asks_for_one(cli, save):
    code, _, err = cli("judge", save("main.py", "print(1)"))
    assert (code, "put PROBLEM before it" in err) == (2, True)


def test_run_leaves_debugging_output_in_view(cli, save, solution):
    path = save("14890.py", "import sys\nprint('looking at', 7, file=sys.stderr)\n" + solution)
    code, out, _ = cli("run", path)
    assert (code, out.count("looking at 7")) == (0, len(problems.load("ramps").examples()))


def test_run_shows_a_traceback_once_and_keeps_what_came_before(cli, save):
    path = save("a.py", "import sys\nprint('so far', file=sys.stderr)\n[][0]")
    out = cli("run", "ramps", path, save("in.txt", "2 1\n1 1\n1 1\n")).out
    assert (out.count("Traceback"), out.count("so far")) == (1, 1)


def test_run_refuses_an_input_that_the_judge_could_not_give(cli, save):
    code, _, err = cli("run", "ramps", save("a.py", ""), save("in.txt", "2 1\n1 99\n1 1\n"))
    assert (code, "99" in err) == (2, True)
