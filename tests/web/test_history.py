"""The submissions, in the page."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

import gridjudge
from gridjudge import Source
from gridjudge.api import submissions

HOSTILE = "<img src=x onerror=alert(1)>{{7*7}}`${1}`.py"


def test_a_submission_is_reopened_and_two_are_compared(new_tab, server):
    for text in "print('<b>no</b>')\n", "print(2)\n":
        gridjudge.judge("iceberg", Source(text, HOSTILE), remember=True)
    (server.folder / "2573_iceberg").mkdir()
    (server.folder / "2573_iceberg/main.py").write_text("print('unsubmitted')\n")
    tab = new_tab()
    expect(tab(".suggestion").first).to_contain_text("Carry onIceberg")

    tab.open("submissions")
    for number in 1, 2:
        tab.page.get_by_label(f"Compare {number}").check()
    tab.page.get_by_text("Compare 1 and 2").click()
    expect(tab(".diff :is(.removed, .added)")).to_have_text(["-print('<b>no</b>')", "+print(2)"])

    tab.page.get_by_text("#1").click()
    expect(tab(".source")).to_contain_text("print('<b>no</b>')")
    expect(tab(".summary")).to_contain_text(HOSTILE)
    expect(tab(".blocks pre").last).to_have_text("<b>no</b>")
    with tab.page.expect_download() as download:
        tab.press("Download")
    assert download.value.path().read_bytes() == submissions.find(1).failure.input
    tab.press("Watch both runs")
    expect(tab("[data-drawn]")).to_contain_text(HOSTILE)
    tab.press("Open in the editor")
    expect(tab.code).to_have_text("print('<b>no</b>')")
    kept = server.folder / "2573_iceberg/main.py.kept-1.txt"
    assert kept.read_text() == "print('unsubmitted')\n"


@pytest.mark.slow
def test_ten_thousand_submissions_come_a_page_at_a_time(new_tab):
    gridjudge.judge("ramps", Source("print(", "main.py"), remember=True)
    with closing(sqlite3.connect(submissions.database_path())) as database, database:
        row = database.execute("SELECT * FROM submissions").fetchone()
        rows = [(n, row[1], "dice", *row[3:]) for n in range(2, 10_001)]
        database.executemany(f"INSERT INTO submissions VALUES ({', '.join('?' * len(row))})", rows)
    tab = new_tab("submissions")
    expect(tab(".row-link").first).to_have_text("10000")
    tab.press("Older")
    expect(tab(".pager")).to_contain_text("31–60 / 10,000")
    tab.page.get_by_label("Problem").select_option("ramps")
    expect(tab(".row-link")).to_have_text(["1"])
    tab.page.get_by_label("Verdict").select_option("AC")
    expect(tab(".empty")).to_be_visible()


@pytest.mark.slow
def test_a_damaged_history_is_reported_and_judging_goes_on(new_tab):
    path = submissions.database_path()
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(b"no database" * 200)
    tab = new_tab()
    for page in "", "submissions", "submissions/1":
        expect(tab.open(page)(".notice")).to_contain_text("is damaged")
    tab.open("problems/ramps").submit("print(-1)")
    expect(tab.result).to_contain_text("is damaged")
    tab.press("Show: An input that it fails")
    expect(tab("[data-hint=input] pre").last).to_have_text("-1")
    assert path.read_bytes() == b"no database" * 200
