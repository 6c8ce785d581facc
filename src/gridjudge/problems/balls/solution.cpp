// Each cell points at the lowest cell of its 3x3 block, and the pointers form trees whose roots
// are the resting places. Finding a root compresses the path, as a union-find does, so a long
// slope is not walked again for every ball on it: O(RC log RC) at worst.
#include <cstdio>

const int MAX_SIDE = 500;

int rows, columns;
int board[MAX_SIDE][MAX_SIDE];
// These two are indexed by a cell's number in reading order.
int parent[MAX_SIDE * MAX_SIDE];
int balls[MAX_SIDE * MAX_SIDE];

int number_of(int row, int column) {
    return row * columns + column;
}

// The lowest cell of the block. That is the cell itself if a ball rests there.
int next_cell(int row, int column) {
    int lowest = board[row][column];
    int target = number_of(row, column);
    for (int r = row - 1; r <= row + 1; r++) {
        for (int c = column - 1; c <= column + 1; c++) {
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            if (board[r][c] < lowest) {
                lowest = board[r][c];
                target = number_of(r, c);
            }
        }
    }
    return target;
}

// Two loops and no recursion: a slope of over 100,000 cells would overflow a small stack.
int resting_place(int cell) {
    int root = cell;
    while (parent[root] != root) root = parent[root];
    while (cell != root) {
        int next = parent[cell];
        parent[cell] = root;
        cell = next;
    }
    return root;
}

int main() {
    scanf("%d %d", &rows, &columns);
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) scanf("%d", &board[r][c]);
    }
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) parent[number_of(r, c)] = next_cell(r, c);
    }
    for (int cell = 0; cell < rows * columns; cell++) balls[resting_place(cell)]++;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            printf("%d%c", balls[number_of(r, c)], c == columns - 1 ? '\n' : ' ');
        }
    }
}
