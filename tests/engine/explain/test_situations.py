"""The choice of findings, on surveys of programs that fail exactly where a test says."""

from functools import cache
from random import Random

import pytest

from gridjudge import problems
from gridjudge.engine.explain.situations import telling_situations
from gridjudge.engine.explain.survey import Origin, Sample, Survey
from gridjudge.engine.judge.submission import Result, Verdict
from gridjudge.model.generation import hunting_cases

SHARK = problems.load("shark")


@cache
def examined():
    cases = (case for batch in range(4, 13) for case in hunting_cases(SHARK, 0, batch))
    return [(case, SHARK.situations.held_in(case)) for case in cases if case.grid.rows <= 8]


def survey_of(verdict_for):
    samples = [
        Sample(case, held, Origin.RANDOM, Result(None, None, verdict_for(held, case.grid.rows)))
        for case, held in examined()
    ]
    samples.sort(key=lambda each: (not each.result.failed, each.result.verdict is Verdict.TLE))
    return Survey(SHARK, samples[0].result, tuple(samples))


def findings(fails, verdict=Verdict.WA):
    return telling_situations(survey_of(lambda *given: verdict if fails(*given) else Verdict.AC))


def count(holds):
    return sum(holds(held) for _, held in examined())


def test_the_narrowest_situation_is_reported_with_its_counts_and_no_wider_one():
    [found] = findings(lambda held, _: "tie-in-row" in held)
    ties, others = count(lambda held: "tie-in-row" in held), count(lambda h: "tie-in-row" not in h)
    assert (found.id, *found[2:]) == ("tie-in-row", ties, ties, others, 0)
    assert found.text.en == (
        "It fails only when two nearest fish tie in the topmost row: "
        f"{ties} of {ties} such inputs, none of {others} others."
    )
    assert "여럿인 경우에만 실패합니다" in found.text.ko


@pytest.mark.parametrize(
    ("fails", "name", "words"),
    [
        (lambda held: "tie" not in held, "not:tie", "but never when several fish"),
        (lambda held: {"tie", "meets-equal"} <= held, "tie+meets-equal", "near, and the shark"),
        (lambda held: held & {"tie-in-row", "detour"}, "tie-in-row|detour", "row, or when the"),
    ],
)
def test_absences_and_pairs_are_found(fails, name, words):
    [found] = findings(lambda held, _: fails(held))
    assert (found.id, found.failed_with, found.failed_without) == (name, found.with_, 0)
    assert words in found.text.en


def test_the_counts_after_an_absence_are_of_the_inputs_that_the_clause_describes():
    [found] = findings(lambda held, _: "tie" not in held)
    assert f"none of {count(lambda held: 'tie' in held)} such inputs" in found.text.en


@pytest.mark.parametrize("rate", [0.005, 0.02, 0.1, 0.5, 0.65])
def test_failures_at_random_give_no_situation(rate):
    random = Random(rate).random
    assert [found for _ in range(8) for found in findings(lambda *_: random() < rate)] == []


@pytest.mark.parametrize("rate", [lambda side: side > 6, lambda side: (side - 2) ** 2 / 40])
def test_failures_that_go_by_size_alone_give_no_situation(rate):
    random = Random(1).random
    assert findings(lambda _, side: random() < rate(side)) == ()


def test_a_situation_that_nearly_every_input_has_is_not_worth_saying():
    random = Random(1).random
    assert findings(lambda held, _: "eats" in held and random() < 0.3) == ()


def test_only_is_not_said_if_one_failure_lies_outside():
    stray = next(held for _, held in examined() if "detour" not in held)
    found, *_ = findings(lambda held, _: "detour" in held or held is stray)
    assert (found.id, found.failed_without) == ("detour", 1)
    assert found.text.en.startswith("It fails whenever")


def test_a_program_that_fails_everything_is_shown_its_simplest_failure():
    [found] = findings(lambda *_: True)
    assert found.id == "even:not:eats"
    assert found.text.en.startswith("It fails whether or not the shark eats a fish")


def test_a_crash_is_explained_although_every_other_answer_is_wrong():
    survey = survey_of(lambda held, _: Verdict.RE if "detour" in held else Verdict.WA)
    crashes_first = sorted(survey.samples, key=lambda each: each.result.verdict is Verdict.WA)
    [found] = telling_situations(Survey(SHARK, crashes_first[0].result, crashes_first))
    assert found.text.en.startswith("It crashes only when the shark must swim round")


def test_soft_timeouts_are_never_called_failures():
    [found] = findings(lambda held, _: "detour" in held, Verdict.TLE)
    assert found.text.en.startswith("It is slow or stuck only when")
    assert "실패" not in found.text.ko


def test_beside_wrong_answers_soft_timeouts_are_left_out_and_that_is_said():
    def verdict(held, side):
        return Verdict.TLE if side == 8 else Verdict.WA if "detour" in held else Verdict.AC

    [found] = telling_situations(survey_of(verdict))
    assert found.with_ + found.without == sum(case.grid.rows < 8 for case, _ in examined())
    assert found.text.en.endswith("Runs that took long are not counted.")


def test_nothing_is_claimed_of_a_counter_example_that_was_not_examined():
    survey = survey_of(lambda held, _: Verdict.WA if "detour" in held else Verdict.AC)
    assert telling_situations(survey._replace(failure=Result("large", None, Verdict.WA))) == ()
