from collections import Counter

from gridjudge.model.generation import suite_cases
from gridjudge.problems.tetromino import PROBLEM
from gridjudge.problems.tetromino.rules import FORMS, best_placements


def test_turning_and_mirroring_give_19_forms():
    assert Counter(FORMS.values()) == {"I": 2, "O": 1, "L": 8, "S": 4, "T": 4}


def test_each_form_alone_is_the_best_against_each_edge_in_some_test():
    seen = set()
    for _, case in suite_cases(PROBLEM):
        rows, columns, cells = case.grid
        if len(cells) > 64:
            break
        *_, second, best = sorted(best_placements(case.grid.lists()))
        down, across = zip(*best.cells, strict=True)
        margins = min(down), min(across), rows - 1 - max(down), columns - 1 - max(across)
        if best.score > second.score:
            seen |= {(best.form, edge) for edge, margin in enumerate(margins) if margin == 0}
    assert len(seen) == 4 * len(FORMS)
