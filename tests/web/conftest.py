"""The real server, as `gridjudge serve` starts it, and its pages in real Chromium."""

import multiprocessing
import os
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

PATIENCE = 90
expect.set_options(timeout=PATIENCE * 1000)

# Loading NiceGUI takes seconds, so each server is forked from a process that has done only that.
PROCESSES = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")
PROCESSES.set_forkserver_preload(["gridjudge.web.server", "pytest"])
COMMAND = """import os, runpy, sys
os.environ.clear()
os.environ.update(variables)
for stream, path in (1, output), (2, log):
    os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT), stream)
sys.argv[1:] = words
runpy.run_module("gridjudge", run_name="__main__")
"""


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Server:
    def __init__(self, folder, log, *options):
        self.folder, self.log = folder, log
        (output := log.with_suffix(".out")).write_bytes(b"")
        words = ["serve", str(folder), "--no-browser", "--port", "0", *options]
        names = {"words": words, "variables": dict(os.environ), "output": output, "log": log}
        self.process = PROCESSES.Process(target=exec, args=(COMMAND, names))
        self.process.start()
        wait_until(lambda: b"\n" in output.read_bytes() or not self.process.is_alive())
        self.url = output.read_bytes().split()[-1].decode()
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
        server.process.join()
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
    return wait_until
