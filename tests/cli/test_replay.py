"""`gridjudge replay`, as a user runs it."""

import json
import os
import select
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest
from PIL import Image

from gridjudge import problems
from gridjudge.api import replaying

ICE = "3 5\n0 0 0 0 0\n0 7 3 7 0\n0 0 0 0 0\n"
CORRECT = (Path(__file__).parents[1] / "engine/explain/programs/melting.py").read_text()


@pytest.fixture(autouse=True)
def workshop(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in.txt").write_text(ICE)
    Path("right.py").write_text(CORRECT)
    Path("wrong.py").write_text(CORRECT.replace("old = [row[:] for row in grid]", "old = grid"))


@pytest.fixture
def run(cli):
    return lambda line: cli(*line.split())


@pytest.mark.parametrize("name", problems.names())
def test_every_problem_replays_in_every_form(run, name):
    problem = problems.load(name)
    example = problem.examples()[0].input
    Path("in.txt").write_bytes(example)
    frames = list(islice(problem.frames(problem.read(example)), 2))

    code, out, _ = run(f"replay {name} in.txt --steps 0-1 --json --html a.html --gif a.gif")
    assert code == 0
    assert json.loads(out)["frames"] == [frame.grid for frame in frames]
    assert (json.loads(out)["divergence"], json.loads(out)["truncated"]) == (None, False)
    assert problem.title.en in Path("a.html").read_text(encoding="utf-8")
    with Image.open("a.gif") as animation:
        assert animation.n_frames == len(frames)

    code, out, _ = run(f"replay {name} in.txt --lang ko")
    assert code == 0
    assert "\x1b" not in out
    assert all(f"[{frame.step}단계] {frame.caption.ko}\n" in out for frame in frames)


def test_against_names_the_step_the_cell_and_the_line(run):
    code, out, _ = run("replay iceberg in.txt --against wrong.py --json")
    assert (code, json.loads(out)["divergence"]) == (1, {"step": 2, "cells": [[1, 3]], "line": 27})
    assert json.loads(out)["grids"] == "differ"
    code, out, _ = run("replay iceberg in.txt --against wrong.py")
    assert code == 1
    assert "0!" in out
    assert "row 2, column 4 should be 1, but `grid` holds 0" in out
    code, out, _ = run("replay iceberg in.txt --against right.py --json")
    assert (code, json.loads(out)["grids"]) == (0, "match")


def test_a_program_that_does_not_compile_is_at_fault(run):
    Path("broken.py").write_text("def (:")
    code, out, err = run("replay iceberg in.txt --against broken.py --json")
    assert (code, json.loads(out)["verdict"]) == (1, "CE")
    assert "broken.py" in err


def test_a_programs_control_codes_do_not_reach_the_terminal(run):
    Path("loud.py").write_text(r"print('\x1b[2J\x9b')")
    _, out, _ = run("replay iceberg in.txt --against loud.py")
    assert r"\x1b[2J\x9b" in out


def test_only_a_program_needs_an_input_within_the_judges_limits(run):
    Path("in.txt").write_text(ICE.replace("7 3", "99 3"))
    assert run("replay iceberg in.txt")[0] == 0
    code, _, err = run("replay iceberg in.txt --against right.py")
    assert code == 2
    assert "limits" in err


def test_json_and_piped_frames_say_when_they_stop_early(run, monkeypatch):
    monkeypatch.setattr(replaying, "MAX_LISTED_FRAMES", 2)
    listed = json.loads(run("replay iceberg in.txt --json --against wrong.py")[1])
    assert (len(listed["frames"]), listed["truncated"], listed["divergence"]["step"]) == (
        2,
        True,
        2,
    )
    assert "--steps 2-" in run("replay iceberg in.txt")[1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--html nowhere/a.html", "no such file or folder"),
        ("--gif .", "folder"),
        ("--html in.txt", "choose another name"),
        ("--against right.py --gif right.py", "choose another name"),
        ("--html a --gif ./a", "the same file"),
        ("--steps 5-2", "--steps takes a range"),
        ("--steps 9-", "ends at step 2"),
    ],
)
def test_bad_options_are_clear_errors_that_write_nothing(run, options, cause):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    code, _, err = run(f"replay iceberg in.txt {options}")
    assert code == 2
    assert cause in err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_an_interrupted_replay_leaves_the_old_file(run, monkeypatch):
    def interrupted(*arguments):
        raise KeyboardInterrupt

    Path("a.html").write_text("old")
    monkeypatch.setattr("gridjudge.render.page.page_data", interrupted)
    assert run("replay iceberg in.txt --html a.html")[0] == 130
    assert Path("a.html").read_text() == "old"


def test_a_hunts_page_has_the_verdict_the_cause_and_the_line(run, without_repairs, small_budgets):
    assert run("shrink iceberg wrong.py in.txt --html a.html --lang ko")[0] == 1
    html = Path("a.html").read_text(encoding="utf-8")
    for part in ("틀렸습니다", "유력한 원인", "27번째 줄", '"expected">', '"actual">0<', "3 5\n"):
        assert part in html


@pytest.mark.unix
def test_in_a_terminal_it_obeys_keys_even_with_piped_input_and_tidies_up():
    import termios

    ours, theirs = os.openpty()
    settings = termios.tcgetattr(theirs)
    command = [sys.executable, "-m", "gridjudge", "replay", "iceberg"]
    variables = os.environ | {"TERM": "xterm", "COLUMNS": "80", "LINES": "24"}

    def wait_for(words):
        seen = b""
        while words not in seen:
            assert select.select([ours], [], [], 30)[0], seen
            seen += os.read(ours, 1 << 16)

    with open("in.txt") as given:
        player = subprocess.Popen(command, stdin=given, stdout=theirs, env=variables)
    try:
        for keys, words in [(b"", b"The start"), (b"\x1b[C", b"Year 1"), (b" ", b"Year 2")]:
            os.write(ours, keys)
            wait_for(words)
        os.write(ours, b"q")
        wait_for(b"\x1b[?1049l")
        assert player.wait(30) == 0
        assert termios.tcgetattr(theirs) == settings
    finally:
        player.kill()
        os.close(ours)
        os.close(theirs)
