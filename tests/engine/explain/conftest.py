import sys

import pytest

from gridjudge import Source, problems
from gridjudge.engine.judge.submission import Submission
from gridjudge.run import Limits, build, language_of

TOOLS = {"c": "gcc", "cpp": "g++", "java": "javac", "pypy": "pypy3"}


@pytest.fixture
def submit(need):
    """`submit("a.cpp", text)` is that program, built and entered for the iceberg."""

    def submission(name, text, language=None, seconds=10, megabytes=512):
        source = Source(text, name)
        chosen = language_of(source, language)
        need(TOOLS.get(chosen.name, sys.executable))
        program = build(source, chosen)
        return Submission(problems.load("iceberg"), program, Limits(seconds, megabytes))

    return submission
