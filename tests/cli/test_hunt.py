import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from gridjudge import problems

ICEBERG = problems.load("iceberg")

pytestmark = pytest.mark.usefixtures("small_budgets")


@pytest.fixture
def wrong(programs):
    return programs("iceberg") / "melt-in-place.py"


@pytest.fixture
def solution(programs):
    return (programs("iceberg") / "correct.py").read_text(encoding="utf-8")


def test_the_report_has_the_input_the_cause_and_the_way_on(cli, wrong, tmp_path, without_repairs):
    code, out, _ = cli(
        "hunt", 2573, wrong, "--save", tmp_path / "copy.txt", "--explain-seconds", 300
    )
    saved = Path(out.partition("Input saved as ")[2].splitlines()[0])
    assert code == 1
    assert "Why      Likely cause: Cells melt one after another" in out
    assert f"gridjudge replay iceberg {saved} --against {wrong}" in out
    assert saved.read_bytes() == (tmp_path / "copy.txt").read_bytes()
    assert cli("run", 2573, wrong, saved).out.startswith("WA")


def test_a_seed_repeats_a_hunt_on_any_number_of_cores(cli, programs):
    path = programs("iceberg") / "year-off-by-one.py"
    words = "hunt", "iceberg", path, "--json", "--seed", 3, "--no-hint"
    first = cli(*words, "--jobs", 1).json
    assert first == cli(*words, "--jobs", 3).json | {"seconds": first["seconds"]}
    assert (first["verdict"], first["mistake"], first["observations"]) == ("WA", None, [])


def test_the_next_hunt_says_whether_the_last_counter_example_is_fixed(cli, save, wrong, solution):
    path = save("main.py", wrong.read_text(encoding="utf-8"))
    words = "hunt", "iceberg", path, "--json", "--no-hint"
    assert cli(*words).json["fixed"] is None
    again = cli(*words).json
    assert (again["fixed"], again["cases_run"]) == (False, 1)
    assert cli(*words, "--seed", 1).json["fixed"] is None
    save("main.py", solution)
    code, out, _ = cli("hunt", "iceberg", path, "--seconds", 0.3)
    assert code == 0
    assert "The last counter-example is fixed." in out
    assert "No counter-example among" in out


def test_an_output_never_replaces_the_program(cli, save):
    path = save("main.py", "print(-1)")
    for output in (path, path.parent / "no" / "such.txt", path.parent):
        assert cli("hunt", "iceberg", path, "--save", output).code == 2
    assert path.read_text() == "print(-1)"


def test_shrink_starts_from_the_users_input(cli, save, wrong, solution):
    big = save("big.txt", ICEBERG.generate(0, "ring", (20, 20)).decode())
    ran = cli("shrink", "iceberg", save("a.py", "print(-1)"), big, "--json", "--no-hint")
    assert ran.code == 1
    assert ran.json["counterexample"]["input"] == "3 3\n0 0 0\n0 1 0\n0 0 0\n"
    assert cli("shrink", "iceberg", save("b.py", solution), big).code == 0
    assert cli("shrink", "iceberg", wrong, save("bad.txt", "3 3\n0 0 0\n0 11 0\n0 0 0")).code == 2


def test_an_answer_that_varies_is_reported_as_such(cli, save):
    path = save("a.py", "import os\nprint(os.getpid() + 9)")
    line = cli("hunt", "iceberg", path, "--json").json
    assert (line["verdict"], line["unstable"], line["mistake"]) == ("WA", True, None)


def test_a_program_that_cannot_be_built_or_found_still_gets_a_json_line(cli, save):
    broken = cli("hunt", "iceberg", save("a.py", "def f(:"), "--json")
    assert (broken.code, broken.json["verdict"]) == (1, "CE")
    missing = cli("hunt", "iceberg", "missing.py", "--json")
    assert (missing.code, missing.json["verdict"]) == (2, None)
    assert "missing.py" in missing.json["error"]


@pytest.mark.unix
def test_ctrl_c_while_shrinking_gives_the_best_so_far(save, tmp_path):
    mark = tmp_path / "shrinking"
    source = f"""import time
if int(input().split()[0]) < 10:
    open({str(mark)!r}, "w").close()
    time.sleep(1)
print(-1)"""
    big = save("big.txt", ICEBERG.generate(0, "ring", (40, 40)).decode())
    command = [sys.executable, "-m", "gridjudge", "shrink", "2573", save("a.py", source), big]
    with subprocess.Popen([*command, "--json"], stdout=subprocess.PIPE) as shrinking:
        while shrinking.poll() is None and not mark.exists():
            time.sleep(0.01)
        shrinking.send_signal(signal.SIGINT)
        line = json.loads(shrinking.stdout.read())
    assert (shrinking.returncode, line["interrupted"]) == (130, True)
    best = line["counterexample"]["input"].encode()
    assert ICEBERG.violations(best) == []
    assert len(best) < big.stat().st_size


def test_a_hunt_that_finds_nothing_says_how_much_that_means(
    cli, programs, need, monkeypatch, short_suites
):
    need("g++")
    words = "hunt", "ramps", programs("ramps") / "correct.cpp"
    assert "before all of `judge`'s tests" in cli(*words, "--seconds", 1e-9).out
    monkeypatch.setattr("gridjudge.engine.stages.SEARCH_SECONDS", 1e-9)
    assert "not a proof" in cli(*words).out


def test_a_failure_that_never_recurs_is_told_and_is_no_counter_example(cli, save, solved, tmp_path):
    mark = str(tmp_path / "failed")
    ending = f"""import os
if numbers[0] == 3 and not os.path.exists({mark!r}):
    open({mark!r}, "w").close()
    answer = -1
print(answer)"""
    path = save("a.py", solved("ramps", ending).text)
    ran = cli("hunt", "ramps", path, "--seed", 1, "--jobs", 1, "--seconds", 3, "--json")
    assert (ran.code, ran.json["counterexample"], ran.json["unstable"]) == (0, None, True)
    [note] = ran.json["notes"]
    assert note.startswith("One input (3×3) gave WA in 1 of")
    assert "passed in all of 53 new processes" in note


def test_the_repair_is_shown_only_on_request(cli, save, programs, tmp_path, short_suites):
    text = (programs("ramps") / "correct.py").read_text(encoding="utf-8")
    path = save(
        "a.py", text.replace("j >= n", "j > n").replace("used[j] or", "used[j] or '<b>' == '' or")
    )
    words = "hunt", "ramps", path, "--explain-seconds", 600, "--html", tmp_path / "a.html"
    for more, is_shown in (((), False), (("--show-fix",), True)):
        out, page = cli(*words, *more).out, (tmp_path / "a.html").read_text(encoding="utf-8")
        assert "Changing line 14 makes all" in out
        assert "Changing line 14 makes all" in page
        assert ("j >= n" in out, "j &gt;= n" in page) == (is_shown, is_shown)
        assert "&#x27;&lt;b&gt;&#x27;" in page
