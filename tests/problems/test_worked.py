"""Each problem's worked.toml: inputs whose outcome was worked out from the statement."""

import pytest

from gridjudge import InputError, problems
from tests.problems.folders import table


def each(kind):
    entries = [
        pytest.param(problem, lines(entry["input"]).encode(), entry, id=problem.name)
        for problem in problems.catalogue()
        for entry in table(problem.name, "worked.toml").get(kind, ())
    ]
    return pytest.mark.parametrize(("problem", "data", "entry"), entries)


def lines(written):
    return str(written).replace("/", "\n")


@pytest.mark.parametrize("name", problems.names())
def test_every_entry_claims_something_that_is_checked(name):
    claims = {
        "worked": {"answer", "situations", "caption"},
        "beyond": {"answer", "violation"},
        "refused": {"error"},
    }
    entries = table(name, "worked.toml")
    assert "worked" in entries
    for kind in entries:
        assert all({"input"} < set(entry) <= {"input", *claims[kind]} for entry in entries[kind])


@each("worked")
def test_a_valid_input_has_its_answer_situations_and_caption(problem, data, entry):
    assert problem.violations(data) == []
    case = problem.read(data)
    if "answer" in entry:
        assert problem.solve(data).decode().strip() == lines(entry["answer"])
    if "situations" in entry:
        held = problem.situations.held_in(case)
        seen = {s.id if s.id in held else f"!{s.id}" for s in problem.situations.declared}
        assert set(entry["situations"].split()) - seen == set()
    if "caption" in entry:
        assert entry["caption"] in "\n".join(frame.caption.en for frame in problem.frames(case))


@each("beyond")
def test_an_input_past_the_judges_limits_is_solved_but_not_valid(problem, data, entry):
    assert problem.solve(data).decode().strip() == lines(entry["answer"])
    assert entry["violation"] in "\n".join(each.en for each in problem.violations(data))


@each("refused")
def test_an_input_without_an_answer_is_refused_with_its_cause(problem, data, entry):
    with pytest.raises(InputError) as refusal:
        problem.solve(data)
    assert entry["error"] in str(refusal.value)
