"""A program for several cases, seen as a program for one. All that explains one case then works."""

from typing import NamedTuple

from gridjudge.grid.cases import write_cases
from gridjudge.model.labels import find_label, in_lines_like
from gridjudge.model.testcase import Test
from gridjudge.run import Outcome, Status

# Put before an answer that lacks its label, so that it stays wrong.
UNLABELLED = b"(no label) "


class Framing(NamedTuple):
    """The case is the last of an input, after the `earlier` ones."""

    earlier: tuple[bytes, ...] = ()

    def input_for(self, test: Test) -> bytes:
        return write_cases([*self.earlier, test.input])

    def reduced(self, test: Test, outcome: Outcome) -> Outcome:
        """With only this case's output, as a program for one case would have printed it."""
        output = outcome.stdout
        if label := find_label(output, len(self.earlier) + 1):
            before = b"" if self.earlier else output[: label.start()]
            answer = in_lines_like(test.expected, output[label.end() :])
            return outcome._replace(stdout=before + answer)
        own = b"" if self.earlier else output
        return outcome._replace(stdout=UNLABELLED + own if outcome.status is Status.OK else own)
