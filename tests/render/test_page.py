"""The page, and its player mounted in another page, in real Chromium."""

from typing import get_args

import pytest
from playwright.sync_api import expect

from gridjudge import problems
from gridjudge.grid.case import Case
from gridjudge.model.story import Mark
from gridjudge.render.page import page, player_parts, player_script
from gridjudge.render.replay import Replay
from gridjudge.text import verbatim

ICE = "3 5\n0 0 0 0 0\n0 7 3 7 0\n0 0 0 0 0\n"
IN_PLACE = ("old = [row[:] for row in grid]", "old = grid")
SLOPE = "1 4\n1 2 3 4\n"
HOST_PAGE = """<style>h1 { color: rgb(1, 2, 3) }</style>
<h1 id="own">Host</h1><input id="field"><div id="a"></div><div id="b" style="width: 400px"></div>"""
# Counts the animation frames that are asked for, and the size observers that are connected.
COUNT_ACTIVITY = """() => {
  window.activity = { frames: 0, observers: 0 };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => (activity.frames++, request(callback));
  window.nextFrame = () => new Promise((done) => request(() => request(done)));
  window.ResizeObserver = class extends ResizeObserver {
    observe(target) { activity.observers++; super.observe(target); }
    disconnect() { activity.observers--; super.disconnect(); }
  };
}"""
CAPTIONS_AFTER = """async (caption, keys) => {
  const captions = [];
  for (const key of keys) {
    const slider = caption.getRootNode().querySelector("#slider");
    slider.dispatchEvent(new KeyboardEvent("keydown", { key, composed: true }));
    await new Promise(requestAnimationFrame);
    captions.push(caption.textContent);
  }
  return captions;
}"""


def replay_of(name, text, comparison=None):
    problem = problems.load(name)
    return Replay.of(problem, problem.read(text.encode()), comparison, range(10**6))


@pytest.fixture
def mount(tab):
    """Mounts a player in `#a` or `#b` of another page, and returns its handle."""
    tab.set_content(HOST_PAGE)
    tab.add_script_tag(content=player_script())

    def mount_in(element, name, text, comparison=None):
        parts = player_parts(replay_of(name, text, comparison), text.encode(), "en")._asdict()
        return tab.locator(element).evaluate_handle("(at, parts) => mountPlayer(at, parts)", parts)

    return mount_in


def picture(tab):
    tab.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return tab.locator("#right-board canvas").evaluate("(canvas) => canvas.toDataURL()")


def point_at_centre(tab):
    box = tab.locator("#right-board canvas").bounding_box()
    tab.mouse.move(box["x"] + box["width"] / 2 + 11, box["y"] + box["height"] / 2 + 11)


def test_keys_buttons_and_slider_step_both_ways(visit):
    tab = visit("iceberg", ICE)
    start = picture(tab)
    tab.keyboard.press("ArrowRight")
    expect(tab.locator("#caption")).to_contain_text("Year 1")
    assert picture(tab) != start
    tab.click("#next")
    expect(tab.locator("#caption")).to_have_text("Year 2: 2 pieces, so the answer is 2.")
    tab.locator("#slider").fill("0")
    assert picture(tab) == start


def test_playing_runs_to_the_end_and_stops(visit):
    tab = visit("iceberg", ICE)
    tab.select_option("#speed", "16")
    tab.click("#play")
    expect(tab.locator("#step")).to_have_text("2")
    expect(tab.locator("#play")).to_have_attribute("aria-pressed", "false")


def test_hovering_shows_a_cells_value_and_history(visit):
    tab = visit("iceberg", ICE)
    point_at_centre(tab)
    expect(tab.locator("#tooltip")).to_contain_text("Row 2, column 3")
    expect(tab.locator("#tooltip .history > *")).to_have_text(["0: 3", "1: 1", "2: 0"])


def test_zooming_and_dragging_bring_other_cells_under_the_pointer(visit):
    text = problems.load("population").generate(1, size=(49, 49)).decode()
    tab = visit("population", text)
    tab.keyboard.type("++++")
    point_at_centre(tab)
    expect(tab.locator("#tooltip")).to_contain_text("Row 25, column 25")
    tab.mouse.down()
    tab.mouse.move(100, 200)
    tab.mouse.up()
    point_at_centre(tab)
    expect(tab.locator("#tooltip")).to_be_visible()
    expect(tab.locator("#tooltip")).not_to_contain_text("column 25")


def test_the_theme_follows_the_system_and_the_button(visit):
    tab = visit("iceberg", ICE)
    light = picture(tab)
    tab.emulate_media(color_scheme="dark")
    expect(tab.locator("html")).to_have_attribute("data-theme", "dark")
    assert picture(tab) != light
    tab.click("#theme")
    assert picture(tab) == light


def test_it_opens_at_the_divergence_and_fits_a_phone(visit, against):
    tab = visit("iceberg", ICE, against("iceberg", ICE, "melting.py", IN_PLACE), "ko")
    expect(tab.locator("#step")).to_have_text("2")
    expect(tab.locator("#wrong-count")).to_have_text("× 1")
    expect(tab.locator("#source mark")).to_contain_text("grid[r][c] -= sum(")
    tab.press("#slider", "Home")
    expect(tab.locator("#wrong-count")).to_have_text("")
    tab.get_by_text("처음 달라진 곳").click()
    expect(tab.locator("#step")).to_have_text("2")
    tab.set_viewport_size({"width": 360, "height": 700})
    assert tab.evaluate("document.documentElement.scrollWidth") == 360
    assert tab.locator("#your-board canvas").bounding_box()["width"] > 300


def test_a_window_with_no_room_is_no_error(visit):
    tab = visit("iceberg", ICE)
    size, before = tab.viewport_size, picture(tab)
    tab.set_viewport_size({"width": 1, "height": 1})
    picture(tab)
    tab.set_viewport_size(size)
    assert picture(tab) == before


def test_markup_in_a_name_a_source_line_or_an_output_stays_text(visit, against):
    markup = "</script><img src=x onerror=alert(1)><!-- $title"
    name = "<img src=x onerror=alert(1)>\"'.py"
    comment = "for dr, dc in SIDES)\n", f"for dr, dc in SIDES)  # {markup}\n"
    output = "print(year if pieces() else 0)", f"print({markup!r})"
    found = against("iceberg", ICE, "melting.py", IN_PLACE, comment, output, name=name)
    tab = visit("iceberg", ICE, found, verdict=[verbatim(markup)])
    for part in ("#source mark", "#actual", "#verdict"):
        expect(tab.locator(part)).to_contain_text(markup)
    expect(tab.locator("#your-board figcaption")).to_contain_text(name)
    expect(tab.locator("img")).to_have_count(0)


def test_every_kind_of_mark_in_the_catalogue_is_drawn_without_an_error(visit):
    seen = set()
    for problem in problems.catalogue():
        example = problem.examples()[0].input
        frames = list(problem.frames(problem.read(example)))
        kinds = {type(mark) for frame in (*frames[:2], frames[-1]) for mark in frame.marks}
        if kinds <= seen:
            continue
        seen |= kinds
        tab = visit(problem.name, example.decode())
        assert tab.locator("#caption").evaluate(CAPTIONS_AFTER, ["ArrowRight", "End"]) == [
            frame.caption.en for frame in (frames[min(1, len(frames) - 1)], frames[-1])
        ]
    assert seen == set(get_args(Mark))


@pytest.mark.slow
def test_the_longest_slope_fits_and_says_what_it_left_out(visit, tmp_path):
    problem = problems.load("balls")
    tab = visit("balls", problem.generate(1, "snake", (500, 500)).decode())
    assert (tmp_path / "balls.html").stat().st_size <= 5_000_000
    expect(tab.locator("#omission")).to_contain_text("the multiples of")
    tab.press("#slider", "End")
    expect(tab.locator("#caption")).to_contain_text("all at rest")


def test_a_page_that_is_too_large_leaves_steps_out_until_it_fits(monkeypatch):
    monkeypatch.setattr("gridjudge.render.page._MAX_DATA_BYTES", 12_000)
    case = Case.of([list(range(900))])
    html = page(Replay.of(problems.load("balls"), case, None, range(10**6)), b"", "en").decode()
    assert "the multiples of" in html
    assert max(map(len, html.splitlines())) < 12_100


def test_a_front_ends_hint_follows_the_note_on_steps_left_out():
    replay = replay_of("balls", f"1 40\n{' '.join(map(str, range(40)))}\n").thinned(4)
    html = page(replay, b"", "en", omission_hint=verbatim("Ask for <more>.")).decode()
    assert "multiples of 4 are shown. Ask for &lt;more&gt;." in html


def test_two_players_in_one_page_are_independent(tab, mount):
    mount("#a", "iceberg", ICE)
    mount("#b", "balls", SLOPE)
    expect(tab.locator("[data-drawn]")).to_have_count(2)
    tab.click("#a #next")
    expect(tab.locator("#step")).to_have_text(["1", "0"])
    tab.click("#b canvas")
    tab.keyboard.press("End")
    tab.keyboard.press("t")
    expect(tab.locator("#step")).to_have_text(["1", "3"])
    expect(tab.locator("#a #caption")).to_contain_text("Year 1")
    expect(tab.locator("#b #caption")).to_contain_text("all at rest")
    expect(tab.locator("#a .player")).to_have_attribute("data-theme", "light")
    expect(tab.locator("#b .player")).to_have_attribute("data-theme", "dark")


def test_a_player_and_the_page_around_it_leave_each_other_alone(tab, mount):
    mount("#b", "iceberg", ICE).evaluate("(player) => player.ready")
    tab.locator("#field").press_sequentially("t 0")
    tab.keyboard.press("End")
    expect(tab.locator("#field")).to_have_value("t 0")
    expect(tab.locator("#step")).to_have_text("0")
    expect(tab.locator("#own")).to_have_css("font-size", "32px")
    expect(tab.locator("#b h1")).not_to_have_css("color", "rgb(1, 2, 3)")
    assert tab.evaluate("[typeof Player, typeof unpack]") == ["undefined", "undefined"]
    assert tab.evaluate("document.documentElement.attributes.length") == 0
    # The layout follows the width of the element, not of the window.
    assert tab.locator("#right-board").bounding_box()["width"] > 300


def test_a_player_mounted_while_hidden_fits_the_grid_once_shown(tab, mount, against):
    comparison = against("iceberg", ICE, "melting.py", IN_PLACE)
    tab.locator("#a").evaluate("(element) => (element.hidden = true)")
    mount("#a", "iceberg", ICE, comparison).evaluate("(player) => player.ready")
    tab.locator("#a").evaluate("(element) => (element.hidden = false)")
    opened = picture(tab)
    tab.click("#fit")
    assert picture(tab) == opened


def listeners_on_window(tab):
    session = tab.context.new_cdp_session(tab)
    window = session.send("Runtime.evaluate", {"expression": "window"})["result"]["objectId"]
    return len(session.send("DOMDebugger.getEventListeners", {"objectId": window})["listeners"])


def test_a_removed_player_is_silent(tab, mount):
    tab.evaluate(COUNT_ACTIVITY)
    listeners = listeners_on_window(tab)
    player = mount("#a", "balls", f"1 400\n{' '.join(map(str, range(400)))}\n")
    player.evaluate("(player) => player.ready")
    root = tab.locator(".player").element_handle()
    root.evaluate("(root) => root.querySelector('#play').click()")
    expect(tab.locator("#step")).not_to_have_text("0")
    assert listeners_on_window(tab) > listeners

    frames = player.evaluate("(player) => (player.remove(), activity.frames)")
    markup = root.evaluate("(root) => root.outerHTML")
    root.evaluate("(root) => root.querySelector('#last').click()")
    root.evaluate(
        "(root) => root.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft' }))"
    )
    tab.emulate_media(color_scheme="dark")
    tab.evaluate("nextFrame()")
    assert root.evaluate("(root) => root.outerHTML") == markup
    assert tab.evaluate("activity") == {"frames": frames, "observers": 0}
    assert listeners_on_window(tab) == listeners
    assert tab.inner_html("#a") == ""


def test_a_player_removed_before_it_is_ready_never_starts(tab, mount):
    tab.evaluate(COUNT_ACTIVITY)
    parts = player_parts(replay_of("iceberg", ICE), b"", "en")._asdict()
    at_once = "(at, parts) => { const p = mountPlayer(at, parts); p.remove(); return p.ready; }"
    tab.locator("#a").evaluate(at_once, parts)
    assert tab.evaluate("activity") == {"frames": 0, "observers": 0}
    mount("#a", "balls", SLOPE)
    expect(tab.locator("#last-step")).to_have_text("3")
