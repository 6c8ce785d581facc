import os
import shlex

import pytest


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_new_problem_works_as_it_is(cli, tmp_path, language):
    folder = tmp_path / "deep" / "mine"
    assert cli("new", folder, "--lang", language).code == 0
    assert cli("validate", folder, folder / "sample_1.in").code == 0
    assert cli("solve", folder, folder / "sample_1.in").out == (folder / "sample_1.out").read_text()
    assert cli("run", folder, folder / "rejected.py").code == 0


def test_the_command_that_it_suggests_finds_the_smallest_counterexample(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # The name of a built-in problem, which the command must not be taken to mean.
    suggested = shlex.split(
        cli("new", "iceberg").out.rpartition("gridjudge ")[2], posix=os.name == "posix"
    )
    ran = cli(*suggested, "--seed", 1, "--seconds", 60, "--no-hint", "--json")
    assert ran.json["counterexample"] == {"input": "1\n-1\n", "expected": "-1\n", "actual": "0\n"}


def test_it_overwrites_nothing(cli, save):
    mine = save("mine/correct.py", "precious")
    for target in (mine.parent, mine, mine / "below"):
        ran = cli("new", target)
        assert ran.code == 2
        assert str(target) in ran.err
    assert [path.read_text() for path in mine.parent.iterdir()] == ["precious"]
