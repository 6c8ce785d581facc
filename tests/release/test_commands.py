"""Commands, flags, exit codes and JSON keys."""

import json
import re

import pytest

ICE = "3 5\n0 0 0 0 0\n0 4 1 4 0\n0 0 0 0 0\n"
PROGRAM_FLAGS = "--as --time-limit --memory-limit"
HUNT_FLAGS = (
    f"{PROGRAM_FLAGS} --seconds --cold --no-hint --save --html --json"
    " --reference --generator --validator --checker"
)
FLAGS = {
    "list": "--technique --json",
    "show": "--solution",
    "run": PROGRAM_FLAGS,
    "judge": f"{PROGRAM_FLAGS} --stress --jobs --json",
    "hunt": f"{HUNT_FLAGS} --seed --jobs --stress",
    "shrink": HUNT_FLAGS,
    "replay": f"{PROGRAM_FLAGS} --against --html --gif --steps --json",
    "solve": "--engine",
    "validate": "",
    "generate": "--seed --shape --size",
    "new": "",
    "export": "--format",
    "doctor": "--json",
    "completion": "",
}
HOW_IT_RAN = {"language": "python", "time_limit": 5, "memory_limit": 544, "notes": []}


def assert_has(line, /, **values):
    assert {key: line[key] for key in values} == values


@pytest.mark.parametrize("name", FLAGS)
def test_each_command_keeps_its_flags(command, name):
    code, out, _ = command(name, "--help")
    assert code == 0
    assert {"--lang", *FLAGS[name].split()} <= set(re.findall(r"--[a-z-]+", out))


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("--version", 0),
        ("show 빙산 --solution --lang ko", 0),
        ("completion bash", 0),
        ("validate 2573 ice.txt", 0),
        ("run iceberg right.py", 0),
        ("shrink iceberg right.py ice.txt", 0),
        ("replay iceberg ice.txt --against right.py", 0),
        ("export ramps out --format oj", 0),
        ("run iceberg wrong.py ice.txt", 1),
        ("run iceberg broken.py", 1),
        ("judge iceberg wrong.py --as py --time-limit 3 --memory-limit 99 --jobs 1 --stress", 1),
        ("replay iceberg ice.txt --against wrong.py", 1),
        ("", 2),
        ("judge iceberg wrong.py missing.py", 2),
        ("judge iceberg wrong.py --as cobol", 2),
        ("hunt iceberg wrong.py --seconds 0", 2),
        ("hunt iceberg wrong.py --save wrong.py", 2),
        ("solve no-such-problem ice.txt", 2),
        ("solve iceberg wrong.py", 2),
        ("validate ramps ice.txt", 2),
        ("generate iceberg --size 2x2", 2),
        ("new .", 2),
        ("hunt --reference crashes.py --generator broken.py right.py", 3),
    ],
)
def test_exit_codes(command, line, code):
    assert command(*line.split()).code == code


def test_solve_and_generate_print_the_same_bytes(command):
    assert command("solve", "iceberg", stdin=ICE).out == "1\n"
    assert command("solve", "iceberg", "ice.txt", "--engine", "rules").out == "1\n"
    made = command("generate", "iceberg", "--seed", 7, "--shape", "slab", "--size", "3x5")
    assert made.out == "3 5\n0 0 0 0 0\n0 3 1 1 0\n0 0 0 0 0\n"


def test_list_json(command):
    [iceberg] = [each for each in command("list", "--json").json if each["number"] == 2573]
    assert_has(iceberg, name="iceberg", title={"en": "Iceberg", "ko": "빙산"}, aliases=[])
    assert_has(iceberg, techniques=["simulation", "components"], difficulty=4)
    assert_has(iceberg, time_limit=1, memory_limit=256)


def test_doctor_json(command):
    found = command("doctor", "python", "--json").json
    assert {"version", "backend", "settings", "cache", "data"} <= set(found)
    [python] = found["languages"]
    assert_has(python, name="python", title="Python", state="works", warm=True)
    assert_has(python, error=None, install=None)


def test_judge_json(command):
    ran = command("judge", "iceberg", "crashes.py", "broken.py", "missing.py", "--json")
    crashed, broken, missing = map(json.loads, ran.out.splitlines())
    assert_has(crashed, problem="iceberg", program="crashes.py", verdict="RE", cases_run=1)
    assert_has(crashed, mistake=None, unstable=False, test="example-1", heavy_left_out=0)
    assert_has(crashed, **HOW_IT_RAN)
    assert crashed["seconds"] >= 0 < crashed["megabytes"]
    assert_has(crashed["counterexample"], expected="2\n", actual="")
    assert crashed["crash"]["line"] == 2
    assert "IndexError" in crashed["crash"]["summary"]
    assert "crashes.py" in crashed["crash"]["detail"]
    assert_has(broken, verdict="CE", cases_run=0, counterexample=None, mistake=None)
    assert "SyntaxError" in broken["compiler_output"]
    assert_has(missing, problem="iceberg", program="missing.py", verdict=None, unstable=False)
    assert "missing.py" in missing["error"]


def test_hunt_json_and_files(command, tmp_path):
    words = "--seed", 5, "--json", "--save", "copy.txt", "--html", "page.html"
    ran = command("hunt", "iceberg", "wrong.py", *words)
    line = ran.json
    assert ran.code == 1
    assert_has(line, problem="iceberg", program="wrong.py", verdict="WA", cases_run=72, seed=5)
    assert_has(line, unstable=False, fixed=None, interrupted=False, unvalidated=None)
    assert_has(line, observations=[], heavy_left_out=0, **HOW_IT_RAN)
    assert_has(line["counterexample"], input=ICE, expected="1\n", actual="0\n")
    assert line["mistake"]["id"] == "melt-in-place"
    assert "melt" in line["mistake"]["explanation"]
    assert line["seconds"] >= 0
    assert (tmp_path / "copy.txt").read_text() == (tmp_path / line["saved"]).read_text() == ICE
    assert "Likely cause" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_hunt_json_without_a_counter_example(command):
    ran = command("hunt", "iceberg", "right.py", "--seconds", 0.2, "--cold", "--json")
    assert (ran.code, ran.json["cases_run"] > 0, type(ran.json["seed"])) == (0, True, int)
    assert_has(ran.json, verdict="AC", counterexample=None, mistake=None, saved=None, fixed=None)


def test_shrink_json_speaks_the_chosen_language_under_the_same_keys(command):
    line = command("shrink", "iceberg", "wrong.py", "--json", "--lang", "ko", stdin=ICE).json
    assert_has(line, verdict="WA", seed=None, fixed=None, interrupted=False)
    assert line["counterexample"]["input"] == ICE
    assert re.search("[가-힣]", line["mistake"]["explanation"])


def test_replay_json(command):
    line = command("replay", "iceberg", "ice.txt", "--against", "wrong.py", "--json").json
    assert_has(line, problem="iceberg", first_step=0, truncated=False, program="wrong.py")
    assert [frame[1] for frame in line["frames"]] == [[0, 4, 1, 4, 0], [0, 1, 0, 1, 0]]
    assert len(line["captions"]) == 2
    assert_has(line["divergence"], step=1, cells=[[1, 3]], line=15)
    assert_has(line, verdict="WA", expected="1\n", actual="0\n", debugging_output=False)
    assert_has(line, grids_found=2, differing_cells=[])
    assert "step 1" in line["finding"]
    broken = command("replay", "iceberg", "ice.txt", "--against", "broken.py", "--json").json
    assert_has(broken, verdict="CE", program="broken.py", frames=[], divergence=None)
