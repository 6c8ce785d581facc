"""The exit code and the requested files do not depend on what became of the standard streams."""

import io
import os
import sys
from pathlib import Path

import pytest

from gridjudge.cli import main
from gridjudge.cli.screen import TolerantWriter
from gridjudge.render.terminal import plain

pytestmark = pytest.mark.usefixtures("workplace")
needs_full = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
FULL = pytest.param(">/dev/full", marks=needs_full)


@pytest.mark.parametrize(
    "streams",
    [">&9", ">&-", "2>&9", "<&- >&- 2>&-", FULL, pytest.param("&>/dev/full", marks=needs_full)],
)
def test_a_hunt_keeps_its_verdict_and_its_files(shell, streams):
    ran = shell(f"hunt iceberg wrong.py --no-hint --save a --html b {streams}")
    assert (ran.code, "Traceback" in ran.err) == (1, False)
    assert Path("a").read_text() == Path("in.txt").read_text()
    assert Path("b").read_text(encoding="utf-8").rstrip().endswith("</html>")
    assert "Wrote" not in ran.out


@pytest.mark.parametrize("streams", [">&9", ">&-", FULL])
@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("judge iceberg wrong.py", 1),
        ("judge iceberg wrong.py wrong.py --json", 1),
        ("replay iceberg in.txt --against wrong.py", 1),
        ("validate iceberg in.txt", 0),
        ("new mine", 0),
    ],
)
def test_a_verdict_does_not_need_to_be_read(shell, line, code, streams):
    assert shell(f"{line} {streams}").code == code


@needs_full
@pytest.mark.parametrize(
    "line", ["solve iceberg in.txt", "list", "show iceberg", "replay iceberg in.txt", "--version"]
)
def test_a_printed_result_may_go_unread_but_not_be_lost(shell, line):
    assert shell(f"{line} >&9") == shell(f"{line} >&-") == (0, "", "")
    lost = shell(f"{line} >/dev/full")
    assert lost == (3, "", "error: Cannot write to standard output: No space left on device.\n")


def test_an_error_that_cannot_be_told_keeps_its_code_and_stays_out_of_the_result(shell):
    assert shell("solve nothing 2>&-") == shell("solve nothing 2>&9") == (2, "", "")


def test_a_listing_stops_once_nobody_reads_it(monkeypatch):
    frames = iter(["a frame"] * 100)
    monkeypatch.setattr(plain, "plain_frames", lambda *_: frames)
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["replay", "iceberg", "in.txt"]) == 0
    assert len(list(frames)) > 90


def test_a_slow_reader_of_a_pipe_that_does_not_block_gets_everything():
    class Slow(io.BytesIO):
        counts = iter([2, None, None, 9])

        def write(self, data):
            return (count := next(self.counts)) and super().write(data[:count])

    TolerantWriter(pipe := Slow()).write(b"abcde")
    assert pipe.getvalue() == b"abcde"


def test_a_bug_of_ours_does_not_blame_the_program(cli, monkeypatch):
    monkeypatch.setattr("gridjudge.cli.commands.judge.run", lambda *_: {}["\x1b"])
    code, out, err = cli("judge", "iceberg", "wrong.py")
    assert (code, out) == (3, "")
    assert err.startswith("error: gridjudge itself failed")
    assert "Traceback" in err
    assert "KeyError" in err
