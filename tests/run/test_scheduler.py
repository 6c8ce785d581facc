import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from gridjudge.run import scheduler
from gridjudge.run.cancellation import Cancelled, cancel_on
from gridjudge.run.scheduler import turn

TIMEOUT = 30


class Run:
    """A thread that has asked for a turn, and holds it until `finish`."""

    def __init__(self, threads, alone):
        self.started, self.released, self.cancel = Event(), Event(), Event()
        queued, deadline = len(scheduler._queue), time.monotonic() + TIMEOUT
        self.future = threads.submit(self._hold_turn, alone)
        while len(scheduler._queue) == queued:
            assert time.monotonic() < deadline
            time.sleep(0.001)

    def _hold_turn(self, alone):
        with cancel_on(self.cancel), turn(alone=alone):
            self.started.set()
            self.released.wait()

    def finish(self):
        self.released.set()
        self.future.result(TIMEOUT)

    def starts(self):
        return self.started.wait(TIMEOUT)

    def waits(self):
        return not self.started.wait(0.05)


@pytest.fixture
def ask():
    # An earlier test may have left a header compiling, which holds a turn.
    with turn(alone=True):
        pass
    runs = []

    def start(*, alone=False):
        runs.append(Run(threads, alone))
        return runs[-1]

    with ThreadPoolExecutor(8) as threads:
        yield start
        for run in runs:
            run.cancel.set()
            run.released.set()


def test_ordinary_turns_overlap(ask):
    first, second = ask(), ask()
    assert first.starts() and second.starts()


@pytest.mark.parametrize("alone", [(True, False), (False, True), (True, True)])
def test_a_turn_alone_overlaps_no_other(ask, alone):
    first, second = ask(alone=alone[0]), ask(alone=alone[1])
    assert first.starts() and second.waits()
    first.finish()
    assert second.starts()


def test_turns_start_in_the_order_asked(ask):
    runs = [ask(alone=alone) for alone in (False, True, False, True)]
    while runs:
        oldest, *runs = runs
        assert oldest.starts()
        assert all(run.waits() for run in runs)
        oldest.finish()


def test_a_cancelled_wait_ends_and_lets_those_behind_it_start(ask):
    _, cancelled, behind = ask(), ask(alone=True), ask()
    assert behind.waits()
    cancelled.cancel.set()
    assert type(cancelled.future.exception(TIMEOUT)) is Cancelled
    assert behind.starts() and not cancelled.started.is_set()


def test_a_cancelled_job_gets_no_turn_even_on_an_idle_machine():
    cancel = Event()
    cancel.set()
    with pytest.raises(Cancelled), cancel_on(cancel), turn():
        pass


def test_a_turn_that_fails_is_given_up(ask):
    with pytest.raises(KeyError), turn(alone=True):
        raise KeyError
    assert ask(alone=True).starts()
