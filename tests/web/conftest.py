"""The real server, as `gridjudge serve` starts it, and its pages in real Chromium."""

import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

PATIENCE = 90
expect.set_options(timeout=PATIENCE * 1000)


class Server:
    def __init__(self, folder, log, *options):
        self.folder, self.log = folder, log
        command = [
            sys.executable,
            "-m",
            "gridjudge",
            "serve",
            folder,
            "--no-browser",
            "--port",
            "0",
        ]
        with log.open("a") as errors:
            self.process = subprocess.Popen(
                [*command, *options], stdout=subprocess.PIPE, stderr=errors, text=True
            )
        with self.process.stdout as output:
            self.url = output.readline().split()[-1]
        self.port = urlsplit(self.url).port


class Tab:
    """A page, with what a learner does on it."""

    def __init__(self, page, server):
        self.page, self.server = page, server
        self.code = page.locator(".editing .cm-content")
        self.result = page.locator(".panel.result")
        self.marked = page.locator(".marked-line")

    def __call__(self, selector):
        return self.page.locator(selector)

    def open(self, path=""):
        self.page.goto(self.server.url + path)
        self.page.wait_for_function("window.did_handshake")
        return self

    def press(self, name, within="body"):
        self(within).get_by_role("button", name=name, exact=True).first.click()

    def write(self, text, editor=".editing"):
        """Put this in place of all that the editor holds."""
        self(f"{editor} .cm-content").click()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(text)

    def append(self, text):
        self.code.click()
        self.page.keyboard.press("Control+End")
        self.page.keyboard.insert_text(text)

    def until_saved(self, editor=".editing"):
        expect(self(f"{editor} [data-state]")).to_have_attribute("data-state", "saved")

    def choose_language(self, name, file):
        self(".toolbar select").select_option(name)
        expect(self(".editing .path")).to_contain_text(file)

    def run(self, text):
        self.write(text)
        self.page.keyboard.press("Control+Enter")

    def submit(self, text):
        self.write(text)
        self.page.keyboard.press("Control+Shift+Enter")


@pytest.fixture
def serve(tmp_path):
    """`serve(*options)` starts a server. A traceback on its terminal fails the test."""
    servers, log = [], tmp_path / "server.log"

    def start(*options):
        servers.append(Server(tmp_path / "내 풀이", log, *options))
        return servers[-1]

    yield start
    for server in servers:
        server.process.terminate()
        server.process.wait()
    assert "Traceback" not in log.read_text()


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def complaints():
    """Whatever a console shows, and any request to another place, fails the test."""
    heard = []
    yield heard
    assert heard == []


@pytest.fixture
def new_tab(need, launch, server, complaints):
    """`new_tab(path)` opens one more tab of the same browser."""
    need("chromium")
    # With motion, the spinner would be painted anew sixty times in each second of waiting.
    context = launch().new_context(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE * 1000)
    ours = f"http://127.0.0.1:{server.port}/", "blob:", "data:"
    context.on("console", lambda message: complaints.append(message.text))
    context.on("weberror", lambda error: complaints.append(str(error.error)))
    context.on("request", lambda r: r.url.startswith(ours) or complaints.append(r.url))
    yield lambda path="", at=server: Tab(context.new_page(), at).open(path)
    context.close()


@pytest.fixture
def correct():
    """`correct("ramps", "cpp")` is the text of a right solution."""
    problems = Path(__file__).parents[1] / "problems"
    return lambda name, kind="py": (problems / name / f"programs/correct.{kind}").read_text("utf-8")


@pytest.fixture
def until():
    def wait(condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.05)

    return wait
