from threading import Event

import pytest

from gridjudge import problems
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


@pytest.mark.parametrize("name", problems.names())
def test_every_statement_becomes_latex_that_needs_no_extra_fonts(name):
    text = latex(Statement(problems.load(name), "en").markdown())
    assert text.isascii()
    assert text.startswith("\\problemname{")
    assert not any(markdown in text for markdown in ("`", "**", "## "))


def test_special_characters_stay_text():
    assert latex("- 5% of `#_*`\n- **a** ≤ b\n") == (
        "\\begin{itemize}\n\\item 5\\% of \\texttt{\\#\\_\\char42{}}\n"
        "\\item \\textbf{a} $\\le$ b\n\\end{itemize}\n"
    )
