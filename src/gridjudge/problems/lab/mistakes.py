"""How solutions of Laboratory go wrong."""

from functools import partial

from gridjudge.grid.case import Case
from gridjudge.model.mistake import Mistake, off_by
from gridjudge.problems.lab import PROBLEM
from gridjudge.problems.lab.kernel import all_trials, best_of, best_plan
from gridjudge.problems.lab.rules import NEW_WALLS, Lab, lab_in, safe_cells


def _lab(case: Case) -> Lab:
    return lab_in(case.grid.lists())


def shares_one_grid(case: Case) -> int:
    """Free cells are only ever lost, so no trial beats the first."""
    lab = _lab(case)
    return len(safe_cells(lab, lab.free[:NEW_WALLS]))


def leaves_walls_standing(case: Case) -> int:
    """Each of the first trials adds the next free cell to the walls, until none is left."""
    lab = _lab(case)
    built = range(NEW_WALLS, len(lab.free) + 1)
    return max(len(safe_cells(lab, lab.free[:count])) for count in built)


def builds_at_least(fewest: int, case: Case) -> int:
    lab = _lab(case)
    counts = range(fewest, NEW_WALLS + 1)
    return max(best_of(lab, all_trials(lab.free, walls)).safe for walls in counts)


def never_goes_back_left(gap: int, case: Case) -> int:
    """The next wall is looked for from `gap` columns right of the last, in later rows too."""
    lab = _lab(case)
    trials = all_trials(lab.free, NEW_WALLS)
    skipped, in_column = 0, [0] * case.grid.columns
    for (_, column), walling in trials.walling.items():
        for earlier in in_column[column + 1 - gap :]:
            skipped |= earlier & walling
        in_column[column] |= walling
    return best_of(lab, trials._replace(every=trials.every & ~skipped)).safe


def spreads_one_virus(which: int, case: Case) -> int:
    lab = _lab(case)
    return best_plan(lab._replace(viruses=[lab.viruses[which]])).safe


MISTAKES = (
    Mistake(
        "trials-not-reset",
        "One trial's walls or virus are still there in the next. Look at whether you take the "
        "walls down again, and whether your copy of the grid copies each row too.",
        "앞서 세운 벽이나 퍼뜨린 바이러스가 다음 시도까지 남아 있습니다. 세운 벽을 다시 "
        "허무는지, 격자를 복사할 때 각 행까지 새로 복사하는지 살펴보세요.",
        (shares_one_grid, leaves_walls_standing),
    ),
    Mistake(
        "new-walls-counted",
        "The three new walls are counted as safe cells. Look at which grid you count in, or "
        "at what you subtract from the number of free cells.",
        "새로 세운 벽 3개까지 안전한 칸으로 셉니다. 어느 격자에서 세는지, 빈칸 수에서 무엇을 "
        "빼는지 살펴보세요.",
        (off_by(NEW_WALLS, PROBLEM.answer),),
    ),
    Mistake(
        "fewer-than-three-walls",
        "Trials with fewer than three new walls are scored too. All three must be built, even "
        "where one only wastes a safe cell. Look at when your search takes the score.",
        "벽을 3개보다 적게 세운 경우도 답으로 칩니다. 안전한 칸을 잃더라도 벽은 꼭 3개를 "
        "세워야 합니다. 탐색 도중 언제 답을 갱신하는지 살펴보세요.",
        (partial(builds_at_least, 0), partial(builds_at_least, 1)),
    ),
    Mistake(
        "skipped-triples",
        "Some choices of walls are never tried: those in which a later wall is in a lower row "
        "but not further right. Look at the column where your inner loop starts on a new row.",
        "시도하지 않는 벽 조합이 있습니다. 다음 벽이 아래 행의 왼쪽에 놓이는 경우가 빠집니다. "
        "행이 바뀔 때 안쪽 반복문이 몇 열부터 도는지 살펴보세요.",
        (partial(never_goes_back_left, 0), partial(never_goes_back_left, 1)),
    ),
    Mistake(
        "one-virus-only",
        "Only one of the viruses spreads. Look at what is in your queue when the flood starts.",
        "바이러스가 한 곳에서만 퍼집니다. 탐색을 시작할 때 큐에 무엇이 들어 있는지 살펴보세요.",
        (partial(spreads_one_virus, 0), partial(spreads_one_virus, -1)),
    ),
)
