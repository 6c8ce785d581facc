"""Several cases in one input: the flag, the format and the JSON keys."""

import pytest

import gridjudge

CASES = "2\n3 3\n0 0 0\n0 1 0\n0 0 0\n3 5\n0 0 0 0 0\n0 4 1 4 0\n0 0 0 0 0\n"


@pytest.mark.parametrize(
    "name", ["solve", "validate", "generate", "run", "judge", "hunt", "shrink", "replay", "export"]
)
def test_the_flag_is_offered(command, name):
    assert "--multi-case" in command(name, "--help").out


def test_answers_are_labelled():
    assert gridjudge.solve("iceberg", CASES, multi_case=True) == "#1 0\n#2 1\n"
    assert gridjudge.solve("balls", "1\n2 1\n1\n2\n", multi_case=True) == "#1 2\n0\n"


def test_json(command):
    line = command(
        "shrink", "iceberg", "wrong.py", "--multi-case", "--json", "--no-hint", stdin=CASES
    ).json
    assert (line["multi_case"], line["wrong_case"]) == (True, None)
    assert "one case" in line["format_mismatch"]
    line = command("replay", "iceberg", "--multi-case", "--case", "2", "--json", stdin=CASES).json
    assert (line["case"], line["cases"]) == (2, 2)
