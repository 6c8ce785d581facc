"""Long runs keep evenly spaced steps, each of which is still exactly right."""

from functools import partial
from threading import Event

import pytest

from gridjudge import problems
from gridjudge.errors import InputError
from gridjudge.grid.case import Case
from gridjudge.model.story import Route, Scene, Step, Story, Tone
from gridjudge.render.recording import GridCursor, record
from gridjudge.run.cancellation import Cancelled, cancel_on
from gridjudge.text import verbatim

STEPS, EVERYTHING = 40_001, range(10**6)
CASE = Case.of([[0] * 7] * 3)


def counting(case):
    """Step k writes k on cell k mod 21. Its one route is a list that it goes on changing."""
    trail = []
    for number in range(STEPS + 1):
        trail[:] = [(0, 0), divmod(number % 21, 7)]
        marks = [Route(trail, verbatim("trail"))]
        yield Step({trail[-1]: number}, partial(Scene, verbatim(str(number)), marks))


STORY = Story(counting, verbatim("number"), Tone.BLUE)


def assert_exact(recording):
    cursor = GridCursor(recording)
    for position in (*range(len(recording.frames)), 3):
        step = recording.frames[position].step
        expected = [max(step - (step - cell) % 21, 0) for cell in range(21)]
        assert cursor.grid_at(position).ravel().tolist() == expected
        assert recording.frames[position].caption.en == str(step)
        assert recording.frames[position].marks[0].cells[-1] == divmod(step % 21, 7)


def test_a_long_run_keeps_its_opening_its_end_and_what_is_pinned():
    recording = record(STORY, CASE, EVERYTHING, pinned=[12_345])
    for thinner in (recording, recording.thinned(5)):
        multiples = range(0, STEPS, thinner.spacing)
        assert [s.step for s in thinner.frames] == sorted({*range(9), 12_345, STEPS, *multiples})
        assert f"0–8, 12345, 40001 and the multiples of {thinner.spacing} " in thinner.omission().en
        assert_exact(thinner)


def test_a_window_shows_steps_that_would_be_left_out():
    recording = record(STORY, CASE, range(30_001, 30_021))
    assert [frame.step for frame in recording.frames] == list(range(30_001, 30_021))
    assert (recording.omission(), recording.reaches_end) == (None, False)
    assert_exact(recording)


def test_a_window_past_the_end_is_refused():
    with pytest.raises(InputError, match="ends at step 40,001"):
        record(STORY, CASE, range(50_000, 60_000))


def test_steps_that_give_whole_grids_survive_thinning():
    problem = problems.load("balls")
    case = Case.of([list(range(300))])
    recording = record(problem.story, case, EVERYTHING).thinned(16)
    expected, cursor = list(problem.frames(case)), GridCursor(recording)
    for position, frame in enumerate(recording.frames):
        assert cursor.grid_at(position).tolist() == expected[frame.step].grid


def test_a_cancelled_job_stops_recording():
    cancelled = Event()
    cancelled.set()
    with cancel_on(cancelled), pytest.raises(Cancelled):
        record(STORY, CASE, EVERYTHING)
