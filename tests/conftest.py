"""Every test runs seeded, and apart from the user's own settings, builds and history."""

import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def shared_build_cache(tmp_path_factory, worker_id):
    base = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        root = base if worker_id == "master" else base.parent
        patch.setenv("GRIDJUDGE_CACHE_DIR", str(root / "cache"))
        yield


@pytest.fixture(autouse=True)
def private_folders(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GRIDJUDGE_DATA_DIR", str(home / "data"))
    monkeypatch.setenv("GRIDJUDGE_CONFIG_DIR", str(home / "config"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)


@pytest.fixture
def need():
    """`need("g++")` skips the test where that tool is missing, but fails it in CI."""

    def require(*tools):
        for tool in tools:
            if not shutil.which(tool):
                (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{tool} is not installed")

    return require
