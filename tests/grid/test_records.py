"""Layouts whose records stand on the grid, and those with no cells or no size in their text."""

import pytest

from gridjudge import InputError
from gridjudge.engine.hunt.shrink.edits import drop_laps, keep
from gridjudge.grid.arguments import as_case
from gridjudge.grid.layout import Cells, Layout, Line, Number, Records, Role, Unique, sizes
from gridjudge.grid.limits import number_faults
from gridjudge.grid.reader import read
from gridjudge.grid.writer import write_case
from gridjudge.model.conditions import Formula, grid_holds, positions_hold
from gridjudge.text import Noun, verbatim

COUNT = Number("K", 0, 9, Role.RECORDS)
SIZES = sizes("R", "C", 1, 9, reach=(1, 1000))
PLACE = Number("r", 1, 9, Role.ROW), Number("c", 1, 9, Role.COLUMN)
FROGS = Records(
    *PLACE,
    Number("way", -1, 1, allowed=(-1, 1)),
    noun=Noun("frog", "개구리", "마리"),
    unique=(Unique("r", "c"),),
)
POND = Layout(Line(*SIZES, COUNT), FROGS, max_cells=10_000)
MARSH = Layout(Line(*SIZES, COUNT), Cells(0, 2), Line(*PLACE), FROGS)
FENCES = Layout(Line(*SIZES, COUNT), Records(PLACE[0], Number("gap", 1, 8, Role.COLUMN)))
GUESTS = Layout(Line(Number("N", 1, 9, Role.SIDE)), Records(Number("guest", 1, 81, Role.ID)))
LOCK = Layout(Cells(0, 1, alphabet="01"), Line(COUNT), Records(Number("turn", 1, 4)), size=(2, 3))


def case_of(text, layout):
    return read(text.replace("/", "\n").encode(), layout)


@pytest.mark.parametrize(
    ("layout", "text"),
    [
        (POND, "2 3 2/2 3 -1/1 1 1/"),
        (POND, "2 3 0/"),
        (FENCES, "2 3 1/2 2/"),
        (GUESTS, "2/4/1/3/2/"),
        (LOCK, "010/001/1/4/"),
    ],
)
def test_a_valid_input_is_written_as_it_was_read(layout, text):
    case = case_of(text, layout)
    assert list(number_faults(case, layout, judge=True)) == []
    assert write_case(case, layout).decode() == text.replace("/", "\n")


@pytest.mark.parametrize(
    ("layout", "text", "fault"),
    [
        (POND, "2 3 1/3 1 1", "r of frog 1 is 3, but must be in 1..2."),
        (POND, "2 3 1/1 0 1", "c of frog 1 is 0, but must be in 1..3."),
        (POND, "2 3 1/1 1 0", "way of frog 1 is 0, but must be one of [-1, 1]."),
        (POND, "2 3 3/1 2 1/2 1 1/1 2 -1", "must differ in `r c`, but frog 1 and frog 3 do not."),
        (FENCES, "2 3 1/2 3", "gap of command 1 is 3, but must be in 1..2."),
        (GUESTS, "2/4/5/3/2", "guest of command 2 is 5, but must be in 1..4."),
    ],
)
def test_a_fault_names_its_record(layout, text, fault):
    [found] = number_faults(case_of(text, layout), layout, judge=True)
    assert found.en.endswith(fault)


def test_a_repeat_that_only_the_judge_ruled_out_is_within_reach():
    assert not any(number_faults(case_of("2 3 2/1 2 1/1 2 1", POND), POND, judge=False))


def test_a_board_past_the_limit_is_refused_though_the_text_has_no_cells():
    with pytest.raises(InputError, match="past the limit"):
        case_of("1000 1000 0", POND)
    with pytest.raises(InputError, match="past the limit"):
        as_case(None, [], {"R": 1000, "C": 1000}, POND)


def test_arguments_must_have_the_size_and_the_count_that_the_layout_implies():
    [size] = number_faults(as_case(["01", "10"], [], {}, LOCK), LOCK, judge=False)
    assert size.en == "The grid must be 2×3, but is 2×2."
    [count] = number_faults(as_case(None, [1, 2], {"N": 2}, GUESTS), GUESTS, judge=False)
    assert count.en == "A grid of 2×2 takes 4 commands, but the list has 2."


def test_records_stay_on_their_cells_or_go_with_them():
    case = case_of("3 3 3/1 1 1/3 3 -1/2 3 1", POND)
    assert keep(case, POND, [0, 2], [1, 2]) == case_of("2 2 1/2 2 -1", POND)


def test_a_creature_loses_whole_laps_of_the_grid():
    runners = Layout(Line(*SIZES, COUNT), Records(*PLACE, Number("speed", 1, 1000)))
    edited = [edit().records for edit in drop_laps(case_of("5 5 1/2 3 58", runners), runners)]
    assert edited == [((2, 3, speed),) for speed in (3, 8, 13, 18)]


def test_a_count_of_cells_may_depend_on_the_header():
    most = Formula("2R", lambda case: 2 * case.grid.rows)
    condition = grid_holds(Noun("reed", "갈대"), [1, 2], 1, most)
    assert condition.text.en == "The grid holds 1 to 2R reeds."
    faults = [
        condition.fault(case_of(f"1 4 0/{row}/1 1", MARSH))
        for row in ("0 0 0 0", "0 1 0 2", "1 0 2 1")
    ]
    assert [fault and fault.en for fault in faults] == [
        "The grid holds 0 reeds, but must hold 1 to 2R = 2.",
        None,
        "The grid holds 3 reeds, but must hold 1 to 2R = 2. The first one too many is at "
        "row 1, column 4.",
    ]


def test_positions_in_the_header_and_in_records_must_be_on_the_right_cells():
    fault = positions_hold(0, MARSH, verbatim("")).fault
    assert fault(case_of("1 2 1/0 2/1 1/1 1 1", MARSH)) is None
    assert "(r = 1, c = 2) holds 2" in fault(case_of("1 2 1/0 2/1 2/1 1 1", MARSH)).en
    assert "(r = 1, c = 2) of frog 1" in fault(case_of("1 2 1/0 2/1 1/1 2 1", MARSH)).en
