"""Pages in real Chromium."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from gridjudge import problems
from gridjudge.render.page import page
from gridjudge.render.replay import Replay

QUIET = ("gpu", "quic", "background-networking", "component-update", "sync")


@pytest.fixture(scope="module")
def launch():
    with sync_playwright() as playwright:
        browsers = []

        def browser():
            flags = [f"--disable-{feature}" for feature in QUIET]
            if not browsers:
                path = shutil.which("chromium")
                browsers.append(playwright.chromium.launch(executable_path=path, args=flags))
            return browsers[0]

        yield browser


@pytest.fixture
def tab(need, launch):
    """Any error, and any request but for the file itself, fails the test."""
    need("chromium")
    tab = launch().new_page(viewport={"width": 900, "height": 600}, has_touch=True)
    complaints = []
    tab.on("pageerror", lambda error: complaints.append(str(error)))
    tab.on("console", lambda message: complaints.append(message.text))
    tab.on("request", lambda r: r.is_navigation_request() or complaints.append(r.url))
    yield tab
    tab.close()
    assert complaints == []


@pytest.fixture
def visit(tab, tmp_path):
    """Opens a standalone page, of these `steps` at this `spacing`."""

    def open_page(name, text, comparison=None, language="en", verdict=(), steps=None, spacing=1):
        problem, path = problems.load(name), tmp_path / f"{name}.html"
        replay = Replay.of(problem, problem.read(text.encode()), comparison, steps or range(10**6))
        path.write_bytes(page(replay.thinned(spacing), text.encode(), language, verdict))
        tab.goto(path.as_uri())
        tab.wait_for_selector("[data-drawn]")
        return tab

    return open_page
