import pytest

from gridjudge.engine.explain.observations import observe
from gridjudge.engine.explain.survey import Origin, Sample, Survey
from gridjudge.engine.judge.submission import Result, Verdict
from gridjudge.model import testcase
from gridjudge.run import Outcome, Status


def result(printed, right, verdict=None):
    outcome = Outcome(Status.OK, b"%d\n" % printed, b"", 0, 0, 0, 0)
    verdict = verdict or (Verdict.AC if printed == right else Verdict.WA)
    return Result(testcase.Test(b"", b"%d\n" % right), outcome, verdict)


def said(failure, random, varied=(), *, large=False):
    varied = varied if large else [failure, *varied]
    groups = (Origin.VARIED, varied), (Origin.RANDOM, random)
    samples = [
        Sample(None, frozenset(), origin, each) for origin, group in groups for each in group
    ]
    return observe(Survey(None, failure, tuple(samples)))


PASS, WRONG, SLOW = result(1, 1), result(2, 1), result(0, 1, Verdict.TLE)


def test_no_rate_comes_from_few_inputs():
    assert said(WRONG, [PASS] * 10) == ()


def test_variations_do_not_count_towards_the_rate():
    [rate] = said(WRONG, [PASS] * 197 + [WRONG] * 3, [WRONG] * 5 + [PASS] * 50)
    assert rate.en == "It fails 3 of 200 random small inputs."


def test_a_soft_timeout_is_neither_a_failure_nor_a_pass():
    [rate] = said(SLOW, [PASS] * 197 + [SLOW] * 3)
    assert rate.en == "Of 200 random small inputs it fails 0, and is slow or stuck on 3."


def test_large_inputs_are_blamed_only_if_no_small_one_has_failed():
    large = result(7, 5)
    assert "only on large" in said(large, [PASS] * 200, large=True)[0].en
    assert "only on large" not in said(large, [PASS] * 200, [WRONG], large=True)[0].en
    assert "only on large" not in said(WRONG, [PASS] * 200)[0].en


@pytest.mark.parametrize(
    ("pairs", "pattern"),
    [
        ([(11, -1)], "it always printed 11 in place of -1"),
        ([(11, -1), (12, -1)], "the right answer was always -1"),
        ([(0, 3), (0, 4)], "it always printed 0"),
        ([(3, 1), (7, 5)], "it was always 2 too high"),
        ([(0, 1), (2, 5)], "it was always too low"),
        ([(3, -1), (7, 3)], None),
        ([(3, 1), (4, 5)], None),
    ],
)
def test_what_wrong_answers_share(pairs, pattern):
    first, *others = [result(*pair) for pair in pairs] * (20 // len(pairs))
    expected = [f"In 20 wrong answers, {pattern}."] if pattern else []
    assert [each.en for each in said(first, others)] == expected


def test_a_large_counter_example_can_break_a_pattern():
    small = [result(3, 1), result(7, 5)] * 10
    assert said(result(100, 200), small, large=True) == ()
