"""What users have stored. `version_1/` holds files as that version of each format has them."""

import os
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

VERSION_1 = Path(__file__).with_name("version_1")
ICE = b"3 5\n0 0 0 0 0\n0 4 1 4 0\n0 0 0 0 0\n"
ICE_NAME = f"iceberg-{sha256(ICE).hexdigest()[:8]}.txt"


@pytest.fixture
def data():
    return Path(os.environ["GRIDJUDGE_DATA_DIR"])


def note_of(data, problem, program):
    return data / "hunts" / sha256(f"{problem}\0{program.resolve()}".encode()).hexdigest()[:32]


def store(data, note, name, content):
    for path, text in ((data / "counterexamples" / name, content), (note, name.encode())):
        path.parent.mkdir(parents=True)
        path.write_bytes(text)


def test_a_hunt_writes_a_counter_example_and_a_note(command, data, tmp_path):
    command("shrink", "iceberg", "wrong.py", "ice.txt", "--no-hint")
    assert (data / "counterexamples" / ICE_NAME).read_bytes() == ICE
    assert note_of(data, "iceberg", tmp_path / "wrong.py").read_text() == ICE_NAME


@pytest.mark.parametrize(("program", "fixed"), [("wrong.py", False), ("right.py", True)])
def test_a_stored_counter_example_is_tried_first(command, data, tmp_path, program, fixed):
    store(data, note_of(data, "iceberg", tmp_path / program), ICE_NAME, ICE)
    line = command("hunt", "iceberg", program, "--seconds", 0.1, "--no-hint", "--json").json
    assert line["fixed"] is fixed
    assert (data / "counterexamples" / ICE_NAME).read_bytes() == ICE


def test_a_folder_from_new_and_its_history(command, data, tmp_path):
    folder = shutil.copytree(VERSION_1 / "folder", tmp_path / "mine")
    name = "mine-" + sha256(b"1\n-1\n").hexdigest()[:8] + ".txt"
    store(data, note_of(data, folder.resolve(), folder / "rejected.py"), name, b"1\n-1\n")
    assert command("judge", "./mine", "mine/correct.py").code == 0
    line = command("hunt", "./mine", "mine/rejected.py", "--json").json
    assert (line["problem"], line["fixed"]) == ("mine", False)
    assert line["counterexample"] == {"input": "1\n-1\n", "expected": "-1\n", "actual": "0\n"}


def test_settings(command, tmp_path):
    config = Path(os.environ["GRIDJUDGE_CONFIG_DIR"])
    config.mkdir()
    shutil.copy(VERSION_1 / "settings.toml", config)
    line = command("judge", "iceberg", "crashes.py", "--as", "slowpy", "--json").json
    assert (line["language"], line["time_limit"], line["memory_limit"]) == ("patient", 11, 320)
    (tmp_path / "a.spelled").write_text("assert False\n[][0]\n")
    line = command("judge", "iceberg", "a.spelled", "--json").json
    assert (line["language"], line["crash"]["line"]) == ("spelled-out", 2)
    assert command("doctor", "spelled-out", "--json").json["languages"][0]["warm"] is True
    assert "no-such-checkout" in command("solve", 1000).err
