"""Where gridjudge keeps things: the platform's usual folders, unless a variable names others."""

from __future__ import annotations

import os
from pathlib import Path


def cache_folder() -> Path:
    """Builds and generated tests: safe to delete at any time."""
    return _folder("cache")


def data_folder() -> Path:
    """Saved counter-examples."""
    return _folder("data")


def config_folder() -> Path:
    """The user's `settings.toml`."""
    return _folder("config")


def _folder(kind: str) -> Path:
    if chosen := os.environ.get(f"GRIDJUDGE_{kind.upper()}_DIR"):
        return Path(chosen).absolute()
    import platformdirs

    return Path(getattr(platformdirs.PlatformDirs("gridjudge", False), f"user_{kind}_dir"))
