# The body is a queue: the head joins at one end and, unless it eats, the tail leaves at the other.
# The board marks the same cells, so a collision is found at once. Each second costs O(1).
from collections import deque

EMPTY, APPLE, SNAKE = 0, 1, 2
CLOCKWISE = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # right, down, left, up


def second_of_crash(board: list[list[int]], turns: dict[int, str]) -> int:
    size = len(board)
    row = column = heading = second = 0
    body = deque([(0, 0)])
    board[0][0] = SNAKE
    while True:
        second += 1
        row += CLOCKWISE[heading][0]
        column += CLOCKWISE[heading][1]
        # The tail has not moved yet, so running into it is a crash too.
        if not (0 <= row < size and 0 <= column < size) or board[row][column] == SNAKE:
            return second
        if board[row][column] != APPLE:
            tail_row, tail_column = body.popleft()
            board[tail_row][tail_column] = EMPTY
        body.append((row, column))
        board[row][column] = SNAKE
        # A turn comes after the move of its second.
        if second in turns:
            heading = (heading + (1 if turns[second] == "D" else -1)) % 4


def main() -> None:
    size = int(input())
    board = [[EMPTY] * size for _ in range(size)]
    for _ in range(int(input())):
        row, column = map(int, input().split())
        board[row - 1][column - 1] = APPLE
    turns = {}
    for _ in range(int(input())):
        when, letter = input().split()
        turns[int(when)] = letter
    print(second_of_crash(board, turns))


if __name__ == "__main__":
    main()
