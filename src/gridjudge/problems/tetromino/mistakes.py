"""How solutions of Tetromino go wrong."""

from collections.abc import Collection
from functools import partial
from itertools import product

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import sides
from gridjudge.model.mistake import Mistake
from gridjudge.problems.tetromino.rules import FORMS, PIECES, Form, best_score, mirrored, turns

T_FORMS = turns(PIECES["T"])
# The J and the Z are the mirror images of the L and the S.
L_FORMS, S_FORMS = turns(PIECES["L"]), turns(PIECES["S"])
J_FORMS = turns(mirrored(PIECES["L"]))
Z_FORMS = turns(mirrored(PIECES["S"]))


def lacks(missing: Collection[Form], case: Case) -> int:
    return best_score(case.grid.lists(), (form for form in FORMS if form not in missing))


def needs_a_whole_cross(case: Case) -> int:
    """The T is tried only where its middle has four neighbours, so never flat against an edge."""
    grid = case.grid.lists()
    inner = product(range(1, len(grid) - 1), range(1, len(grid[0]) - 1))
    crosses = ((grid[r][c], [grid[y][x] for y, x in sides((r, c))]) for r, c in inner)
    return max(lacks(T_FORMS, case), *(middle + sum(arms) - min(arms) for middle, arms in crosses))


MISTAKES = (
    Mistake(
        "no-t-piece",
        "The T is never tried. A path that goes on from its last cell cannot branch; look at "
        "which pieces your search can make.",
        "T 모양을 확인하지 않습니다. 마지막 칸에서만 이어 가는 경로는 갈라질 수 없습니다. 탐색으로 "
        "어떤 조각을 만들 수 있는지 살펴보세요.",
        (partial(lacks, T_FORMS),),
    ),
    Mistake(
        "t-misses-edges",
        "A T whose long side lies along an edge of the grid is never tried. Look at what you do "
        "with a cell that has only three neighbours.",
        "긴 변이 격자의 가장자리에 붙은 T를 확인하지 않습니다. 이웃이 세 개뿐인 칸을 어떻게 "
        "처리하는지 살펴보세요.",
        (needs_a_whole_cross,),
    ),
    Mistake(
        "never-mirrored",
        "The pieces are turned but not mirrored. No turn makes the mirror image of an L or an S; "
        "look at whether you have all 19 forms.",
        "조각을 돌리기만 하고 뒤집지 않습니다. L과 S를 뒤집은 모양은 아무리 돌려도 나오지 "
        "않습니다. 19가지 모양이 모두 있는지 살펴보세요.",
        tuple(partial(lacks, ls + ss) for ls in (J_FORMS, L_FORMS) for ss in (Z_FORMS, S_FORMS)),
    ),
    Mistake(
        "one-form-missing",
        "One of the 19 forms is never tried. Look at the form that is best on this input, and "
        "for its line in your table or its case in your search.",
        "19가지 모양 중 하나를 확인하지 않습니다. 이 입력에서 점수가 가장 높은 모양을 찾아, 그 "
        "모양이 표나 탐색에 들어 있는지 살펴보세요.",
        tuple(partial(lacks, [form]) for form in FORMS),
    ),
)
