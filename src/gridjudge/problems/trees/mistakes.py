"""How solutions of Investing in trees go wrong."""

from functools import partial

from gridjudge.grid.case import Case
from gridjudge.model.mistake import Mistake, misreads
from gridjudge.problems.trees import PROBLEM, land_of
from gridjudge.problems.trees.rules import Plot, living_after


class OldestFirst(Plot):
    def spring(self) -> None:
        self.trees.reverse()
        super().spring()
        self.trees.reverse()


class EatsTheDead(Plot):
    def spring(self) -> None:
        hungry, self.trees = self.trees, []
        for age, count in hungry:
            fed = 0
            for _ in range(count):
                lives = self.food >= age
                fed += lives
                self.food += -age if lives else age // 2
            if fed:
                self.trees.append((age + 1, fed))


def grown_on(kind: type[Plot], case: Case) -> int:
    return living_after(case.numbers["K"], land_of(case, kind))


MISTAKES = (
    Mistake(
        "oldest-eats-first",
        "In spring the older trees of a cell eat before the younger ones. Look at the order in "
        "which you keep them, and at which end the seedlings join.",
        "봄에 한 칸의 나무 중 나이 많은 나무가 먼저 양분을 먹습니다. 나무를 어떤 순서로 두는지, "
        "묘목을 어느 쪽 끝에 넣는지 살펴보세요.",
        (partial(grown_on, OldestFirst),),
    ),
    Mistake(
        "dead-eaten-in-spring",
        "A tree that starves becomes food at once, and another eats that in the same spring. It "
        "becomes food only in summer. Look at when you add it to the cell.",
        "굶어 죽은 나무가 곧바로 양분이 되어 같은 봄에 다른 나무가 그것을 먹습니다. 양분이 되는 "
        "때는 여름입니다. 죽은 나무의 양분을 언제 더하는지 살펴보세요.",
        (partial(grown_on, EatsTheDead),),
    ),
    Mistake(
        "trees-transposed",
        "The trees' rows and columns are swapped against those of A. In x y z, x is the row; look "
        "at how you index the trees and the food.",
        "나무의 행과 열이 A의 행과 열에 대해 뒤바뀌었습니다. x y z에서 x가 행입니다. 나무와 양분의 "
        "인덱스 순서를 살펴보세요.",
        (misreads(PROBLEM.answer, lambda x, y, z: (y, x, z)),),
    ),
)
