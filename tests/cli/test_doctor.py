import json

import pytest

from gridjudge.cli import main
from gridjudge.run import all_languages
from gridjudge.settings import settings_path


def states(capsys):
    report = json.loads(capsys.readouterr().out)
    return {row["name"]: (row["state"], row["warm"]) for row in report["languages"]}


@pytest.mark.linux
@pytest.mark.slow
def test_every_installed_language_passes_its_self_test(need, capsys):
    need("gcc", "g++", "pypy3", "javac", "node", "go", "rustc")
    warm = ["c", "cpp", "python", "pypy", "java", "javascript", "rust"]
    assert main(["doctor", "--json", "go", *warm]) == 0
    assert states(capsys) == dict.fromkeys(warm, ("works", True)) | {"go": ("works", False)}


def test_a_missing_language_gets_its_install_command_and_fails_only_by_name(monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert main(["doctor"]) == 0
    assert f"C++:  {all_languages()['cpp'].install}" in capsys.readouterr().out
    assert main(["doctor", "c++", "--lang", "ko"]) == 3
    assert "설치 안 됨" in capsys.readouterr().out


def test_a_language_that_answers_wrongly_is_broken(capsys):
    settings_path().parent.mkdir()
    settings_path().write_text('languages.python.self_test = "print(41)"')
    assert main(["doctor", "python", "--json"]) == 3
    assert states(capsys) == {"python": ("broken", False)}
