"""The page under a thumb, a wheel and a keyboard, with the browser's own input events."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from gridjudge import problems
from gridjudge.text import verbatim

ICE = "3 5\n0 0 0 0 0\n0 7 3 7 0\n0 0 0 0 0\n"
IN_PLACE = ("old = [row[:] for row in grid]", "old = grid")
# After each of 30 steps, the last cell holds one more ball.
SLOPE = f"1 31\n{' '.join(map(str, range(31, 0, -1)))}\n"
SCREENS = [(360, 640), (390, 720), (640, 360), (915, 412), (1280, 720)]
LAYOUT_FAULTS = """(viewer) => {
  viewer.scrollIntoView();
  const faults = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
  const shown = (selector) => [...viewer.getRootNode().querySelectorAll(selector)]
    .map((part) => [part.id || part.tagName, part.getBoundingClientRect()])
    .filter(([, box]) => box.width);
  const parts = shown("#caption, .pane, #figures table, #figures svg, #output, #slider, .controls");
  const { left, right } = viewer.getBoundingClientRect();
  for (const [name, a] of parts) {
    const isOut = a.top < 0 || a.bottom > innerHeight || a.left < left || a.right > right;
    if (isOut) faults.push(`${name} is out`);
    const meets = ([, b]) => a !== b && a.left + 1 < b.right && b.left + 1 < a.right
      && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
    if (parts.some(meets)) faults.push(`${name} overlaps`);
  }
  for (const [selector, least] of [["button, select, input", 44], [".pane", 100]]) {
    const small = shown(selector).filter(([, box]) => Math.min(box.width, box.height) < least);
    faults.push(...small.map(([name]) => `${name} is small`));
  }
  return faults;
}"""
# Within the page, since a round trip for each key would take most of the time.
FAULTS_AT_STEPS = """async (viewer) => {
  const faults = [], slider = viewer.getRootNode().querySelector("#slider");
  for (const key of ["Home", "ArrowRight", "End"]) {
    slider.dispatchEvent(new KeyboardEvent("keydown", { key, composed: true }));
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    faults.push(...(LAYOUT_FAULTS)(viewer).map((fault) => `${key}: ${fault}`));
  }
  return slider.value === slider.max ? faults : ["the keys did not move it"];
}""".replace("LAYOUT_FAULTS", LAYOUT_FAULTS)
FOCUSED = """(root) => {
  const part = root.getRootNode().activeElement, box = part.getBoundingClientRect();
  const isSeen = box.bottom > 0 && box.top < innerHeight
    && getComputedStyle(part).outlineStyle !== "none";
  return isSeen && (part.id || part.closest("figure").id);
}"""


def settle(tab):
    tab.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def resize(tab, width, height):
    tab.set_viewport_size({"width": width, "height": height})
    settle(tab)


def place(tab, across=0.5, down=0.5, board="right"):
    """A place in the window, as shares of a board's size from the middle of its grid."""
    box = tab.locator(f"#{board}-board canvas").bounding_box()
    return box["x"] + box["width"] * across + 11, box["y"] + box["height"] * down + 11


def touch(tab, *moments):
    """Each moment is the places of all fingers. They are lifted after the last."""
    session = tab.context.new_cdp_session(tab)
    for at, fingers in enumerate([*moments, []]):
        kind = "touchEnd" if not fingers else "touchMove" if at else "touchStart"
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        settle(tab)


def swipe(tab, x, y, down):
    touch(tab, *([(x, y + down * part / 6)] for part in range(7)))


def cell_at(tab, x, y):
    tab.mouse.move(0, 0)
    tab.mouse.move(x, y)
    settle(tab)
    expect(tab.locator("#tooltip")).to_be_visible()
    return tab.locator("#tooltip h3").first.text_content()


def drawn(tab):
    settle(tab)
    return tab.locator("#right-board canvas").evaluate("(canvas) => canvas.toDataURL()")


def generated(name, rows, columns):
    return problems.load(name).generate(1, size=(rows, columns)).decode()


def layout_faults(tab):
    faults = []
    for width, height in SCREENS:
        tab.set_viewport_size({"width": width, "height": height})
        faults += [(width, height, f) for f in tab.eval_on_selector("#viewer", FAULTS_AT_STEPS)]
    return faults


@pytest.mark.slow
@pytest.mark.parametrize("name", problems.names())
def test_board_caption_and_controls_are_in_view_together(visit, name):
    problem = problems.load(name)
    for text, language in (problem.examples()[-1].input, "en"), (problem.generate(1), "ko"):
        assert layout_faults(visit(name, text.decode(), language=language)) == []


@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.slow), "ko"])
@pytest.mark.parametrize("name", ["dice", "gears", "tornado"])
def test_so_are_two_boards_and_a_figure_under_a_verdict(visit, against, name, language):
    problem = problems.load(name)
    text = problem.examples()[0].input.decode()
    program = problem.solution("py") + "print(1)\n"
    found = against(name, text, program, name=f"{'long_name_' * 9}.py")
    tab = visit(name, text, found, language, [verbatim("Wrong answer")])
    expect(tab.locator("#your-board")).to_be_visible()
    assert layout_faults(tab) == []


@pytest.mark.parametrize(("size", "across", "down"), [((30, 30), 0.3, 0.2), ((9, 300), 0.8, 0.505)])
def test_the_wheel_zooms_in_and_out_on_the_cell_pointed_at(visit, size, across, down):
    tab = visit("balls", generated("balls", *size))
    x, y = place(tab, across, down)
    cell, fitted = cell_at(tab, x, y), drawn(tab)
    for pixels in (-120, -120, -300, -600, 240):
        tab.mouse.wheel(0, pixels)
        settle(tab)
        assert cell_at(tab, x, y) == cell
    assert drawn(tab) != fitted


def test_pinching_keeps_the_cell_between_the_fingers(visit):
    tab = visit("balls", generated("balls", 20, 20))
    resize(tab, 360, 640)
    x, y = place(tab, 0.3, 0.35)
    cell, beside = cell_at(tab, x, y), cell_at(tab, x + 25, y)
    # The fingers turn as they part.
    touch(tab, *([(x - 15, y - gap), (x + 15, y + gap)] for gap in range(0, 90, 15)))
    assert cell_at(tab, x, y) == cell
    assert cell_at(tab, x + 25, y) != beside
    assert tab.evaluate("[scrollY, visualViewport.scale]") == [0, 1]


@pytest.mark.parametrize("zoom", ["", "++"])
def test_a_tap_that_slips_shows_the_history(visit, zoom):
    tab = visit("iceberg", ICE)
    resize(tab, 360, 640)
    tab.keyboard.type(zoom)
    x, y = place(tab)
    touch(tab, [(x, y)], [(x + 2, y)], [(x + 4, y + 3)])
    expect(tab.locator("#tooltip .history > *")).to_have_text(["0: 3", "1: 1", "2: 0"])
    expect(tab.locator("#tooltip")).to_be_in_viewport(ratio=1)


def test_a_thumb_scrolls_the_page_once_the_grid_can_go_no_further(visit):
    tab = visit("balls", generated("balls", 20, 20))
    resize(tab, 360, 640)
    tab.tap("#zoom-in")
    x, y = place(tab)
    before = cell_at(tab, x, y)
    swipe(tab, x, y, -45)
    assert tab.evaluate("scrollY") == 0
    assert cell_at(tab, x, y) != before
    for _ in range(2):
        swipe(tab, x, y, -150)
    tab.wait_for_function("scrollY > 0")


def test_a_thumb_on_a_fitted_grid_scrolls_the_page(visit):
    tab = visit("iceberg", ICE)
    resize(tab, 360, 640)
    swipe(tab, *place(tab), -150)
    tab.wait_for_function("scrollY > 0")
    expect(tab.locator("#tooltip")).to_be_hidden()


def test_each_board_has_its_own_history(visit, against):
    tab = visit("iceberg", ICE, against("iceberg", ICE, "melting.py", IN_PLACE))
    resize(tab, 1280, 720)
    tab.press("#right-board canvas", "Shift+ArrowRight")
    tab.keyboard.press("Shift+ArrowRight")
    expect(tab.locator("#tooltip")).to_contain_text("Row 2, column 4")
    expect(tab.locator("#tooltip .history > *")).to_have_text(["0: 7", "1: 4", "2: 1"])
    tab.keyboard.press("Escape")
    expect(tab.locator("#tooltip")).to_be_hidden()
    tab.mouse.move(*place(tab, 0.68, board="your"))
    expect(tab.locator("#tooltip")).to_contain_text("Your run")
    expect(tab.locator("#tooltip .history > *")).to_have_text(["0: 7", "1: 4", "2: 0"])


def history_at_end(tab, key):
    for _ in range(17):
        tab.press("#right-board canvas", f"Shift+{key}")
    return tab.locator("#tooltip")


def test_a_long_history_counts_what_it_does_not_list(visit):
    tab = visit("balls", SLOPE)
    tab.locator("#slider").fill("10")
    entries = history_at_end(tab, "ArrowRight").locator(".history > *")
    listed = [f"{step}: {step + 1}" for step in range(6, 14)]
    expect(entries).to_have_text(["… 6 earlier", *listed, "17 later …"])


def test_a_history_of_some_steps_speaks_only_of_them(visit):
    tooltip = history_at_end(visit("balls", SLOPE, steps=range(5, 8)), "ArrowLeft")
    expect(tooltip).to_contain_text("No change in the steps shown")
    expect(tooltip).to_contain_text("Only steps 5–7")


def test_a_change_among_steps_left_out_has_their_range(visit):
    tab = visit("balls", SLOPE, spacing=10)
    tab.click("#last")
    tooltip = history_at_end(tab, "ArrowRight")
    expect(tooltip).to_contain_text("8: 99–10: 1111–20: 2121–30: 31Steps are left out")


def test_only_a_whole_run_says_never(visit):
    expect(history_at_end(visit("iceberg", ICE), "ArrowUp")).to_contain_text("Never changes")


@pytest.mark.parametrize("key", ["PageDown", "Space", "End"])
def test_keys_scroll_the_page_unless_a_board_has_the_focus(visit, key):
    tab = visit("balls", SLOPE)
    resize(tab, 360, 640)
    tab.keyboard.press(key)
    tab.wait_for_function("scrollY > 0")
    expect(tab.locator("#step")).to_have_text("0")
    tab.press("#right-board canvas", key)
    expect(tab.locator("#step")).not_to_have_text("0")


def test_a_focused_control_keeps_its_keys(visit):
    tab = visit("balls", SLOPE)
    tab.press("#next", "Space")
    tab.press("#speed", "End")
    tab.press("#input", "ArrowRight")
    expect(tab.locator("#speed")).to_have_value("64")
    expect(tab.locator("#play")).to_have_attribute("aria-pressed", "false")
    expect(tab.locator("#step")).to_have_text("1")


def test_tab_reaches_and_shows_every_control(visit, against):
    tab = visit("iceberg", ICE, against("iceberg", ICE, "melting.py", IN_PLACE))
    resize(tab, 360, 640)
    order = (
        "theme expected actual right-board your-board slider first previous play next last speed "
        "difference zoom-out fit zoom-in copy save input"
    )
    for name in order.split():
        tab.keyboard.press("Tab")
        assert tab.locator(".player").evaluate(FOCUSED) == name


def pasted(tab):
    tab.evaluate("""() => addEventListener("paste", (event) => {
      window.pasted = event.clipboardData.getData("text/plain");
    })""")
    tab.keyboard.press("ControlOrMeta+v")
    return tab.evaluate("window.pasted")


@pytest.mark.parametrize("name", [pytest.param("balls", marks=pytest.mark.slow), "tomatoes"])
def test_the_largest_inputs_are_saved_and_copied_whole(visit, tmp_path, name):
    side = {"balls": 500, "tomatoes": 1000}[name]
    text = generated(name, side, side)
    tab = visit(name, text)
    assert (tmp_path / f"{name}.html").stat().st_size <= 5_000_000
    expect(tab.locator("#input-cut")).to_contain_text(f"all {len(text):,} bytes")
    with tab.expect_download() as download:
        tab.click("#save")
    assert download.value.suggested_filename == f"{name}-input.txt"
    assert Path(download.value.path()).read_bytes() == text.encode()
    tab.click("#copy")
    expect(tab.locator("#copied")).to_contain_text("Copied")
    assert pasted(tab) == text


def test_a_refused_clipboard_is_worked_around_or_else_reported(visit):
    text = "\ufeff1 2\r\n3  4"
    tab = visit("balls", text)
    tab.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(); }")
    tab.click("#copy")
    expect(tab.locator("#copied")).to_contain_text("Copied")
    assert pasted(tab) == text
    tab.evaluate("() => { document.execCommand = () => false; }")
    tab.click("#copy")
    expect(tab.locator("#copied")).to_contain_text("refused")
