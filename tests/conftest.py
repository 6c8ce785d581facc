"""Every test runs seeded, and apart from the user's own settings, builds and history."""

import gc
import os
import shutil
import signal
import sys
import tempfile
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from gridjudge import Source, problems
from gridjudge.engine.explain import explanation
from gridjudge.engine.explain.trace.comparison import compare
from gridjudge.engine.judge.submission import Submission
from gridjudge.grid import bands
from gridjudge.model.grid_problem import GridProblem
from gridjudge.run import Limits, build, language_of

TESTS = Path(__file__).parent
QUIET = ("gpu", "quic", "background-networking", "component-update", "sync")
UNUSED_FEATURES = (
    # The address bar's own pages, which every new window would load, at a second of CPU time.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess,"
    # Only the last such list counts, so this one repeats what matters of Playwright's.
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
    "PreconnectToSearch"
)
TRACED = TESTS / "engine" / "explain" / "programs"
# Gives the code after it the input as `numbers`, and the right answer as `answer`.
# A warm host keeps its modules between runs, so the solution is compiled only once.
SOLVED = """import io, sys
text = sys.stdin.read()
real, sys.stdin, sys.stdout = sys.stdout, io.TextIOWrapper(io.BytesIO(text.encode())), io.StringIO()
exec(code := vars(io).get("code") or compile({solution!r}, "<>", "exec"), dict(__name__=__name__))
answer, sys.stdout, io.code = sys.stdout.getvalue().strip(), real, code
numbers = [int(word) for word in text.split() if word.isdigit()]
"""
LOOPING_FAULTS = {
    "no reset": ("    seen.clear()\n", ""),
    "exits": ('print(f"#{case} 0")', 'print(f"#{case} 0")\n        break'),
    "melts in place": ("before = [row[:] for row in ice]", "before = ice"),
    "a label forgotten": ('print(f"#{case} 0")', "print(0)"),
    "counts from 0": ("range(1, int(input()) + 1)", "range(int(input()))"),
    "line break": ('f"#{case} {year}"', 'f"#{case}\\n{year}"'),
    "blank line": ('{year}")\n', '{year}")\n    print()\n'),
    "debugs": ("        year += 1\n", '        year += 1\n        print("year", year)\n'),
}


settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure():
    # A shell starts background jobs with Ctrl-C ignored, and what the tests start would inherit it.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    # Or else every full collection of garbage would walk all the tests and all that they import.
    gc.freeze()


def pytest_runtest_setup(item):
    for marker, is_here in {"unix": os.name == "posix", "linux": sys.platform == "linux"}.items():
        if item.get_closest_marker(marker) and not is_here:
            pytest.skip(f"needs {marker}")


@pytest.fixture(autouse=True, scope="session")
def shared_build_cache(tmp_path_factory, worker_id):
    base = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        root = base if worker_id == "master" else base.parent
        patch.setenv("GRIDJUDGE_CACHE_DIR", str(root / "cache"))
        yield


@pytest.fixture(autouse=True)
def private_folders(tmp_path_factory, monkeypatch):
    # `mktemp` would list all the earlier tests' folders to number this one.
    home = Path(tempfile.mkdtemp(prefix="home", dir=tmp_path_factory.getbasetemp()))
    monkeypatch.setenv("GRIDJUDGE_DATA_DIR", str(home / "data"))
    monkeypatch.setenv("GRIDJUDGE_CONFIG_DIR", str(home / "config"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)


def chromium():
    """The headless shell is the same engine with no window around it, and much lighter."""
    return shutil.which("chromium-headless-shell") or shutil.which("chromium")


@pytest.fixture
def need():
    """`need("g++")` skips the test where that tool is missing, but fails it in CI."""

    def require(*tools):
        for tool in tools:
            # Elsewhere it is Playwright's own, from `playwright install chromium`.
            is_browser = tool == "chromium" and (chromium() or sys.platform != "linux")
            if not (is_browser or shutil.which(tool)):
                (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{tool} is not installed")

    return require


@pytest.fixture(scope="session")
def launch():
    """`launch()` is real Chromium, started when it is first asked for."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browsers = []

        def browser():
            flags = [f"--disable-{feature}" for feature in QUIET]
            flags.append(f"--disable-features={UNUSED_FEATURES}")
            if not browsers:
                browsers.append(playwright.chromium.launch(executable_path=chromium(), args=flags))
            return browsers[0]

        yield browser


@pytest.fixture(params=["whole", "in bands"])
def banding(request, monkeypatch):
    """Runs a test twice. The second time even a tiny grid is cut up and shared among threads."""
    if request.param == "in bands":
        monkeypatch.setattr(bands, "BAND_CELLS", 8)
        monkeypatch.setattr(bands, "cores", lambda: 3)
        for name in ("balls", "population"):
            monkeypatch.setattr(f"gridjudge.problems.{name}.kernel.MIN_BAND_ROWS", 1)


@pytest.fixture
def without_repairs(monkeypatch):
    """A search that finds no repair takes all the time that it is given."""
    monkeypatch.setattr(explanation, "find_repairs", lambda *_: None)


@pytest.fixture
def small_budgets(monkeypatch):
    """For tests of what is done with a hunt's findings, and not of how much evidence they have."""
    monkeypatch.setattr("gridjudge.api.jobs.cores", lambda: 1)
    monkeypatch.setattr("gridjudge.engine.judge.submission.REPEATS", 2)
    monkeypatch.setattr("gridjudge.engine.hunt.shrink.grid.FRESH_TOTAL", 200)
    monkeypatch.setattr("gridjudge.engine.explain.mistakes.BROAD_PROBES", 100)
    monkeypatch.setattr("gridjudge.engine.explain.survey.RANDOM_INPUTS", 100)


@pytest.fixture
def short_suites(monkeypatch):
    """A built-in problem's suite keeps only every seventh test, which still has small and large."""
    whole = GridProblem.suite
    monkeypatch.setattr(GridProblem, "suite", lambda problem: islice(whole(problem), 0, None, 7))


@pytest.fixture
def solved():
    """`solved("ramps", "print(answer)")` is a program that does that after solving."""

    def source(name, ending):
        correct = problems.load(name).solution("py")
        return Source(SOLVED.format(solution=correct) + ending, "main.py")

    return source


@pytest.fixture
def looping():
    """`looping("no reset")` is a program for several cases of the iceberg, with those faults."""

    def source(*faults):
        text = (TRACED / "looping.py").read_text("utf-8")
        for old, new in map(LOOPING_FAULTS.get, faults):
            assert text.count(old) == 1
            text = text.replace(old, new)
        return Source(text, "main.py")

    return source


@pytest.fixture
def against(tmp_path):
    """Compares one of `engine/explain/programs/`, after these replacements, with the right run."""

    def run(problem, text, program, *edits, name=None, language=None, seconds=5):
        source = (TRACED / program).read_text() if "\n" not in program else program
        for old, new in edits:
            assert old in source
            source = source.replace(old, new)
        path = tmp_path / (name or program)
        path.write_text(source, encoding="utf-8")
        problem = problems.load(problem)
        entry = Submission(problem, build(path, language_of(path, language)), Limits(seconds, 512))
        return compare(entry, problem, problem.read(text.encode()))

    return run
