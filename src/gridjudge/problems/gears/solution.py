# For each command, first decide which way every gear will turn, spreading outwards from the named
# one, and only then turn them: a gear that turns early shows its neighbour the wrong tooth.
# O(K), as there are only 32 teeth.
from collections import deque

GEARS = 4
TOP, RIGHT, LEFT = 0, 2, 6  # teeth, counted clockwise


def are_linked(left: deque[int], right: deque[int]) -> bool:
    return left[RIGHT] != right[LEFT]


def plan_turns(gears: list[deque[int]], named: int, direction: int) -> list[int]:
    """For each gear: 1 for clockwise, -1 for anticlockwise, 0 if it stands still."""
    turns = [0] * GEARS
    turns[named] = direction
    # A gear that stands still passes on 0, so nothing beyond it turns.
    for i in range(named + 1, GEARS):
        if are_linked(gears[i - 1], gears[i]):
            turns[i] = -turns[i - 1]
    for i in range(named - 1, -1, -1):
        if are_linked(gears[i], gears[i + 1]):
            turns[i] = -turns[i + 1]
    return turns


def main() -> None:
    gears = [deque(map(int, input().strip())) for _ in range(GEARS)]
    for _ in range(int(input())):
        number, direction = map(int, input().split())
        turns = plan_turns(gears, number - 1, direction)
        for i in range(GEARS):
            gears[i].rotate(turns[i])  # By 1, the last tooth comes to the front: clockwise.
    print(sum(gears[i][TOP] * 2**i for i in range(GEARS)))


if __name__ == "__main__":
    main()
