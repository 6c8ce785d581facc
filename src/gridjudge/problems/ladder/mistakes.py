"""How solutions of Rigging the ladder go wrong."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise

from gridjudge.grid.case import Case
from gridjudge.model.mistake import Mistake
from gridjudge.problems.ladder import ladder_of, rules
from gridjudge.problems.ladder.rules import COUNTS, NO_WAY, Place, all_plans, size_of_first


def odd_gaps(rungs: Iterable[Place]) -> int:
    """How many pairs of neighbouring lines have an odd number of rungs between them."""
    return sum(count % 2 for count in Counter(line for _, line in rungs).values())


def resumes_only(may_follow: Callable[[Place, Place], bool], case: Case) -> int:
    found = all_plans(ladder_of(case))
    return size_of_first(p for p in found if all(may_follow(*pair) for pair in pairwise(p)))


def stops_at_first(case: Case) -> int:
    """A depth-first search meets the plans in the order in which tuples are sorted."""
    firsts = (next(rules.plans(ladder_of(case), count), None) for count in COUNTS)
    return size_of_first(iter(sorted(plan for plan in firsts if plan is not None)))


def gives_up_on_odd_gaps(case: Case) -> int:
    ladder = ladder_of(case)
    return NO_WAY if odd_gaps(ladder.rungs) > max(COUNTS) else rules.fewest_rungs(ladder)


def prunes_odd_gaps(spare: Callable[[int], int], case: Case) -> int:
    """With a plan of some size built, the search thinks that it has `spare(size)` rungs left."""
    ladder = ladder_of(case)
    found = all_plans(ladder)
    return size_of_first(p for p in found if odd_gaps((*ladder.rungs, *p)) <= spare(len(p)))


def with_extra_line(shift: int, case: Case) -> int:
    """One more line, on the right or, with a shift of 1, on the left."""
    rows, lines, rungs = ladder_of(case)
    shifted = {(row, line + shift) for row, line in rungs}
    return rules.fewest_rungs(rules.Ladder(rows, lines + 1, shifted))


MISTAKES = (
    Mistake(
        "skipped-sets",
        "Some sets of new rungs are never tried. The next rung may lie further right in the same "
        "row, or anywhere in a lower one. Look at the row and column where your search goes on.",
        "시도하지 않는 가로선 조합이 있습니다. 다음 가로선은 같은 행의 오른쪽에도, 아래 행의 어느 "
        "자리에도 올 수 있습니다. 탐색을 몇 행 몇 열부터 이어 가는지 살펴보세요.",
        (
            partial(resumes_only, lambda last, place: place[1] >= last[1]),
            partial(resumes_only, lambda last, place: place[1] >= last[1] + 2),
            partial(resumes_only, lambda last, place: place[0] > last[0]),
        ),
    ),
    Mistake(
        "first-not-fewest",
        "You print the size of the first set of rungs that works, but a smaller set may come "
        "later. Look at the order in which your search meets the sets, and at when it stops.",
        "처음 성공한 조합의 크기를 출력하는데, 더 작은 조합이 나중에 나올 수 있습니다. 조합을 어떤 "
        "순서로 만나는지, 탐색을 언제 멈추는지 살펴보세요.",
        (stops_at_first,),
    ),
    Mistake(
        "odd-gaps-pruned",
        "Your search assumes that every two neighbouring lines need an even number of rungs "
        "between them. Walkers can come home without that. Look at when you give a ladder up.",
        "이웃한 두 세로선 사이의 가로선이 항상 짝수 개여야 한다고 가정합니다. 홀수 개여도 모두 "
        "제자리에 도착할 수 있습니다. 가지치기 조건을 살펴보세요.",
        (
            partial(prunes_odd_gaps, lambda size: 0),
            partial(prunes_odd_gaps, lambda size: max(COUNTS) - size),
            gives_up_on_odd_gaps,
        ),
    ),
    Mistake(
        "rung-past-the-edge",
        "New rungs are also tried beyond the first or the last line, where they lead to no line. "
        "N lines have only N - 1 gaps. Look at the range of the loop that places a rung.",
        "첫 세로선의 왼쪽이나 마지막 세로선의 오른쪽에도 가로선을 놓아 봅니다. 세로선이 N개이면 "
        "그 사이는 N - 1곳뿐입니다. 가로선을 놓는 반복문의 범위를 살펴보세요.",
        (partial(with_extra_line, 0), partial(with_extra_line, 1)),
    ),
)
