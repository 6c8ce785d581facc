"""`--multi-case` on each command, and what is said to a program of the other format."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from gridjudge.api import submissions
from gridjudge.engine.hunt import shrink

MELTS = "3 3\n0 0 0\n0 5 0\n0 0 0\n"
SPLITS = "3 5\n0 0 0 0 0\n0 4 1 4 0\n0 0 0 0 0\n"
FLAG = "--multi-case"
FOR_ONE = (Path(__file__).parents[2] / "examples" / "iceberg.py").read_text("utf-8")


@pytest.fixture(autouse=True)
def files(workplace, save, looping, monkeypatch, small_budgets):
    monkeypatch.setattr(shrink, "RUNS", 20)
    save("cases.txt", f"3\n{MELTS}{MELTS}{SPLITS}")
    save("right.py", looping().text)
    save("stale.py", looping("no reset").text)
    save("one.py", FOR_ONE)


def test_an_input_is_generated_validated_and_solved(cli):
    made = cli("generate", "dice", FLAG, "--seed", "3", "--size", "2x3").out
    assert cli("validate", "dice", FLAG, stdin=made.encode()).code == 0
    for engine in "fast", "rules":
        ran = cli("solve", "iceberg", "cases.txt", FLAG, "--engine", engine)
        assert ran == (0, "#1 0\n#2 0\n#3 1\n", "")


@pytest.mark.parametrize(
    ("line", "text", "said"),
    [
        (f"validate iceberg {FLAG}", "51\n" + MELTS * 51, "T is 51, but must be 1 to 50."),
        (f"validate iceberg {FLAG}", f"2\n{MELTS}{MELTS.replace('5', '11')}", "- Case 2: "),
        (f"solve iceberg {FLAG}", f"2\n{MELTS}{SPLITS.replace('1', '0')}", "Case 2: The ice"),
        (f"solve iceberg {FLAG}", MELTS, "without a line for T. For that format, leave out --mu"),
        ("solve iceberg", f"1\n{MELTS}", "first line is T. For that format, add --multi-case."),
        ("run iceberg one.py -", f"1\n{MELTS}", "add --multi-case."),
        (f"replay iceberg {FLAG} --case 2", f"1\n{MELTS}", "There is no case 2"),
        ("replay iceberg --case 1", MELTS, "--case goes with --multi-case."),
    ],
    ids=range(8),
)
def test_bad_input_is_refused_with_its_cause(cli, line, text, said):
    ran = cli(*line.split(), stdin=text.encode())
    assert (ran.code, ran.out) == (2, "")
    assert said in ran.err


@pytest.mark.parametrize(
    "line", ["solve ./p", "judge ./p one.py", "judge ./p one.py right.py", "hunt ./p one.py"]
)
def test_an_outside_problem_has_no_such_format(cli, save, line):
    save("p/test/a.in", "1\n"), save("p/test/a.out", "1\n")
    ran = cli(*line.split(), FLAG)
    assert (ran.code, ran.out) == (2, "")
    assert "only for the built-in problems" in ran.err


@pytest.mark.parametrize("command", ["run", "judge", "hunt"])
def test_a_program_of_the_other_format_is_told(cli, command):
    ran = cli(command, "iceberg", "right.py")
    assert ran.code == 1
    assert "prints `#1` and the right answer. For that format, add --multi-case." in ran.out
    assert "For that format, leave out --multi-case." in cli(command, "2573", "one.py", FLAG).out


def test_the_format_is_named_only_on_evidence(cli, save):
    assert cli("judge", "iceberg", "wrong.py", FLAG, "--json").json["format_mismatch"] is None
    save("hash.py", 'print("#1 7")')
    assert cli("judge", "iceberg", "hash.py", "--json").json["format_mismatch"] is None
    save("hash.py", 'for k in range(int(input())): print(f"#{k + 1} 7")')
    said = cli("judge", "iceberg", "hash.py", "--json").json["format_mismatch"]
    assert "answers labelled `#1` and `#2`" in said


def test_right_numbers_under_wrong_labels_are_called_that(cli, save, looping):
    save("zero.py", looping("counts from 0").text)
    assert (
        "The numbers are right, but the labels are not" in cli("run", "2573", "zero.py", FLAG).out
    )


def test_a_difference_is_shown_in_the_layout_that_the_program_chose(cli, save, looping):
    save("broken.py", looping("no reset", "line break").text)
    ran = cli("run", "iceberg", "broken.py", "-", FLAG, stdin=f"2\n{SPLITS}{SPLITS}".encode())
    assert "The first difference is at line 3" in ran.out


def test_a_folder_is_judged_in_the_format(cli, save, looping):
    save("study/ann/2573.py", looping("no reset").text), save("study/bo/2573.py", FOR_ONE)
    stale, single = cli("judge", "study", FLAG, "--json").lines
    assert (stale["verdict"], stale["multi_case"], stale["format_mismatch"]) == ("WA", True, None)
    assert "one case" in single["format_mismatch"]
    for more in (), ("--by-member",):
        assert "leave out --multi-case" in " ".join(cli("judge", "study", FLAG, *more).out.split())


def test_suggested_commands_keep_the_flag(cli):
    assert cli("run", "iceberg", "right.py", FLAG).out.endswith(f"judge iceberg right.py {FLAG}\n")
    assert cli("judge", "iceberg", "stale.py", FLAG).out.endswith(f"stale.py {FLAG}\n")
    ran = cli("shrink", "iceberg", "stale.py", "cases.txt", FLAG, "--no-hint")
    assert ran.out.endswith(f"--against stale.py {FLAG}\n")


def test_each_format_has_its_own_latest_counterexample(cli):
    def hunt(*flag):
        return cli("hunt", "iceberg", "wrong.py", "--json", "--no-hint", *flag).json

    single, several = hunt(), hunt(FLAG)
    assert (single["fixed"], several["fixed"]) == (None, None)
    assert Path(several["saved"]).name.startswith("iceberg-multi-case-")
    assert (hunt()["fixed"], hunt(FLAG)["fixed"]) == (False, False)


def test_submissions_of_both_formats_are_one_problems_in_the_same_database(cli):
    cli("judge", "iceberg", "wrong.py"), cli("judge", "iceberg", "wrong.py", FLAG)
    entries, _ = submissions.listed("iceberg", "", 0, 9)
    assert [(e.problem, e.is_multi_case) for e in entries] == [
        ("iceberg", True),
        ("iceberg", False),
    ]
    assert submissions.standings() == {"iceberg": ("tried", 2, 2)}
    with closing(sqlite3.connect(submissions.database_path())) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (1,)


def test_a_replay_shows_the_case_that_is_picked_or_that_goes_wrong(cli):
    def replay(*words):
        return cli("replay", "iceberg", "cases.txt", FLAG, *words)

    assert [replay("--json").json[key] for key in ("case", "cases")] == [1, 3]
    assert replay("--json", "--case", "3").json["frames"][0][1] == [0, 4, 1, 4, 0]
    line = replay("--json", "--against", "stale.py").json
    assert [line[key] for key in ("case", "verdict", "actual")] == [3, "WA", "0\n"]
    ran = replay("--against", "stale.py", "--html", "out.html")
    assert ran.code == 1
    assert "after the earlier ones" in ran.out
    assert "after the earlier ones" in Path("out.html").read_text("utf-8")
    line = replay("--json", "--against", "stale.py", "--case", "1").json
    assert [line[key] for key in ("case", "verdict", "grids")] == [1, "AC", "match"]


def test_a_replay_blames_no_grid_for_a_missing_label(cli, save, looping):
    save("bare.py", looping("a label forgotten").text)
    ran = cli("replay", "iceberg", "cases.txt", FLAG, "--against", "bare.py")
    assert ran.code == 1
    assert "starts with the label `#1`.\nApart from the label, it is right.\n" in ran.out


def test_an_export_has_the_cases_and_says_so(cli):
    assert cli("export", "marbles", "out", "--format", "oj", FLAG).code == 0
    assert "timeLimitMs: 4000" in Path("out/metadata.yaml").read_text("utf-8")
    assert "## Several cases" in Path("out/statement.en.md").read_text("utf-8")
    [sample] = Path("out/test").glob("sample*.in")
    assert cli("solve", "marbles", sample, FLAG).out == sample.with_suffix(".out").read_text()
