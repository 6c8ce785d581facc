import os
from pathlib import Path

import pytest

from gridjudge.cli.reports.judge import MAX_NAMED
from gridjudge.formats.outside_problem import OutsideProblem

PROBLEMS = Path(__file__).parents[1] / "problems"
WRONG = "print(-7)"
DOUBLES = "print(2 * int(input()))"

pytestmark = pytest.mark.usefixtures("small_budgets", "short_suites")


def judged(ran):
    return {Path(line["program"]).name: (line["problem"], line["verdict"]) for line in ran.lines}


@pytest.fixture
def doubling(save):
    """`doubling("a/b")` makes that folder a problem whose answer is twice its input."""

    def make(folder, metadata=""):
        for number in range(1, 5):
            save(f"{folder}/testcase_{number}.txt", f"{number}\n")
        save(f"{folder}/correct.py", DOUBLES)
        return save(f"{folder}/metadata.yaml", metadata).parent

    return make


@pytest.fixture
def checkout(doubling, tmp_path, monkeypatch):
    doubling("clone/testcase/boj/4321", "title: 두 배")
    monkeypatch.setenv("GRIDJUDGE_TESTCASE_AC", str(tmp_path / "clone"))


def test_names_are_read_as_people_write_them(cli, save, tmp_path):
    for name in ("BOJ_G3_아기상어_이름.py", "토네이도_이름.py", "SWEA/2573.py", "연구소.py"):
        save(f"Baekjoon_SWEA/{name}", WRONG)
    ran = cli("judge", tmp_path / "Baekjoon_SWEA", "--json")
    assert list(judged(ran).values()) == [("shark", "WA"), ("tornado", "WA")]
    assert f"another judge\n  {tmp_path / 'Baekjoon_SWEA/SWEA/2573.py'}\n" in ran.err
    assert f"17141 연구소 2)\n  {tmp_path / 'Baekjoon_SWEA/연구소.py'}\n" in ran.err
    assert "건너뜀(1개): 이름만으로는" in cli("judge", tmp_path, "--lang", "ko").out


def test_a_title_among_other_words_counts_once_the_program_bears_it_out(cli, save):
    save("study/경사로_두번째시도.py", (PROBLEMS / "ramps/programs/correct.py").read_text())
    ran = cli("judge", save("study/경사로_건설_계획.py", WRONG).parent, "--json")
    assert judged(ran) == {"경사로_두번째시도.py": ("ramps", "AC")}
    assert "경사로_건설_계획.py" in ran.err


def test_a_given_problem_settles_its_bare_title_and_nothing_else(cli, save, tmp_path):
    for name in ("연구소", "연구소3", "17141_연구소", "토네이도_이름", "드래곤커브", "김민수"):
        save(f"study/{name}.py", WRONG)
    ran = cli("judge", "lab", tmp_path / "study", "--json")
    assert set(judged(ran)) == {"연구소.py", "김민수.py"}
    assert ran.err.count(".py\n") == 4


def test_only_doubtful_files_are_all_named_even_if_nothing_is_judged(cli, save, tmp_path):
    for number in range(30):
        save(f"study/{30001 + number}.py", WRONG)
        save(f"study/week{number}/치즈.py", WRONG)
    save("study/2573.swift", "")
    code, out, err = cli("judge", tmp_path / "study")
    assert (code, out, err.count("치즈.py"), err.count(f"study{os.sep}300")) == (
        2,
        "",
        30,
        MAX_NAMED,
    )
    assert f"and {30 - MAX_NAMED} more" in err
    assert "2573.swift" in err


@pytest.mark.unix
def test_what_cannot_be_read_is_listed(cli, save, tmp_path, monkeypatch):
    locked = save("study/locked/2573.py", WRONG).parent
    (tmp_path / "study/2468.py").symlink_to("missing")
    (tmp_path / "study/linked").symlink_to(locked)

    def refusing(path, scandir=os.scandir):
        if path == str(locked):
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)
    err = cli("judge", tmp_path / "study").err
    assert f"cannot be read (Permission denied)\n  {locked}\n" in err
    assert "2468.py" in err
    assert "study/linked" in err


@pytest.mark.usefixtures("checkout")
def test_the_checkout_judges_its_numbers_from_one_suite(cli, save, tmp_path, monkeypatch):
    made, suite = [], OutsideProblem.suite
    monkeypatch.setattr(OutsideProblem, "suite", lambda self: made.append(self) or suite(self))
    right = save("study/BOJ_4321.py", DOUBLES)
    save("study/4321.py", WRONG)
    save("study/4322.py", WRONG)
    ran = cli("judge", tmp_path / "study", "--json")
    assert judged(ran) == {"4321.py": ("4321", "WA"), "BOJ_4321.py": ("4321", "AC")}
    assert (len(made), "4322.py" in ran.err) == (1, True)
    assert cli("judge", right).code == 0


@pytest.mark.usefixtures("checkout")
@pytest.mark.parametrize(
    ("path", "is_judged"),
    [
        ("study/4321_두배.py", True),
        ("study/4321_보물상자.py", False),
        ("Baekjoon_SWEA/4321.py", False),
        ("Baekjoon_SWEA/boj/4321.py", True),
    ],
)
def test_a_number_that_may_be_another_judges_condemns_nothing(cli, save, tmp_path, path, is_judged):
    save(path, WRONG)
    ran = cli("judge", tmp_path / Path(path).parts[0], "--json")
    assert (ran.code, len(ran.lines)) == ((1, 1) if is_judged else (2, 0))


@pytest.mark.usefixtures("checkout")
def test_a_problem_that_the_checkout_cannot_judge_costs_only_its_own_files(cli, save, tmp_path):
    save("clone/testcase/boj/4400/metadata.yaml", "title: 빈 문제")
    save("study/4400.py", WRONG)
    save("study/4321.py", DOUBLES)
    code, out, _ = cli("judge", tmp_path / "study")
    assert (code, "no tests for the problem" in out) == (0, True)


def test_an_outside_problem_finds_its_number_by_running(cli, save, doubling, tmp_path):
    save("study/4321_김민수.py", DOUBLES)
    for name in ("4321_박지우", "9999", "토네이도_이름", "2573", "드래곤커브", "MyProblem"):
        save(f"study/{name}.py", WRONG)
    ran = cli("judge", doubling("my-problem"), tmp_path / "study", "--json")
    assert set(judged(ran)) == {"4321_김민수.py", "4321_박지우.py", "MyProblem.py"}
    assert (ran.code, ran.err.count(".py\n")) == (1, 4)


@pytest.mark.parametrize(
    ("folder", "metadata", "names"),
    [
        ("boj4321", "", {"4321_두배.py", "4321.py"}),
        ("mine", "title: 두 배", {"4321_두배.py", "4321.py"}),
        ("mine", "externalLink: https://www.acmicpc.net/problem/4321", {"4321_두배.py", "4321.py"}),
        ("mine", "title: 빙산", {"2573.py"}),
    ],
)
def test_an_outside_problem_is_known_by_what_it_states(
    cli, save, doubling, folder, metadata, names
):
    for name in ("4321_두배", "4321", "2573", "43210"):
        study = save(f"study/{name}.py", WRONG).parent
    assert set(judged(cli("judge", doubling(folder, metadata), study, "--json"))) == names


def test_a_generator_or_validator_is_no_solution(cli, tmp_path):
    folder = tmp_path / "my-problem"
    cli("new", folder)
    ran = cli("judge", folder, folder, "--json")
    assert [verdict for _, verdict in judged(ran).values()] == ["AC", "WA"]
    assert "generator.py" in ran.err
    assert "validator.py" in ran.err
