from pathlib import Path

import pytest

from gridjudge import problems
from gridjudge.engine.explain.trace.comparison import compare
from gridjudge.run import Limits, build, language_of

PROGRAMS = Path(__file__).with_name("programs")


@pytest.fixture
def against(tmp_path):
    """Compares one of `programs/`, after these replacements, with the right run."""

    def run(problem, text, program, *edits, name=None, language=None, seconds=5):
        source = (PROGRAMS / program).read_text() if "\n" not in program else program
        for old, new in edits:
            assert old in source
            source = source.replace(old, new)
        path = tmp_path / (name or program)
        path.write_text(source, encoding="utf-8")
        problem = problems.load(problem)
        built = build(path, language_of(path, language))
        return compare(problem, problem.read(text.encode()), built, Limits(seconds, 512))

    return run
