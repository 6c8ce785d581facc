"""What can happen in a game of snake."""

from typing import NamedTuple

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import Cell, step
from gridjudge.model.situation import Situations
from gridjudge.problems.snake import game_of
from gridjudge.problems.snake.rules import START, Turns, crawl


class Run(NamedTuple):
    apples: set[Cell]
    turns: Turns
    heads: list[Cell]  # by second, from 0 up to the crash
    body: list[Cell]  # at the crash, tail first
    letters: list[str]  # of the turns that are made


def run_of(case: Case) -> Run:
    size, apples, turns = game_of(case)
    heads = [START]
    for body, heading in crawl(size, apples, turns):  # No snake crashes in its first second.
        heads.append(body[-1])
        ahead = step(body[-1], heading)
    letters = [letter for second, letter in turns.items() if second < len(heads)]
    return Run(apples, turns, [*heads, ahead], list(body), letters)


SITUATIONS = Situations(run_of)
when = SITUATIONS.when


@when("the snake makes a turn", "뱀이 방향을 바꾸는")
def turns(run: Run) -> bool:
    return bool(run.letters)


@when("the snake turns left", "뱀이 왼쪽으로 도는")
def turns_left(run: Run) -> bool:
    return "L" in run.letters


@when("the snake turns right", "뱀이 오른쪽으로 도는")
def turns_right(run: Run) -> bool:
    return "D" in run.letters


@when("the snake eats an apple", "뱀이 사과를 먹는")
def eats_apple(run: Run) -> bool:
    return len(run.body) > 1


@when("the snake returns to a cell whose apple it ate", "뱀이 사과를 먹은 칸을 다시 지나는")
def returns_to_apple(run: Run) -> bool:
    visits = [cell for cell in run.heads[:-1] if cell in run.apples]
    return len(set(visits)) < len(visits)


@when("the snake crawls over a cell a second time", "뱀이 지나온 칸을 다시 지나는")
def returns(run: Run) -> bool:
    return len(set(run.heads[:-1])) < len(run.heads) - 1


@when("the snake's head comes back to its starting cell", "뱀의 머리가 출발한 칸으로 돌아오는")
def returns_to_start(run: Run) -> bool:
    return START in run.heads[1:]


@when("the snake outlives its last turn", "뱀이 마지막 방향 전환까지 살아남는")
def outlives_turns(run: Run) -> bool:
    return len(run.letters) == len(run.turns)


@when(
    "the snake has grown on apples and runs into itself",
    "사과를 먹고 길어진 뱀이 자기 몸에 부딪히는",
)
def hits_itself(run: Run) -> bool:
    return run.heads[-1] in run.body


@when("the snake runs into the tip of its tail", "뱀이 자기 꼬리 끝에 부딪히는")
def hits_tail(run: Run) -> bool:
    return run.heads[-1] == run.body[0]


@when("the snake leaves the board at the top or the left", "뱀이 위쪽이나 왼쪽 벽에 부딪히는")
def hits_near_wall(run: Run) -> bool:
    return min(run.heads[-1]) < 0


@when(
    "the snake leaves the board at the bottom or the right", "뱀이 아래쪽이나 오른쪽 벽에 부딪히는"
)
def hits_far_wall(run: Run) -> bool:
    return not hits_itself(run) and not hits_near_wall(run)
