"""How solutions of Snake go wrong."""

from collections import deque
from functools import partial
from itertools import count

from gridjudge.grid.case import Case
from gridjudge.grid.geometry import RIGHT, step
from gridjudge.model.mistake import Mistake, miscounted, off_by
from gridjudge.problems.snake import PROBLEM, game_of
from gridjudge.problems.snake.rules import START, is_on_board, second_of_crash, turned


def _crawl(case: Case, *, tail_first: bool = False, apples_stay: bool = False) -> int:
    size, apples, turns = game_of(case)
    body, heading = deque([START]), RIGHT
    for second in count(1):
        head = step(body[-1], heading)
        if not is_on_board(head, size) or (head in body and not (tail_first and head == body[0])):
            return second
        body.append(head)
        if head not in apples:
            body.popleft()
        elif not apples_stay:
            apples.remove(head)
        if second in turns:
            heading = turned(heading, turns[second])
    raise AssertionError


def turns_before_moving(case: Case) -> int:
    size, apples, turns = game_of(case)
    earlier = {second - 1: letter for second, letter in turns.items()}
    if 0 not in earlier:
        return second_of_crash(size, apples, earlier)
    if earlier[0] == "L":
        return 1
    # To set off downwards is to play the game mirrored in the board's diagonal.
    return second_of_crash(size, {(c, r) for r, c in apples}, _mirrored(earlier))


def turns_a_second_late(case: Case) -> int:
    size, apples, turns = game_of(case)
    return second_of_crash(size, apples, {second + 1: letter for second, letter in turns.items()})


def swaps_left_and_right(case: Case) -> int:
    size, apples, turns = game_of(case)
    return second_of_crash(size, apples, _mirrored(turns))


def _mirrored(turns: dict[int, str]) -> dict[int, str]:
    return {second: "D" if letter == "L" else "L" for second, letter in turns.items()}


def stops_after_last_turn(extra: int, case: Case) -> int:
    return min(second_of_crash(*game_of(case)), case.records[-1][0] + extra)


def reads_past_last_turn(grace: int, case: Case) -> int | None:
    """A program that looks at the next turn only after moving gets one second of `grace`."""
    second = second_of_crash(*game_of(case))
    return second if second <= case.records[-1][0] + grace else None


def transposes_apples(case: Case) -> int:
    size, apples, turns = game_of(case)
    return second_of_crash(size, {(column, row) for row, column in apples}, turns)


def shifts_apples(case: Case) -> int:
    size, apples, turns = game_of(case)
    return second_of_crash(size, {(row + 1, column + 1) for row, column in apples}, turns)


def shifts_apples_out_of_bounds(case: Case) -> int | None:
    size, apples, _ = game_of(case)
    return None if any(size - 1 in apple for apple in apples) else shifts_apples(case)


MISTAKES = (
    Mistake(
        "tail-moves-first",
        "The snake survives running into the tip of its tail. The head moves while the tail "
        "is still there; look at the order of your collision test and dropping the tail.",
        "뱀이 꼬리 끝에 부딪혀도 살아남습니다. 머리는 꼬리가 비키기 전에 움직입니다. 충돌 "
        "검사와 꼬리 줄이기의 순서를 살펴보세요.",
        (partial(_crawl, tail_first=True),),
    ),
    Mistake(
        "turn-mistimed",
        "Turns come one second early or late. A turn at X is made after the X-th move; look "
        "at the order of moving, counting and turning.",
        "방향을 1초 일찍 또는 늦게 바꿉니다. 방향은 X번째 이동을 마친 뒤에 바뀝니다. 이동, "
        "시간 세기, 방향 전환의 순서를 살펴보세요.",
        (turns_before_moving, turns_a_second_late),
    ),
    Mistake(
        "apple-stays",
        "An apple can be eaten again when the snake comes back to its cell. Look at what you "
        "do to the apple when the snake grows.",
        "뱀이 같은 칸에 돌아오면 이미 먹은 사과를 또 먹습니다. 뱀이 길어질 때 사과를 어떻게 "
        "처리하는지 살펴보세요.",
        (partial(_crawl, apples_stay=True),),
    ),
    Mistake(
        "turns-run-out",
        "The game goes on after the last turn, but your program stops there or reads a turn "
        "that does not exist. Look at what happens when the list is used up.",
        "마지막 방향 전환 뒤에도 게임은 계속되는데, 거기서 멈추거나 없는 방향 전환을 읽습니다. "
        "목록을 다 쓴 뒤에 어떻게 되는지 살펴보세요.",
        (
            *(partial(stops_after_last_turn, extra) for extra in (0, 1)),
            *(partial(reads_past_last_turn, grace) for grace in (0, 1)),
        ),
    ),
    Mistake(
        "apples-transposed",
        "The apples' rows and columns are swapped. Each line gives the row first; look at how "
        "you read and store them.",
        "사과의 행과 열이 서로 바뀌었습니다. 행이 먼저 주어집니다. 사과를 읽어서 저장하는 "
        "부분을 살펴보세요.",
        (transposes_apples,),
    ),
    Mistake(
        "apples-from-zero",
        "Every apple lies one cell too far down and to the right. The input counts from 1; "
        "look at where your board starts.",
        "사과가 모두 아래쪽과 오른쪽으로 한 칸씩 밀려 있습니다. 입력의 좌표는 1부터 셉니다. "
        "보드의 인덱스가 어디서 시작하는지 살펴보세요.",
        (shifts_apples, shifts_apples_out_of_bounds),
    ),
    Mistake(
        "left-right-swapped",
        "The snake turns right for L and left for D. Rows count downwards; look at the order "
        "of your directions.",
        "L에서 오른쪽으로, D에서 왼쪽으로 돕니다. 행 번호는 아래로 갈수록 커집니다. 방향 "
        "배열의 순서를 살펴보세요.",
        (swaps_left_and_right,),
    ),
    miscounted(
        "last-second-uncounted",
        "The second in which the snake crashes is not counted.",
        "부딪히는 마지막 1초를 세지 않습니다.",
        off_by(-1, PROBLEM.answer),
    ),
)
