"""Reading a problem, running a program, submitting it, and being told why it fails."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gridjudge import problems
from gridjudge.api import submissions
from tests.problems.folders import solution

SNAKE = (Path(__file__).parents[2] / "examples" / "snake.py").read_text("utf-8")


def test_the_catalogue_is_searched_and_filtered(new_tab):
    tab = new_tab()
    titles = tab(".problems .row-link")
    expect(titles).to_have_text([problem.title.en for problem in problems.catalogue()])
    expect(tab(".suggestion strong")).to_have_text(["Safe areas"])
    expect(tab("tr").filter(has_text="Snake")).to_contain_text(
        re.compile("Samsung.*Gold IV.*queue")
    )
    tab.page.keyboard.press("/")
    for query, found in (
        ("빙산", ["Iceberg"]),
        ("319", ["Snake"]),
        ("<zz>", []),
        ("tomato BFS", ["Tomatoes"]),
    ):
        tab.page.keyboard.press("Control+a")
        tab.page.keyboard.insert_text(query)
        expect(titles).to_have_text(found)
    tab("[type=search]").fill("")
    tab.page.get_by_label("Tier").select_option("Gold V")
    gold = [problem for problem in problems.catalogue() if problem.tier.en == "Gold V"]
    expect(titles).to_have_text([problem.title.en for problem in gold])
    tab.page.get_by_label("Samsung workbook").check()
    expect(titles).to_have_text([problem.title.en for problem in gold if problem.in_workbook])
    expect(titles.filter(has_text="Tomatoes")).to_have_count(0)
    tab.page.get_by_label("Techniques").select_option("memoisation")
    expect(tab(".problems")).to_contain_text("No problem matches")


def test_examples_play_beside_the_editor_and_viewing_writes_nothing(new_tab, server):
    tab = new_tab("problems/iceberg")
    expect(tab(".panel.statement")).to_contain_text("3 ≤ N ≤ 300")
    expect(tab(".example [data-drawn]")).to_have_count(2)
    tab(".example #last").first.click()
    expect(tab(".example #step").first).to_have_text("2")
    assert tab(".panel.statement").bounding_box()["x"] < tab.code.bounding_box()["x"]
    expect(tab.code).to_contain_text("def main():")
    expect(tab(".editing .cm-line span").first).to_have_text("import")  # It is highlighted.
    assert list(server.folder.iterdir()) == []
    tab(".example canvas[tabindex]").first.hover()
    tab.page.mouse.wheel(0, -9000)  # The wheel scrolls the statement, and does not zoom.
    expect(tab(".heading")).to_be_in_viewport()

    tab.write("if True:")
    tab.page.keyboard.press("Enter")
    tab.page.keyboard.type("pass")
    tab.until_saved()
    assert (server.folder / "2573_iceberg/main.py").read_text() == "if True:\n    pass"


def test_examples_and_own_inputs_run_with_their_debugging_output(new_tab, server, correct):
    tab = new_tab("problems/iceberg")
    output = tab(".console-output")
    tab.press("+ Input")
    tab.write("3 3\n0 0 0\n0 11 0\n0 0 0\n", ".console")
    tab.run("import sys; print('<img src=x> seen', file=sys.stderr)\n" + correct("iceberg"))
    expect(output).to_contain_text("row 2, column 2 is 11")
    expect(tab(".case[data-result=right]")).to_have_count(2)

    tab.write("3 5\n0 0 0 0 0\n0 5 1 5 0\n0 0 0 0 0\n", ".console")
    tab.page.keyboard.press("Control+Enter")
    expect(output.locator("pre")).to_have_text(["1", "1", "<img src=x> seen"])
    tab.append("\n# later")
    expect(output).to_contain_text("From before your latest change")
    tab.press("Watch both runs")
    expect(tab(".panel.replay #last-step")).to_have_text("1")
    assert submissions.standings() == {}

    tab.open("problems/iceberg").press("My input 1")
    expect(tab(".console .cm-content")).to_contain_text("0 5 1 5 0")
    tab.press("Delete")
    assert (server.folder / "2573_iceberg/input-1.txt").exists()
    tab.press("Delete", ".dialog")
    expect(tab(".case")).to_have_count(2)
    assert not (server.folder / "2573_iceberg/input-1.txt").exists()


def test_hints_open_one_at_a_time_until_the_problem_is_solved(new_tab, server):
    tab = new_tab("problems/snake")
    tab.submit(SNAKE)
    expect(tab(".verdict-card")).to_contain_text(
        re.compile(r"Wrong answer.* s / 5 s.* MB / 288 MB")
    )
    tab.append("# The editor works during the hunt.\n")
    tab.until_saved()
    expect(tab(".working")).to_be_hidden()
    while tab.result.get_by_text("Look for longer").count():  # A busy machine may need it.
        tab.press("Look for longer")
        expect(tab(".working")).to_be_visible()
        expect(tab(".working")).to_be_hidden()
    expect(tab(".hint-body:visible")).to_have_count(0)
    expect(tab(".hint button:enabled")).to_have_count(1)

    tab.press("Show: An input that it fails")
    expect(tab("[data-hint=input] pre")).to_have_text([re.compile("^2\n3\n"), "4", "5"])
    shown = tab("[data-hint=input] pre").first.inner_text()
    assert submissions.find(1).failure == (f"{shown}\n".encode(), b"4\n", b"5\n")
    tab.press("Watch both runs", ".hints")
    expect(tab(".hints #your-board")).to_be_visible()
    expect(tab(".hints #wrong-count")).to_have_text("× 1")
    tab.press("Add to my inputs")
    expect(tab(".case[aria-pressed=true]")).to_have_text("My input 1")

    tab.press("Show: When it fails")
    expect(tab.result).to_contain_text("It fails only when the snake")
    expect(tab.result).not_to_contain_text(re.compile(r"line \d"))
    expect(tab.marked).to_have_count(0)
    tab.press("Show: Where it goes wrong")
    expect(tab.marked.first).to_have_text("    if board[r][c] != 2:")
    expect(tab(".diff")).to_have_count(0)
    expect(tab("[data-hint=solution] button")).to_be_disabled()
    tab.press("Show: The repair")
    removed, added = (tab(f".diff .{kind}").text_content()[1:] for kind in ("removed", "added"))
    tab.press("Show: A solution")
    expect(tab(".solution")).to_have_text(solution("snake", "py").text)
    tab.page.get_by_label("The solution's language").select_option("cpp")
    expect(tab(".solution")).to_have_text(solution("snake", "cpp").text)

    tab.write("# One line more.\n" + SNAKE)
    expect(tab(".line-message").first).to_contain_text("This was line 18.")
    tab.submit(SNAKE.replace(removed, added))
    expect(tab(".verdict-card")).to_contain_text("Accepted")
    expect(tab.marked).to_have_count(0)
    expect(tab(".heading .status")).to_have_attribute("aria-label", "Solved")
    tab.press("Compare with our solution")
    expect(tab.result).to_contain_text("Keep the body in a queue")
    tab.open().page.get_by_label("Status").select_option("solved")
    expect(tab(".problems .row-link")).to_have_text(["Snake"])
    expect(tab("h1")).to_contain_text("1 of")


def test_a_cancelled_explanation_keeps_the_verdict_and_can_be_taken_up(new_tab):
    tab = new_tab("problems/ramps")
    tab.submit("import time\ntime.sleep(0.4)\nprint(-1)\n")
    expect(tab(".hints")).to_be_visible()
    tab.press("Cancel", ".working")
    expect(tab.result).to_contain_text("the hints may be incomplete")
    tab.press("Look for longer")
    expect(tab(".working")).to_be_visible()
    expect(tab(".verdict-card")).to_contain_text("Wrong answer")
    assert submissions.standings()["ramps"].submissions == 1


CPP = "#include <vector>\nint main() {\n    %s\n}\n"
JAVA = "public class Main {\n    public static void main(String[] a) {\n        %s\n    }\n}\n"


@pytest.mark.parametrize(
    ("language", "file", "tool", "form", "unknown", "crashing"),
    [
        ("cpp", "main.cpp", "g++", CPP, "nothing();", "return std::vector<int>().at(1);"),
        pytest.param(
            "java", "Main.java", "javac", JAVA, "nothing();", "a[5] = null;", marks=pytest.mark.slow
        ),
    ],
    ids=["cpp", "java"],
)
def test_compile_errors_and_crashes_mark_their_lines(
    new_tab, need, language, file, tool, form, unknown, crashing
):
    need(tool)
    tab = new_tab("problems/ramps")
    tab.choose_language(language, file)
    tab.submit(form % unknown)
    expect(tab(".verdict-card")).to_have_text("Compile error")
    expect(tab.marked).to_have_text(unknown)
    tab.run(form % crashing)
    expect(tab(".console-output")).to_contain_text("Runtime error")
    expect(tab.marked).to_have_text(crashing)
    tab.page.reload()
    expect(tab.code).to_contain_text(crashing)


@pytest.mark.slow
def test_two_tabs_judge_at_once_and_each_is_cancelled_alone(new_tab, need):
    need("g++")
    slow, quick = new_tab("problems/dice"), new_tab("problems/dice")
    quick.choose_language("cpp", "main.cpp")
    slow.submit("import time\ntime.sleep(3)\n" + solution("dice", "py").text)
    expect(slow(".working")).to_contain_text("Judging")
    quick.submit(solution("dice", "cpp").text)
    expect(quick(".verdict-card")).to_contain_text("Accepted")
    slow.page.reload()
    expect(slow(".working")).to_contain_text("Judging")
    slow.press("Cancel", ".working")
    expect(slow.result).to_contain_text("Nothing was recorded")
    expect(quick(".verdict-card")).to_contain_text("Accepted")
    assert [entry.language for entry in submissions.listed("", "", 0, 9)[0]] == ["cpp"]


@pytest.fixture
def absent_compiler():
    from gridjudge.settings import settings_path

    settings_path().parent.mkdir()
    settings_path().write_text('[languages.c]\nbuild = ["no-such-cc"]\ninstall = "get <it>"\n')


def test_a_missing_compiler_says_what_to_install(absent_compiler, new_tab):
    tab = new_tab("problems/ramps")
    expect(tab(".toolbar option[value=c]")).to_have_text("C (not installed)")
    tab.choose_language("c", "main.c")
    expect(tab(".editing .notice")).to_contain_text("To install it: get <it>")
    tab.press("Submit")
    expect(tab.result).to_contain_text("C needs no-such-cc")
    assert submissions.standings() == {}


def test_the_language_and_the_theme_are_chosen_and_remembered(new_tab):
    tab = new_tab("problems/iceberg")
    tab.page.emulate_media(color_scheme="dark")
    expect(tab("html")).to_have_attribute("data-theme", "dark")
    expect(tab(".example .player").first).to_have_attribute("data-theme", "dark")
    tab.press("Light or dark")
    expect(tab(".example .player").first).to_have_attribute("data-theme", "light")
    tab.press("한국어")
    expect(tab(".heading h1")).to_have_text("빙산")
    expect(tab("html")).to_have_attribute("lang", "ko")
    expect(tab("html")).to_have_attribute("data-theme", "light")
    expect(tab(".example #caption").first).to_contain_text(re.compile("[가-힣]"))
    expect(tab.open()("h1")).to_contain_text("해결")


@pytest.mark.slow
def test_half_a_screen_is_enough_and_so_is_the_keyboard(new_tab):
    tab = new_tab()
    tab.page.set_viewport_size({"width": 640, "height": 700})
    keys = tab.page.keyboard

    def tab_to(selector):
        for _ in range(80):
            keys.press("Tab")
            if tab(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab never reaches {selector}")

    def fits():
        return tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    assert fits()
    tab_to(".row-link")
    keys.press("Enter")
    expect(tab(".example [data-drawn]").first).to_be_visible()
    expect(tab.code).to_be_hidden()
    tab_to(".tab.code")
    keys.press("Enter")
    expect(tab.code).to_be_visible()
    tab_to(".cm-content")
    keys.press("Control+a")
    keys.type("print(-1)")
    keys.press("Escape")
    tab_to(".case")
    assert fits()
    keys.press("Control+Shift+Enter")
    expect(tab("[data-hint=input] button")).to_be_enabled()
    tab_to("[data-hint=input] button")
    keys.press("Enter")
    expect(tab("[data-hint=input] pre").last).to_have_text("-1")
    expect(tab("[data-hint=input] h3")).to_be_focused()
    assert fits()
