from threading import Event

import pytest

from gridjudge import problems
from gridjudge.engine.explain import survey
from gridjudge.engine.explain.situations import telling_situations
from gridjudge.engine.explain.survey import Origin, take_survey
from gridjudge.engine.hunt.trials import Trials
from gridjudge.engine.judge.submission import Submission, Verdict
from gridjudge.run import Limits, build
from gridjudge.run.cancellation import Cancelled, cancel_on
from tests.problems.folders import wrong_program


def program(name, file):
    built = build(wrong_program(name, file))
    return Submission(problems.load(name), built, Limits(5, 256))


def surveyed(submission, text, seconds=600):
    [test] = submission.problem.answered([text.replace("/", "\n").encode()])
    failure = submission.run(test)
    assert failure.failed
    with Trials(submission) as trials:
        return take_survey(trials, submission.problem, failure, seconds)


@pytest.mark.parametrize(
    ("name", "file", "text", "situation"),
    [
        ("snake", "stops-after-last-turn.py", "3/0/1/1 D/", "outlives-turns"),
        ("shark", "blocked-by-equal-fish.py", "2/9 2/3 1/", "passes-equal"),
        ("shark", "unreachable-fish-unhandled.py", "2/9 3/3 1/", "out-of-reach"),
    ],
)
def test_a_wrong_program_gets_the_situation_of_its_mistake(name, file, text, situation):
    best, *_ = telling_situations(surveyed(program(name, file), text))
    assert (best.id, best.failed_without) == (situation, 0)


def test_variations_make_up_for_a_failure_that_random_inputs_hardly_show(monkeypatch):
    monkeypatch.setattr(survey, "RANDOM_INPUTS", 50)
    monkeypatch.setattr(survey, "_small_fixed_cases", lambda _: [])
    board = "5 7/#######/#O.B..#/#.R...#/#..#.##/#######/"
    taken = surveyed(program("marbles", "eleven-tilts.py"), board)
    assert sum(each.result.failed and each.origin is Origin.RANDOM for each in taken.samples) < 3
    assert telling_situations(taken)[0].id == "wins-past-limit"
    assert len({each.result.test.input for each in taken.samples}) == len(taken.samples)


def test_a_program_that_nearly_always_hangs_is_explained_with_few_timeouts(enter):
    submission = enter("shark", "while answer != '0': pass\nprint(answer)", seconds=0.3)
    taken = surveyed(submission, "2/9 1/0 0/")
    assert sum(each.result.verdict is Verdict.TLE for each in taken.samples) < 12
    assert telling_situations(taken)[0].id == "eats"
    # The inputs that were chosen for being likely to pass would give a false rate.
    assert sum(each.origin is Origin.RANDOM for each in taken.samples) < 12


def test_a_survey_without_time_runs_nothing(enter):
    taken = surveyed(enter("shark", "print(-1)"), "2/9 1/0 0/", seconds=0)
    assert (len(taken.samples), telling_situations(taken)) == (1, ())


def test_a_survey_can_be_cancelled_although_it_runs_no_program(enter, monkeypatch):
    submission, cancel = enter("shark", "print(-1)"), Event()
    failure = submission.run(submission.problem.examples()[0])
    monkeypatch.setattr(survey._Surveyor, "_worth_running", lambda *_: cancel.set() or [])
    with pytest.raises(Cancelled), cancel_on(cancel):
        take_survey(Trials(submission), submission.problem, failure, 600)
