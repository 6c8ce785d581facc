import pytest

from gridjudge import problems
from gridjudge.engine.judge.submission import Submission
from gridjudge.run import Limits, build


@pytest.fixture
def enter(solved):
    """As `solved`, but built and entered for the problem."""

    def submission(name, ending, seconds=5):
        return Submission(problems.load(name), build(solved(name, ending)), Limits(seconds, 256))

    return submission
