"""The commands and the code that the documents show really run."""

import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, kind):
    fenced = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    return [text for its_kind, text in fenced if its_kind == kind]


def pages_with(kind, holding=""):
    """Of pages with the very same blocks, one is enough. All but the README are slow tests."""
    pages = {tuple(blocks(page, kind)): page for page in PAGES}
    cases = [
        pytest.param(page, id=page.name, marks=() if page.name == "README.md" else pytest.mark.slow)
        for texts, page in pages.items()
        if any(holding in text for text in texts)
    ]
    return pytest.mark.parametrize("page", cases)


def with_time_to_explain(line, seconds):
    return re.sub(r"^gridjudge (hunt|shrink)", rf"\g<0> --explain-seconds {seconds}", line)


@pytest.fixture
def shell(tmp_path, need):
    """Runs a line in a folder that has the project's examples."""
    if sys.platform == "win32":
        pytest.skip("needs a Unix shell")
    need("bash")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")

    def run(line):
        script = f'PATH="{sysconfig.get_path("scripts")}:$PATH"; set -o pipefail; {line}'
        return subprocess.run(
            ["bash", "-c", script], cwd=tmp_path, capture_output=True, text=True, input=""
        )

    return run


@pages_with("sh", holding="gridjudge ")
def test_commands_run(page, shell):
    lines = "".join(blocks(page, "sh")).replace("\\\n", "").splitlines()
    for line in (line.rpartition("&& ")[2] for line in lines):
        # `serve` does not end. tests/web starts it.
        if line.startswith("gridjudge ") and not line.startswith("gridjudge serve"):
            done = shell(with_time_to_explain(line, 1))
            assert done.returncode in (0, 1), (line, done.stderr)
            assert "Traceback" not in done.stderr


@pages_with("console")
def test_sessions_print_what_is_shown(page, shell):
    """`…` stands for what differs between machines; lines may be wrapped."""
    for session in blocks(page, "console"):
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.M):
            pattern = ".*".join(map(re.escape, " ".join(shown.split()).split("…")))
            locale = "LC_ALL=ko_KR.UTF-8 " if ".ko." in page.name else ""
            assert re.fullmatch(
                pattern, " ".join(shell(locale + with_time_to_explain(command, 600)).stdout.split())
            )


@pages_with("python")
def test_python_runs(page):
    subprocess.run([sys.executable, "-c", "".join(blocks(page, "python"))], cwd=ROOT, check=True)


@pytest.mark.slow
def test_the_pytest_example_passes(shell):
    assert "2 passed" in shell("pytest -q examples/test_iceberg.py").stdout


def test_the_architecture_names_files_and_functions_that_exist():
    page, package = (ROOT / "docs" / "architecture.md").read_text("utf-8"), ROOT / "src/gridjudge"
    paths = re.findall(r"`(\w[\w/]*(?:\.py|/))`", page)
    assert len(paths) > 25
    assert [
        path for path in paths if not any(ROOT.glob(path)) and not any(package.rglob(path))
    ] == []
    for name, path in re.findall(r"`(?:\w+\.)?(\w+)` in `([\w/]+\.py)`", page):
        assert f"def {name}(" in (package / path).read_text("utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
