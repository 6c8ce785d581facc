"""Inputs worked out by hand, on either side of the edges that a predicate could get wrong.

A `/` ends a line of the input, and a `!` marks a situation that must be absent.
"""

import pytest

from gridjudge import problems

BLANK = "0 0 0 0 0 0/"
WORKED = {
    "balls": [
        ("1 3/0 1 2", "rolls-twice rolls-on-backwards !rolls-on-forwards !rolls-three-times"),
        ("1 4/4 3 2 1", "rolls-three-times rolls-on-forwards !several-lower !least-number"),
        ("2 2/1 2/3 4", "rolls-diagonally several-lower !rolls-twice !several-resting-places"),
    ],
    "cameras": [
        ("1 3/1 1 0", "sees-camera sees-through-camera views-overlap all-watched"),
        ("1 4/1 1 6 0", "sees-camera !sees-through-camera !views-overlap !all-watched"),
        ("1 5/0 1 0 0 1", "!widest-is-not-best"),
        ("2 4/0 1 0 0/6 6 5 5", "widest-is-not-best"),
    ],
    "cheese": [
        (
            "5 5/0 0 0 0 0/0 0 1 0 0/0 1 0 1 0/0 0 1 0 0/0 0 0 0 0",
            "sealed-hole hole-at-corner several-pieces !melts-from-hole !one-side-exposed",
        ),
        (
            "5 5/0 0 0 0 0/0 0 1 0 0/0 1 1 1 0/0 0 1 0 0/0 0 0 0 0",
            "cheese-at-corner one-cell-last !sealed-hole !melts-from-hole !lasts-three-hours",
        ),
    ],
    "dice": [
        ("1 2 0 0 3/0 7/1 2 1", "returns-to-emptied copies-to-cell !takes-back !command-ignored"),
        ("1 2 0 0 5/0 7/1 2 1 2 1", "copies-to-cell takes-back !number-on-top"),
        ("1 2 0 1 2/0 0/3 2", "command-ignored rolls-west !rolls-north !copies-to-cell"),
    ],
    "dust": [
        (
            f"6 6 1/1 0 0 0 0 0/{BLANK}-1 0 0 0 0 0/-1 0 0 0 0 0/{BLANK * 2}",
            "!spreads !upper-loop-cleans !air-from-corner !uneven-loops",
        ),
        (
            f"6 6 2/1 0 0 0 0 0/{BLANK}-1 0 0 0 0 0/-1 5 0 0 0 0/{BLANK * 2}",
            "spreads-by-purifier upper-loop-cleans air-from-corner !lower-loop-cleans !full-lap",
        ),
    ],
    "flood": [
        ("2/2 3/3 2", "best-at-lowest best-at-highest corners-touch !best-above-side"),
        ("2/3 4/4 3", "best-above-side single-cell-area !falls-before-peak"),
        ("3/5 3 5/3 3 1/5 1 2", "falls-before-peak best-at-highest !best-at-lowest !corners-touch"),
    ],
    "iceberg": [
        ("3 5/0 0 0 0 0/0 4 2 4 0/0 0 0 0 0", "splits-at-once barely-survives !corners-touch"),
        ("3 5/0 0 0 0 0/0 5 1 5 0/0 0 0 0 0", "loses-more-than-it-has !barely-survives"),
        ("3 3/0 0 0/0 1 0/0 0 0", "melts-whole !loses-more-than-it-has !year-without-loss"),
        ("5 5/0 0 0 0 0/0 3 3 3 0/0 3 0 3 0/0 3 3 3 0/0 0 0 0 0", "lake !splits"),
    ],
    "lab": [
        ("3 3/2 0 1/0 0 1/1 1 2", "three-free nothing-safe two-walls-better !wall-on-first"),
        (
            "3 3/2 0 0/2 0 0/2 0 0",
            "wall-on-first !wall-on-last !walls-share-row !wall-below-left !wall-away-from-virus",
        ),
        ("3 3/2 2 0/2 0 0/0 0 0", "wall-below-left !later-virus-matters !two-walls-better"),
    ],
    "marbles": [
        ("3 5/#####/#ORB#/#####", "never-wins both-drop marbles-collide !blue-drops"),
        ("3 5/#####/#ROB#/#####", "wins-at-once blue-drops needs-blue-still !needs-red-still"),
        ("5 6/######/#...B#/#O#.R#/#...##/######", "wins-at-limit wins !wins-past-limit"),
    ],
    "population": [
        ("2 1 1/0 1/50 51", "unions-touch mean-zero mean-rounded !large-union !several-rounds"),
        ("2 2 4/0 2/2 4", "ring differs-by-low !differs-by-high !closed-border !mean-rounded"),
        ("2 2 3/0 2/50 4", "large-union closed-border !ring !joins-later"),
    ],
    "ramps": [
        ("3 1/2 1 2/2 1 2/2 1 2", "ramps-overlap !ramp-up !ramps-cross"),
        ("3 2/2 2 1/2 2 1/2 2 1", "off-the-end !off-the-start !uneven-ground"),
        ("2 1/1 2/2 2", "ramps-cross ramp-at-start ramp-up !ramp-at-end !ramp-down"),
        ("2 2/1 3/1 3", "!too-steep !off-the-start"),
    ],
    "shark": [
        ("2/9 1/1 0", "tie top-before-left !tie-in-row !crosses-start"),
        ("2/9 1/1 3", "crosses-start !detour !eats-after-growing meets-equal"),
        ("2/9 2/3 1", "passes-equal meets-equal !out-of-reach"),
        ("2/9 2/0 1", "meets-equal !passes-equal"),
        ("2/9 1/3 3", "!meets-equal"),
        ("3/9 3 1/0 0 0/0 0 0", "detour"),
        ("2/9 3/3 1", "out-of-reach !eats"),
    ],
    "snake": [
        ("3/0/1/3 D", "!turns hits-far-wall !turns-right !outlives-turns"),
        ("3/0/1/2 L", "outlives-turns turns-left hits-near-wall"),
        ("2/3/1 2/2 2/2 1/3/1 D/2 D/3 D", "hits-tail returns-to-start !returns !returns-to-apple"),
    ],
    "tomatoes": [
        ("3 2/1 -1 0/0 0 0", "detour !reached-twice !later-source-matters"),
        ("3 2/1 -1 -1/0 0 0", "vacant-cell !detour"),
        ("3 2/1 0 1/-1 -1 -1", "one-day reached-twice !later-source-matters"),
        ("3 2/1 0 1/-1 -1 0", "later-source-matters"),
    ],
    "tornado": [
        ("3/100 0 0/0 0 0/0 0 0", "last-move-scatters one-percent !share-rounded !piles-up"),
        ("3/0 0 0/0 0 0/9 0 0", "remainder-lost !lost-at-near-edge !scatters-down"),
        ("3/0 0 0/0 0 0/0 1 1", "piles-up !last-move-scatters"),
    ],
    "vacuum": [
        (
            "3 5/1 2 0/1 1 1 1 1/1 0 0 0 1/1 1 1 1 1",
            "dirt-on-both-sides backs-onto-start cleans-after-backing !cleans-after-backing-twice",
        ),
        ("3 4/1 1 1/1 1 1 1/1 0 0 1/1 1 1 1", "full-turn !turns-from-dirt !turns-round"),
        ("3 5/1 2 1/1 1 1 1 1/1 0 0 0 1/1 1 1 1 1", "turns-from-dirt turns-round !leaves-dirt"),
    ],
}


@pytest.mark.parametrize(
    ("name", "text", "marks"), [(name, *row) for name, rows in WORKED.items() for row in rows]
)
def test_a_worked_input_has_its_situations(name, text, marks):
    problem = problems.load(name)
    data = text.replace("/", "\n").encode()
    assert problem.violations(data) == []
    held = problem.situations.held_in(problem.read(data))
    seen = {each.id if each.id in held else f"!{each.id}" for each in problem.situations.declared}
    assert set(marks.split()) - seen == set()
