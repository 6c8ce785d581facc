import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from gridjudge.run import Job, Limits, Runner, Status, Stopped, build, execute, stop_all

LONG = Limits(60, 256)
SPINS = "import sys\nif sys.argv[1:]:\n    open(sys.argv[1], 'w')\n    while True: pass"
DRIVER = """
import sys
from pathlib import Path
from gridjudge.run import *
with Runner(build(Path(sys.argv[1])), cold=sys.argv[2] == "cold") as runner:
    runner.run([Job(b"", (sys.argv[3],))], Limits(60, 256))
"""


def await_files(*files):
    deadline = time.monotonic() + 30
    while not all(file.exists() for file in files):
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_stop_all_ends_programs_hosts_and_compilers_in_other_threads(make, tmp_path, leftovers):
    program = make("a.py", SPINS)
    marks = [tmp_path / name for name in ("cold", "warm", "compiler")]
    endless = program.language._replace(build=(*program.command, str(marks[2])))
    with Runner(program) as runner, ThreadPoolExecutor(3) as pool:
        calls = [
            pool.submit(execute, program, Job(b"", (str(marks[0]),)), LONG),
            pool.submit(runner.run, [Job(b"", (str(marks[1]),))], LONG),
            pool.submit(build, program.source, endless),
        ]
        await_files(*marks)
        stop_all()
        assert [type(call.exception(20)) for call in calls] == [Stopped] * 3
        assert leftovers() == []
        assert runner.run([Job(b"")], LONG)[0].status is Status.OK


@pytest.mark.parametrize("cold", [True, False])
def test_an_idle_runner_works_after_a_stop(make, cold):
    with Runner(make("a.py", SPINS), cold=cold) as runner:
        runner.run([Job(b"")] * 2, LONG)
        stop_all()
        assert [o.status for o in runner.run([Job(b"")] * 2, LONG)] == [Status.OK] * 2
        assert runner.warm is not cold


@pytest.mark.parametrize(
    ("number", "mode", "compiler"),
    [
        (signal.SIGINT, "warm", True),
        (signal.SIGTERM, "cold", True),
        (signal.SIGKILL, "warm", True),
        (signal.SIGKILL, "cold", False),
        (signal.SIGKILL, "warm", False),
    ],
)
def test_nothing_outlives_gridjudge(make, tmp_path, leftovers, monkeypatch, number, mode, compiler):
    source, mark = make("a.py", SPINS).source, tmp_path / "started"
    if not compiler:
        monkeypatch.setenv("PATH", "")
    # A test run in the background inherits an ignored SIGINT.
    script = f"import signal; signal.signal(2, signal.default_int_handler){DRIVER}"
    command = [sys.executable, "-c", script, source, mode, mark]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as driver:
        await_files(mark)
        assert leftovers()
        driver.send_signal(number)
    assert leftovers(patience=10) == []
