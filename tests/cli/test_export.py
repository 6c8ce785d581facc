import pytest
import yaml

from gridjudge import problems
from gridjudge.api.catalogue import find_problem

FORMATS = ["oj", "kattis"]


@pytest.mark.parametrize("format_", FORMATS)
def test_an_exported_folder_reads_back_as_the_same_problem(cli, tmp_path, format_):
    assert cli("export", "population", tmp_path, "--format", format_).code == 0
    ours, back = problems.load("population"), find_problem(str(tmp_path))
    tests = {test.input: (test.expected, test.heavy) for test in ours.suite()}
    assert {test.input: (test.expected, test.heavy) for test in back.suite()} == tests
    assert {test.input for test in back.examples()} == {test.input for test in ours.examples()}
    assert (back.seconds, back.megabytes) == (ours.seconds, ours.megabytes)
    test = back.examples()[0]._replace(expected=b"1 2\n3 4\n")
    for output in (b"1 2 \n3 4\n\n", b"1 2 3 4\n", b"1  2\n3 4\n", b"1 2\n3 5\n"):
        assert back.accepts(test, output) == ours.accepts(test, output)


@pytest.mark.parametrize("format_", FORMATS)
def test_programs_get_the_same_verdicts_there(cli, tmp_path, programs, need, format_):
    need("gcc")
    cli("export", "ramps", tmp_path, "--format", format_)
    files = programs("ramps") / "correct.c", programs("ramps") / "ramps-overlap.py"
    ran = cli("judge", tmp_path, *files, "--json")
    assert [line["verdict"] for line in ran.lines] == ["AC", "WA"]


def test_a_package_holds_data_and_statements_only(cli, tmp_path):
    cli("export", "ramps", tmp_path, "--format", "kattis", "--lang", "ko")
    suffixes = {path.suffix for path in tmp_path.rglob("*") if path.is_file()}
    assert suffixes == {".yaml", ".ini", ".tex", ".txt", ".md", ".in", ".ans"}
    assert yaml.safe_load((tmp_path / "problem.yaml").read_text())["limits"] == {"memory": 512}
    assert (tmp_path / "problem.txt").read_text(encoding="utf-8").startswith("# 경사로")


def test_a_folder_that_is_not_empty_is_refused(cli, save):
    kept = save("out/.notes", "precious")
    ran = cli("export", "ramps", kept.parent, "--format", "oj")
    assert ran.code == 2
    assert "not an empty folder" in ran.err
    assert list(kept.parent.iterdir()) == [kept]


def test_only_built_in_problems_are_exported(cli, tmp_path):
    cli("new", tmp_path / "mine")
    ran = cli("export", tmp_path / "mine", tmp_path / "out", "--format", "oj")
    assert ran.code == 2
    assert not (tmp_path / "out").exists()
