"""Schemas are inferred from samples alone, and every cut keeps an input's counts true."""

import random
from threading import Event

import pytest

from gridjudge.engine.hunt.shrink.generic.cuts import cuts, dimensions
from gridjudge.engine.hunt.shrink.generic.field_stats import FieldStats
from gridjudge.engine.hunt.shrink.generic.inference import infer
from gridjudge.engine.hunt.shrink.generic.schema import read
from gridjudge.engine.hunt.shrink.generic.values import Values
from gridjudge.run.cancellation import Cancelled, cancel_on


def numbers(rng, count):
    return [rng.randint(-50, 900) for _ in range(count)]


def counted_list(rng):
    n = rng.randint(1, 9)
    return [[n, rng.randint(1, 99)], numbers(rng, n)]


def number_grid(rng):
    rows, columns = rng.randint(1, 7), rng.randint(1, 7)
    return [[columns, rows], *(numbers(rng, columns) for _ in range(rows))]


def digit_maze(rng):
    n = rng.randint(2, 8)
    return [[n], *(["".join(rng.choices("01", k=n))] for _ in range(n))]


def graph(rng):
    n, m = rng.randint(2, 8), rng.randint(0, 9)
    return [[n, m], *([*rng.sample(range(1, n + 1), 2), 500] for _ in range(m))]


def tree(rng):
    n = rng.randint(2, 9)
    return [[n], *([rng.randint(1, child - 1), child] for child in range(2, n + 1))]


def list_and_commands(rng):
    n, q = rng.randint(1, 6), rng.randint(1, 8)
    commands = (rng.choice([["pop"], ["push", 700], ["add", 800, 900]]) for _ in range(q))
    return [[n], numbers(rng, n), [q], *commands]


def counted_cases(rng):
    t = rng.randint(1, 4)
    return [[t], *(line for _ in range(t) for line in number_grid(rng))]


def cases_until_zeros(rng):
    return [*(line for _ in range(rng.randint(1, 4)) for line in number_grid(rng)), [0, 0]]


def counted_rows(rng):
    n = rng.randint(1, 6)
    return [[n], *([k := rng.randint(1, 5), *numbers(rng, k)] for _ in range(n))]


def after_grid(lines):
    columns, rows = map(int, lines[0])
    assert [len(line) for line in lines[1 : rows + 1]] == [columns] * rows
    return lines[rows + 1 :]


def after_grids(lines, count):
    for _ in range(count):
        lines = after_grid(lines)
    return lines


def ends_with_zeros(lines):
    while lines[0] != ["0", "0"]:
        lines = after_grid(lines)
    return len(lines) == 1


def edges_fit(lines, count):
    ends = [int(end) for line in lines[1:] for end in line[:2]]
    return len(lines) - 1 == count and all(1 <= end <= int(lines[0][0]) for end in ends)


# How to make each kind of input, and how to check one without the code under test.
KINDS = {
    counted_list: lambda a: len(a) == 2 and len(a[1]) == int(a[0][0]),
    number_grid: lambda a: after_grid(a) == [],
    digit_maze: lambda a: [len(row[0]) for row in a[1:]] == [int(a[0][0])] * int(a[0][0]),
    graph: lambda a: edges_fit(a, int(a[0][1])),
    tree: lambda a: edges_fit(a, int(a[0][0]) - 1),
    list_and_commands: lambda a: len(a[1]) == int(a[0][0]) and len(a) - 3 == int(a[2][0]),
    counted_cases: lambda a: after_grids(a[1:], int(a[0][0])) == [],
    cases_until_zeros: ends_with_zeros,
    counted_rows: lambda a: (
        [int(r[0]) + 1 for r in a[1:]] == [len(r) for r in a[1:]] and len(a) - 1 == int(a[0][0])
    ),
}


def text(lines):
    return "".join(" ".join(map(str, line)) + "\n" for line in lines).encode()


def samples_of(kind):
    return [text(kind(random.Random(seed))) for seed in range(20)]


def learn(kind):
    samples = samples_of(kind)
    schema = infer(samples)
    return schema, FieldStats(read(schema, each) for each in samples)


def smaller(kind, data, has_validator=False):
    """Every cut of one item, as lines of words."""
    schema, stats = learn(kind)
    parsed = read(schema, data)
    return [
        [line.split() for line in cut.decode().splitlines()]
        for dimension in dimensions(parsed, stats, has_validator=has_validator)
        if dimension.size > 1
        for cut in cuts(parsed, dimension, 1)
        if read(schema, cut)
    ]


@pytest.mark.parametrize("kind", KINDS)
def test_cuts_keep_every_count_true(kind):
    unseen = max((text(kind(random.Random(seed))) for seed in range(100, 110)), key=len)
    results = smaller(kind, unseen)
    assert any(len(text(lines)) < len(unseen) for lines in results)
    assert all(map(KINDS[kind], results))


def test_a_grid_loses_rows_and_columns():
    results = list(map(text, smaller(number_grid, b"2 2\n1 2\n3 4\n")))
    assert {b"1 2\n2\n4\n", b"2 1\n3 4\n"} <= set(results)


def test_a_vertex_leaves_with_its_edges_and_the_others_are_renumbered():
    results = map(text, smaller(graph, b"4 2\n1 2 500\n3 4 500\n"))
    assert b"3 1\n2 3 500\n" in results


def test_an_edge_of_a_tree_is_contracted():
    results = map(text, smaller(tree, b"4\n1 4\n4 2\n4 3\n"))
    assert b"3\n1 2\n1 3\n" in results


def test_with_a_validator_numbers_under_the_count_need_not_be_indices():
    def low_numbers(rng):
        return [[n := rng.randint(2, 9)], [n] * n]

    assert b"2\n3 3\n" in map(text, smaller(low_numbers, b"3\n3 3 3\n", has_validator=True))
    assert b"2\n3 3\n" not in map(text, smaller(low_numbers, b"3\n3 3 3\n"))


def test_a_count_that_one_sample_contradicts_is_no_count():
    samples = [b"2\n5 6\n", b"3\n1 2 3\n", b"4\n7\n"]
    assert not read(infer(samples[:2]), b"9\n1\n")
    assert read(infer(samples), b"9\n1\n")


def test_inputs_with_nothing_in_common_have_no_schema():
    rng = random.Random(1)
    samples = [text([["x"] * rng.randint(1, 9) for _ in range(n)]) for n in (30, 45, 70)]
    assert infer(samples) is None


def test_numbers_are_cleared_ranked_and_lowered():
    def positive_list(rng):
        return [[n := rng.randint(1, 9)], [rng.randint(10, 99) for _ in range(n)]]

    schema, stats = learn(positive_list)
    values = Values(read(schema, b"3\n70 15 70\n"), stats, has_validator=False)
    assert next(values.cleared(1)) == b"3\n1 15 70\n"
    assert next(values.ranked()) == b"3\n2 1 2\n"
    assert b"3\n35 15 35\n" in values.lowered(0)


def test_every_stage_heeds_cancellation():
    schema, stats = learn(graph)
    parsed, cancel = read(schema, b"4 2\n1 2 500\n3 4 500\n"), Event()
    vertices = dimensions(parsed, stats, has_validator=False)[0]
    cancel.set()
    for stage in (
        lambda: infer(samples_of(graph)),
        lambda: FieldStats([parsed]),
        lambda: dimensions(parsed, stats, has_validator=False),
        lambda: next(cuts(parsed, vertices, 1)),
        lambda: Values(parsed, stats, has_validator=False),
    ):
        with cancel_on(cancel), pytest.raises(Cancelled):
            stage()
