from pathlib import Path

import pytest

from gridjudge import problems
from gridjudge.engine.judge.submission import Submission
from gridjudge.run import Limits, build

# Gives the code after it the input as `numbers`, and the right answer as `answer`.
SOLVED = """import io, sys
text = sys.stdin.read()
real, sys.stdin, sys.stdout = sys.stdout, io.TextIOWrapper(io.BytesIO(text.encode())), io.StringIO()
exec({solution!r}, {{"__name__": "__main__"}})
answer, sys.stdout = sys.stdout.getvalue().strip(), real
numbers = [int(word) for word in text.split() if word.isdigit()]
"""


@pytest.fixture
def enter(tmp_path):
    """`enter("ramps", "print(answer)")` is a submission that does that after solving."""

    def submission(name, ending, seconds=5):
        correct = Path(__file__).parents[1] / "problems" / name / "programs" / "correct.py"
        path = tmp_path / "main.py"
        path.write_text(SOLVED.format(solution=correct.read_text(encoding="utf-8")) + ending)
        return Submission(problems.load(name), build(path), Limits(seconds, 256))

    return submission
