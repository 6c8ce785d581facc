"""The public calls, as docs/library.md describes them."""

import dataclasses
import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import gridjudge
from gridjudge import InputError, Source, ToolError
from gridjudge.cli import main

WRONG = Path(__file__).parents[1] / "problems" / "iceberg" / "programs" / "melt-in-place.py"
ICE = "3 5\n0 0 0 0 0\n0 4 1 4 0\n0 0 0 0 0\n"

pytestmark = pytest.mark.usefixtures("without_repairs", "small_budgets")


def stored_files():
    return [path for path in Path(os.environ["GRIDJUDGE_DATA_DIR"]).rglob("*") if path.is_file()]


def test_a_hunt_from_text_prints_nothing_and_stores_nothing(capfd):
    report = gridjudge.hunt("iceberg", Source(WRONG.read_text(), "mine.py"), seed=5)
    assert (report.verdict, report.program, report.mistake.id) == ("WA", "mine.py", "melt-in-place")
    assert dataclasses.astuple(report.counterexample) == (ICE, "1\n", "0\n")
    assert (report.saved, stored_files(), *capfd.readouterr()) == (None, [], "", "")


def test_history_is_kept_and_used_only_when_asked_for():
    first = gridjudge.hunt(2573, WRONG, no_hint=True, remember=True)
    assert first.saved.read_text() == first.counterexample.input
    assert gridjudge.hunt(2573, WRONG, no_hint=True).fixed is None
    assert gridjudge.hunt(2573, WRONG, no_hint=True, remember=True).fixed is False


@pytest.mark.parametrize(
    ("text", "lang"), [("input()\n[][0]", "en"), ("def f(:", "en"), (WRONG.read_text(), "ko")]
)
def test_to_json_is_what_the_command_prints(capsys, tmp_path, text, lang):
    (path := tmp_path / "a.py").write_text(text)
    calls = {
        "judge": gridjudge.judge("iceberg", path, time_limit=3),
        "hunt --seed 5 --explain-seconds 600": gridjudge.hunt(
            "iceberg", path, time_limit=3, seed=5, remember=True, explain_seconds=600
        ),
    }
    for words, report in calls.items():
        main([*words.split(), "iceberg", str(path), "--time-limit=3", "--json", "--lang", lang])
        printed, line = json.loads(capsys.readouterr().out), report.to_json(lang)
        assert (
            line | {key: printed[key] for key in line.keys() & {"seconds", "megabytes"}} == printed
        )


def test_a_report_is_an_immutable_value():
    report = gridjudge.shrink("빙산", WRONG, ICE)
    with pytest.raises(dataclasses.FrozenInstanceError):
        report.verdict = "AC"
    copy = pickle.loads(pickle.dumps(report))
    assert (copy, hash(copy)) == (report, hash(report))


@pytest.mark.linux
def test_a_program_is_what_its_file_held_when_the_call_began(tmp_path, need):
    need("gcc")
    (path := tmp_path / "a.c").write_text("int main(void) {\n\n  return *(volatile int *)0; }")

    def edit(event):
        if event.stage != "building":
            path.write_text("\n" * 40 + "int main(void) { return *(volatile int *)0; }")

    assert gridjudge.judge("iceberg", path, on_event=edit).crash.line == 3


def test_java_text_may_have_any_class_name(need):
    need("javac")
    text = 'public class 풀이 { public static void main(String[] a) { System.out.println("1"); } }'
    assert gridjudge.shrink("iceberg", Source(text, "Main.java"), ICE).verdict == "AC"


def test_a_compile_error_is_a_report():
    report = gridjudge.judge("iceberg", Source("def f(:", "폴더/a.py"))
    assert (report.verdict, report.counterexample) == ("CE", None)
    assert "폴더/a.py" in report.compiler_output


def test_events_follow_the_stages():
    events = []
    gridjudge.hunt("iceberg", WRONG, seed=5, on_event=events.append)
    stages = list(dict.fromkeys(event.stage for event in events))
    assert stages == ["building", "searching", "shrinking", "explaining"]
    sizes = [str(event.size) for event in events if event.size]
    assert (sizes[0], sizes[-1]) == ("3×7", "3×5")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: gridjudge.judge("icebreg", WRONG), "Did you mean iceberg"),
        (lambda: gridjudge.judge("iceberg", "missing.py"), "no such file"),
        (lambda: gridjudge.judge("iceberg", "print(1)\nprint(2)"), "Source"),
        (lambda: gridjudge.judge("iceberg", Source("print(1)", "a")), "extension"),
        (lambda: gridjudge.judge("iceberg", Source("a.py", "print(1)\n")), "extension"),
        (lambda: gridjudge.judge("iceberg", Source(b"print(1)", "a.py")), "Source"),
        (lambda: gridjudge.judge("iceberg", Source("", "a.exe")), "by its path"),
        (lambda: gridjudge.judge("iceberg", WRONG, language="cobol"), "unknown language"),
        (lambda: gridjudge.judge("iceberg", WRONG, time_limit=0), "time_limit takes"),
        (lambda: gridjudge.judge("iceberg", WRONG, jobs=1.5), "jobs takes a whole number"),
        (lambda: gridjudge.hunt("iceberg", WRONG, seconds=float("nan")), "seconds takes"),
        (lambda: gridjudge.hunt("iceberg", WRONG, seed="1"), "seed takes"),
        (lambda: gridjudge.shrink("iceberg", WRONG, ICE.replace("4", "40")), "limits"),
        (lambda: gridjudge.generate("iceberg", size=(2, 2)), "no grid of 2x2"),
        (lambda: gridjudge.generate("iceberg", size="5x5"), "size takes"),
        (lambda: gridjudge.generate("iceberg", shape="cube"), "No shape"),
        (lambda: gridjudge.validate("iceberg", "3 3\n0 0"), "row"),
    ],
)
def test_bad_input_is_an_exception_that_names_no_flag(call, cause):
    with pytest.raises(InputError, match=cause) as caught:
        call()
    assert "--" not in str(caught.value)


def test_a_missing_compiler_is_an_exception(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(ToolError, match="needs java"):
        gridjudge.judge("iceberg", Source("class Main {}", "Main.java"))


def test_generate_and_validate():
    text = gridjudge.generate("iceberg", seed=1, shape="ring", size=(6, 9))
    assert text == gridjudge.generate(2573, seed=1, shape="ring", size=[6, 9])
    assert text.startswith("6 9\n")
    assert gridjudge.validate("iceberg", text) == []
    [broken] = gridjudge.validate("iceberg", ICE.replace("1", "11"))
    assert "row 2, column 3 is 11" in broken
    assert "2행 3열" in gridjudge.validate("iceberg", ICE.replace("1", "11"), lang="ko")[0]


def test_a_folder_is_a_problem(tmp_path, capsys):
    main(["new", str(tmp_path)])
    assert (
        gridjudge.hunt(tmp_path, tmp_path / "rejected.py", no_hint=True).counterexample.input
        == "1\n-1\n"
    )
    assert gridjudge.validate(tmp_path, gridjudge.generate(tmp_path, seed=3)) == []


def test_importing_the_package_loads_none_of_the_engine_and_every_name_is_there():
    script = (
        "import sys, gridjudge; print(*(m for m in sys.modules if m.startswith('gridjudge.')));"
        "from gridjudge import *; print(callable(gridjudge.judge) and callable(gridjudge.hunt))"
    )
    loaded, ok = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert sorted(loaded.split()) == ["gridjudge.backend", "gridjudge.errors", "gridjudge.text"]
    assert ok == "True"
