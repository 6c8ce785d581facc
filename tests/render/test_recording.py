"""Long runs keep evenly spaced steps, each of which is still exactly right."""

from functools import partial

import pytest

from gridjudge import problems
from gridjudge.errors import InputError
from gridjudge.grid.case import Case
from gridjudge.model.story import Route, Scene, Step, Story, Tone
from gridjudge.render.recording import Reel, record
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
    reel = Reel(recording)
    for position in (*range(len(recording.shots)), 3):
        step = recording.shots[position].step
        expected = [max(step - (step - cell) % 21, 0) for cell in range(21)]
        assert reel.grid_at(position).ravel().tolist() == expected
        assert recording.shots[position].caption.en == str(step)
        assert recording.shots[position].marks[0].cells[-1] == divmod(step % 21, 7)


def test_a_long_run_keeps_its_opening_its_end_and_what_is_pinned():
    recording = record(STORY, CASE, EVERYTHING, pinned=[12_345])
    for thinner in (recording, recording.thinned(5)):
        multiples = range(0, STEPS, thinner.spacing)
        assert [s.step for s in thinner.shots] == sorted({*range(9), 12_345, STEPS, *multiples})
        assert f"0–8, 12345, 40001 and the multiples of {thinner.spacing} " in thinner.omission().en
        assert_exact(thinner)


def test_a_window_shows_steps_that_would_be_left_out():
    recording = record(STORY, CASE, range(30_001, 30_021))
    assert [shot.step for shot in recording.shots] == list(range(30_001, 30_021))
    assert (recording.omission(), recording.reaches_end) == (None, False)
    assert_exact(recording)


def test_a_window_past_the_end_is_refused():
    with pytest.raises(InputError, match="ends at step 40,001"):
        record(STORY, CASE, range(50_000, 60_000))


def test_steps_that_give_whole_grids_survive_thinning():
    problem = problems.load("balls")
    case = Case.of([list(range(300))])
    recording = record(problem.story, case, EVERYTHING).thinned(16)
    frames, reel = list(problem.frames(case)), Reel(recording)
    for position, shot in enumerate(recording.shots):
        assert reel.grid_at(position).tolist() == frames[shot.step].grid
