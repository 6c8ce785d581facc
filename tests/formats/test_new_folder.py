import re
import shutil
from threading import Event

import pytest

from gridjudge import problems
from gridjudge.errors import InputError
from gridjudge.formats.latex import latex
from gridjudge.formats.new_folder import fill
from gridjudge.model.statement import Statement
from gridjudge.run.cancellation import Cancelled, cancel_on


def test_an_interrupted_export_leaves_nothing_behind(tmp_path):
    def files():
        yield "data/one.in", b"1\n"
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fill(tmp_path / "a" / "b", files())
    assert list(tmp_path.iterdir()) == []


def test_a_cancelled_export_leaves_nothing_behind(tmp_path):
    cancel = Event()

    def files():
        yield "one.in", b"1\n"
        cancel.set()
        yield "two.in", b"2\n"

    with cancel_on(cancel), pytest.raises(Cancelled):
        fill(tmp_path / "a", files())
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("exists", [False, True])
def test_nothing_appears_under_the_name_until_all_is_written(tmp_path, exists):
    folder = tmp_path / "a"
    if exists:
        folder.mkdir()

    def files():
        yield "data/one.in", b"1\n"
        assert (folder.exists(), list(folder.glob("data"))) == (exists, [])
        yield "two.in", b"2\n"

    assert fill(folder, files()) == ["data/one.in", "two.in"]
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["a", "data", "one.in", "two.in"]


def test_a_file_that_appears_meanwhile_is_kept(tmp_path):
    folder = tmp_path / "a"

    def files():
        folder.mkdir()
        (folder / "one.in").write_text("precious")
        yield "one.in", b"1\n"

    with pytest.raises(InputError, match="already exists"):
        fill(folder, files())
    assert [path.read_text() for path in tmp_path.rglob("*.*")] == ["precious"]


def test_an_interruption_between_two_moves_leaves_the_folder_empty(tmp_path, monkeypatch):
    move = shutil.move

    def interrupted(source, target):
        if source.name == "two":
            raise KeyboardInterrupt
        move(source, target)

    (folder := tmp_path / "a").mkdir()
    monkeypatch.setattr(shutil, "move", interrupted)
    with pytest.raises(KeyboardInterrupt):
        fill(folder, [("one/1.in", b""), ("two", b"")])
    assert list(tmp_path.rglob("*")) == [folder]


def test_a_disk_of_its_own_holds_its_draft_itself(tmp_path, monkeypatch):
    def files():
        assert list(tmp_path.iterdir()) == [folder]
        yield "one.in", b"1\n"

    (folder := tmp_path / "a").mkdir()
    monkeypatch.setattr("os.path.ismount", lambda path: path == folder)
    fill(folder, files())
    assert list(folder.iterdir()) == [folder / "one.in"]


@pytest.mark.parametrize("name", problems.names())
def test_every_statement_becomes_latex_that_needs_no_extra_fonts(name):
    text = latex(Statement(problems.load(name), "en").markdown())
    assert text.isascii()
    assert text.startswith("\\problemname{")
    prose = re.sub(r"(?s)\\begin\{verbatim\}.*?\\end\{verbatim\}", "", text)
    assert not any(markdown in prose for markdown in ("`", "**", "## "))


def test_special_characters_stay_text():
    assert latex("- 5% of `#_*`\n- **a** ≤ b\n") == (
        "\\begin{itemize}\n\\item 5\\% of \\texttt{\\#\\_\\char42{}}\n"
        "\\item \\textbf{a} $\\le$ b\n\\end{itemize}\n"
    )
