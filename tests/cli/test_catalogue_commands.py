import os
import subprocess
import sys

import pytest
from rich.cells import cell_len

import gridjudge
from gridjudge import problems
from gridjudge.cli.parser import COMMANDS

ICEBERG = b"3 5\n0 0 0 0 0\n0 5 1 5 0\n0 0 0 0 0\n"


@pytest.mark.parametrize("name", problems.names())
def test_show_generate_validate_and_solve_work_on_every_problem(cli, name):
    problem = problems.load(name)
    assert problem.title.ko in cli("show", name, "--lang", "ko").out
    assert "def " in cli("show", problem.number, "--solution").out
    made = cli("generate", name, "--seed", 5).out.encode()
    assert cli("validate", name, stdin=made).code == 0
    by_rules = cli("solve", name, "--engine", "rules", stdin=made)
    assert cli("solve", name, stdin=made) == by_rules == (0, gridjudge.solve(name, made), "")


@pytest.mark.parametrize(
    ("language", "extension"),
    [("python", "py"), ("PyPy", "py"), ("cpp", "cpp"), ("c++", "cpp"), ("java", "java")],
)
def test_show_prints_a_whole_program_and_nothing_else(cli, language, extension):
    program = problems.load("snake").solution(extension)
    assert cli("show", "뱀", "--solution", "--as", language) == (0, program, "")


@pytest.mark.parametrize("language", ["c", "cobol", ""])
def test_show_names_the_languages_that_have_a_solution(cli, language):
    code, out, err = cli("show", "snake", "--solution", "--as", language)
    assert (code, out) == (2, "")
    assert "python, cpp, java" in err


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples_in_both_languages(cli, command):
    assert f"Examples:\n  gridjudge {command}" in cli(command, "--help").out
    assert "사용법" in cli("--lang", "ko", command, "-h").out


def test_version_says_whether_the_kernels_are_compiled(cli):
    assert (
        cli("--version").out == f"gridjudge {gridjudge.__version__} ({gridjudge.BACKEND} kernels)\n"
    )


def test_the_list_is_in_order_of_difficulty_and_filters_by_technique(cli):
    listed = cli("list", "--json").json
    assert sorted(each["name"] for each in listed) == problems.names()
    assert [each["difficulty"] for each in listed] == sorted(each["difficulty"] for each in listed)
    searches = [each for each in listed if "bfs" in each["techniques"]]
    assert cli("list", "--json", "--technique", "너비 우선 탐색").json == searches != listed
    assert cli("list", "--technique", "magic").code == 2


def test_hangul_lines_up_in_the_list(cli):
    rows = cli("list", "--lang", "ko").out.splitlines()[2:]
    titled = zip(rows, problems.catalogue(), strict=True)
    assert len({cell_len(row[: row.rindex(problem.title.en)]) for row, problem in titled}) == 1


def test_a_near_miss_gets_a_suggestion(cli):
    for query in ("icebreg", "boj2573", "빙상"):
        code, _, err = cli("solve", query)
        assert (code, "Did you mean iceberg" in err) == (2, True)


def test_validate_lists_each_limit_that_is_broken(cli):
    code, out, err = cli("validate", "ramps", stdin=b"2 3\n1 11\n1 1\n")
    assert (code, out) == (2, "")
    assert "row 1, column 2 is 11" in err
    assert "L must not exceed N" in err


def test_the_locale_picks_the_language(cli, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    assert "입력이 비어 있습니다" in cli("solve", "빙산").err
    assert "empty" in cli("solve", "빙산", "--lang=en").err
    assert "빠진 인자" in cli("solve").err


@pytest.mark.parametrize(
    "words",
    [
        ["generate", "iceberg", "--size", "2x9"],
        ["generate", "iceberg", "--size", "big"],
        ["generate", "iceberg", "--shape", "cube"],
        ["solve", "iceberg", "no-such-file"],
        ["solve", "iceberg", "."],
        ["frobnicate"],
        ["hunt", "iceberg", "a.py", "--seconds", "nan"],
        ["judge", "iceberg"],
    ],
)
def test_bad_usage_is_exit_2_with_a_message(cli, words):
    code, out, err = cli(*words)
    assert (code, out, err[:7]) == (2, "", "error: ")


@pytest.mark.unix
def test_a_terminal_is_answered_as_soon_as_the_grid_is_complete():
    keyboard, terminal = os.openpty()
    command = [sys.executable, "-m", "gridjudge", "solve", "iceberg"]
    os.write(keyboard, ICEBERG)
    done = subprocess.run(command, stdin=terminal, capture_output=True, text=True, timeout=60)
    os.close(keyboard)
    os.close(terminal)
    assert done.stdout == "1\n"
    assert "Waiting for an input of Iceberg" in done.stderr


def test_solve_loads_nothing_heavy():
    script = "import sys, gridjudge.cli as c; c.main(['solve', '2573']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], input=ICEBERG, capture_output=True)
    answer, *modules = loaded.stdout.decode().split()
    assert answer == "1"
    assert not {"numpy", "rich", "gridjudge.run", "gridjudge.problems.ramps"} & set(modules)


def test_bash_completes_commands_and_problems(cli, need):
    need("bash")
    script = cli("completion", "bash").out

    def completions(*words):
        ask = f"COMP_WORDS=({' '.join(words)}); COMP_CWORD={len(words) - 1}; _shtab_gridjudge"
        code = f'{script}\n{ask}; echo "${{COMPREPLY[@]}}"'
        return subprocess.run(["bash", "-c", code], capture_output=True, text=True).stdout.split()

    assert completions("gridjudge", "hu") == ["hunt"]
    assert completions("gridjudge", "hunt", "iceb") == ["iceberg"]
    assert completions("gridjudge", "solve", "257") == ["2573"]
