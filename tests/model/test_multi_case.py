"""The real test's format: which outputs are right, and what the tests hold."""

from itertools import pairwise

import pytest

import gridjudge
from gridjudge import Source, problems
from gridjudge.api.catalogue import find_problem
from gridjudge.model import case_groups, labels
from gridjudge.model.testcase import trimmed_lines

# A number, a number a line, nothing, and a grid.
EXPECTED = labels.labelled([b"-1\n", b"3\n5\n", b"", b"1 0\n0 3\n"])
LOOP = """
for case in range(1, int(input()) + 1):
    print(f"#{{case}}")
    exec({solution!r}, {{"__name__": "__main__"}})
"""


@pytest.mark.parametrize(
    "output",
    [
        b"#1 -1\n#2 3\n5\n#3\n#4 1 0\n0 3",
        b"#1\n-1\n#2\n3\n5\n#3\n#4\n1 0\n0 3\n",
        b"#1 -1 \r\n#2 3 5 \r\n#3 \r\n#4 \r\n1 0 \r\n0 3 \r\n",
        b"#1 -1\n\n#2\n3 5\n#3\n\n#4 1 0\n0 3\n\n",
    ],
)
def test_each_reasonable_layout_is_right_and_is_shown_beside_its_like(output):
    assert labels.is_right(EXPECTED, output)
    assert trimmed_lines(labels.laid_out_like(EXPECTED, output)) == trimmed_lines(output)
    wrong = output.replace(b"0 3", b"0 4")
    assert trimmed_lines(labels.laid_out_like(EXPECTED, wrong)) == trimmed_lines(output)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        (b"#1 -1", b"#1-1"),
        (b"#1 -1", b"#1  -1"),
        (b"#1 -1", b"#1\n\n-1"),
        (b"#1 -1", b"#01 -1"),
        (b"#1 -1", b"-1"),
        (b"#1 -1", b"start\n#1 -1"),
        (b"-1\n#2", b"-1 #2"),
        (b"#2 3\n5", b"#2 35"),
        (b"#2 3\n5", b"#2 5 3"),
        (b"5\n#3 ", b"#3 5"),
        (b"#3 \n", b""),
        (b"#3", b"#2"),
        (b"0\n0", b"0 0"),
        (b"0 3\n", b"0 3\n#5\n"),
    ],
)
def test_nothing_else_is_right(right, wrong):
    assert EXPECTED.count(right) == 1
    assert not labels.is_right(EXPECTED, EXPECTED.replace(right, wrong))


@pytest.mark.parametrize("name", problems.names())
def test_what_is_generated_is_valid_and_answered_case_by_case(name):
    problem, text = find_problem(name, True), gridjudge.generate(name, seed=1, multi_case=True)
    assert gridjudge.validate(name, text, multi_case=True) == []
    answers = [gridjudge.solve(name, part.input) for part in problem.parts(text.encode())]
    assert len(answers) > 1
    assert gridjudge.solve(name, text, multi_case=True).split() == [
        word for k, answer in enumerate(answers, 1) for word in (f"#{k}", *answer.split())
    ]


def test_a_seed_always_gives_the_same_cases():
    assert case_groups.generated_seeds(problems.load("iceberg"), 1) == [
        688461,
        245012,
        243495,
        619853,
    ]


def check_suite(name):
    problem, single = find_problem(name, True), list(problems.load(name).suite())
    suite = list(problem.suite())
    groups = [problem.parts(test.input) for test in suite]
    normalised = {problem.single.normalise(test.input): test.heavy for test in single}
    assert {part.input for group in groups for part in group} == normalised.keys()
    # CPython loses no case by the company that it keeps.
    light = {part.input for g in groups if not any(p.heavy for p in g) for part in g}
    assert light == {data for data, is_heavy in normalised.items() if not is_heavy}
    assert len(suite) <= len(single)
    return groups


def test_the_suite_has_every_case_and_every_order_that_shows_what_is_left_behind():
    groups = check_suite("marbles")
    pairs = [pair for group in groups for pair in pairwise(group)]
    assert {1, 10} <= set(map(len, groups))
    assert any(a == b for a, b in pairs)
    assert any(len(a.input) > 2 * len(b.input) for a, b in pairs)
    assert any(len(b.input) > 2 * len(a.input) for a, b in pairs)
    assert any(a.expected == b"-1\n" != b.expected for a, b in pairs)
    assert any(b.expected == b"-1\n" != a.expected for a, b in pairs)


@pytest.mark.parametrize("name", ["lab", "snake"])
def test_no_input_of_a_hunt_has_more_work_than_two_cases(name):
    problem = find_problem(name, True)
    tiny = case_groups._tiny_cells(problem.single)
    large = [test for index in range(4) for test in problem.draw(1, index, large=True)]
    for test in (*problem.draw(1, 7), *large):
        others = [len(case.grid.cells) > tiny for case in problem.read(test.input)]
        assert sum(others) <= 1 or len(others) == 2


@pytest.mark.slow
@pytest.mark.parametrize("name", problems.names())
def test_every_suite_has_all_its_cases_in_fewer_tests(name):
    check_suite(name)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["balls", "cheese", "dice"], ids=["a grid", "two lines", "none"])
def test_our_solution_in_a_loop_is_accepted(name):
    program = Source(LOOP.format(solution=problems.load(name).solution("py")), "main.py")
    assert gridjudge.judge(name, program, multi_case=True).verdict == "AC"
