// The body is a queue: the head joins at one end and, unless it eats, the tail leaves at the other.
// The board marks the same cells, so a collision is found at once. Each second costs O(1).
#include <cstdio>
#include <queue>

enum { EMPTY, APPLE, SNAKE };
// Clockwise: right, down, left, up.
const int DR[4] = {0, 1, 0, -1};
const int DC[4] = {1, 0, -1, 0};

struct Cell {
    int row, column;
};
struct Turn {
    int second;
    char letter;
};

int n;
int board[100][100];
std::queue<Turn> turns;

bool is_on_board(Cell cell) {
    return 0 <= cell.row && cell.row < n && 0 <= cell.column && cell.column < n;
}

int second_of_crash() {
    std::queue<Cell> body;
    body.push({0, 0});
    board[0][0] = SNAKE;
    int heading = 0;
    for (int second = 1;; second++) {
        Cell head = {body.back().row + DR[heading], body.back().column + DC[heading]};
        // The tail has not moved yet, so running into it is a crash too.
        if (!is_on_board(head) || board[head.row][head.column] == SNAKE) return second;
        if (board[head.row][head.column] != APPLE) {
            board[body.front().row][body.front().column] = EMPTY;
            body.pop();
        }
        body.push(head);
        board[head.row][head.column] = SNAKE;
        // A turn comes after the move of its second. The game goes on when none is left.
        if (!turns.empty() && turns.front().second == second) {
            heading = (heading + (turns.front().letter == 'D' ? 1 : 3)) % 4;
            turns.pop();
        }
    }
}

int main() {
    int apples, count;
    scanf("%d %d", &n, &apples);
    while (apples--) {
        int row, column;
        scanf("%d %d", &row, &column);
        board[row - 1][column - 1] = APPLE;
    }
    scanf("%d", &count);
    while (count--) {
        Turn turn;
        scanf("%d %c", &turn.second, &turn.letter);
        turns.push(turn);
    }
    printf("%d\n", second_of_crash());
}
