import tempfile
import time

import psutil
import pytest

from gridjudge.run import build, language_of

TOOLS = {
    "c": ["gcc"],
    "cpp": ["g++"],
    "python": [],
    "pypy": ["pypy3"],
    "java": ["javac", "java"],
    "javascript": ["node"],
    "go": ["go"],
    "rust": ["rustc"],
}


@pytest.fixture
def need_language(need):
    return lambda name: need(*TOOLS.get(name, ()))


@pytest.fixture
def make(tmp_path, need_language):
    """`make("a.py", text)` saves a source and builds it."""

    def save_and_build(name, text, language=None, **options):
        source = tmp_path / "내 코드" / name
        source.parent.mkdir(exist_ok=True)
        source.write_bytes(text if isinstance(text, bytes) else text.encode())
        chosen = language_of(source, language)
        need_language(chosen.name)
        return build(source, chosen, **options)

    return save_and_build


@pytest.fixture
def leftovers(tmp_path, monkeypatch):
    """A function that lists the processes and temporary files that this test's runs have left."""
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    monkeypatch.setenv("TMPDIR", str(scratch))

    def look():
        processes = psutil.process_iter(["environ", "cmdline"])
        ours = [
            p for p in processes if f"{scratch}/" in (p.info["environ"] or {}).get("TMPDIR", "")
        ]
        return [p.info["cmdline"] for p in ours] + list(scratch.iterdir())

    def left(timeout=0):
        deadline = time.monotonic() + timeout
        while (found := look()) and time.monotonic() < deadline:
            time.sleep(0.02)
        return found

    return left
