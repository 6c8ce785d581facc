from itertools import combinations, product
from math import log

import pytest

from gridjudge.engine.explain.significance import Table, chance, doubt


def test_one_table_gives_fishers_figure_for_the_lady_tasting_tea():
    assert chance([Table(4, 4, 4, 0)]) == pytest.approx(1 / 70)
    assert chance([Table(4, 3, 4, 1)]) == pytest.approx(17 / 70)


def test_several_tables_agree_with_trying_every_placing_of_their_failures():
    tables = [Table(3, 2, 4, 1), Table(2, 2, 3, 1), Table(4, 1, 0, 0)]
    placings = (
        [
            sum(place < table.with_ for place in places)
            for places in combinations(range(table.with_ + table.without), table[1] + table[3])
        ]
        for table in tables
    )
    totals = list(map(sum, product(*placings)))
    assert chance(tables) == pytest.approx(sum(total >= 5 for total in totals) / len(totals))


def test_doubt_is_gone_once_each_group_is_of_one_kind():
    assert doubt(0b0011, [0b1111]) == pytest.approx(4 * log(2))
    assert doubt(0b0011, [0b0101, 0b1010]) == pytest.approx(4 * log(2))
    assert doubt(0b0011, [0b0011, 0b1100]) == 0
