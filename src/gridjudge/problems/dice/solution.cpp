// Keep the six numbers by where they point. A roll moves four of them round a ring: the side that
// leads goes under, and the side that trails comes up. Each command takes constant time.
#include <cstdio>

const int MAX_SIDE = 20;
// The sides come in the order of the commands: command 1 rolls towards EAST.
enum Face { EAST, WEST, NORTH, SOUTH, TOP, BOTTOM, FACES };
const int DR[] = {0, 0, -1, 1};
const int DC[] = {1, -1, 0, 0};
const Face OPPOSITE[] = {WEST, EAST, SOUTH, NORTH};

int rows, columns;
int board[MAX_SIDE][MAX_SIDE];
int die[FACES];

bool is_on_board(int r, int c) {
    return r >= 0 && r < rows && c >= 0 && c < columns;
}

void tip(int leading) {
    int trailing = OPPOSITE[leading];
    int old_top = die[TOP];  // It is the first face to be overwritten, and the last to be read.
    die[TOP] = die[trailing];
    die[trailing] = die[BOTTOM];
    die[BOTTOM] = die[leading];
    die[leading] = old_top;
}

void trade(int& cell) {
    if (cell == 0) {
        cell = die[BOTTOM];  // A copy: the die keeps its number.
    } else {
        die[BOTTOM] = cell;
        cell = 0;
    }
}

int main() {
    int row, column, commands;  // The statement's x is the row, and its y the column.
    std::scanf("%d %d %d %d %d", &rows, &columns, &row, &column, &commands);
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) std::scanf("%d", &board[r][c]);
    }
    for (int i = 0; i < commands; i++) {
        int command;
        std::scanf("%d", &command);
        int direction = command - 1;
        // Test before anything changes: an ignored command must leave no trace.
        if (!is_on_board(row + DR[direction], column + DC[direction])) continue;
        row += DR[direction];
        column += DC[direction];
        tip(direction);
        trade(board[row][column]);
        std::printf("%d\n", die[TOP]);
    }
}
