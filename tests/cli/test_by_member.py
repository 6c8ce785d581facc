"""`judge FOLDER --by-member`."""

import re

import pytest
from markdown_it import MarkdownIt

from gridjudge import problems

pytestmark = pytest.mark.usefixtures("small_budgets", "short_suites")


@pytest.fixture
def study(tmp_path, save, need):
    need("g++")
    save("study/ann/week1/14499.cpp", problems.load("dice").solution("cpp"))
    for path in "ann/week1/14499_old.py", "ben/week1/14499.py", "ann/week2/2573.py", "2573.py":
        save(f"study/{path}", "print(-1)")
    save("study/ben/week2/2573.swift", "")
    save("study/cho/README.md", "")
    return tmp_path / "study"


def test_the_table_has_verdicts_times_and_who_has_not_submitted(cli, study):
    code, out, _ = cli("judge", study, "--by-member")
    rows = [re.split(r"\s{2,}", line.strip()) for line in out.splitlines()]
    assert code == 1
    assert rows[0] == ["Member", "2573 iceberg", "14499 dice", "Accepted"]
    assert re.fullmatch(r"ann WA AC \d\.\d\d s \(2\) 1/2", " ".join(rows[2]))
    assert rows[3:5] == [["ben", "?", "WA", "0/2"], ["cho", "-", "-", "0/2"]]
    assert "Not submitted\n  2573 iceberg: cho\n  14499 dice: cho\n" in out
    assert f"names no member\n  {study / '2573.py'}: WA" in out
    lines = cli("judge", "iceberg", study, "--by-member", "--json").lines
    assert [line["member"] for line in lines] == [None, "ann"]


@pytest.mark.unix
def test_names_stay_text_in_markdown(cli, tmp_path, save):
    names = ["@everyone", "[aa](ee)|<oo>`*uu*`", "line\nbreak"]
    for name in names:
        save(f"study/{name}/2573.py", "print(-1)")
    out = cli("judge", tmp_path / "study", "--by-member", "--markdown").out
    html = MarkdownIt().enable("table").render(out)
    assert re.findall("<td>(.*)</td>", html)[::3] == [
        "@\u2060everyone",
        "[aa](ee)|&lt;oo&gt;`*uu*`",
        "line\\nbreak",
    ]
    assert cli("judge", tmp_path / "study", "--markdown").code == 2
