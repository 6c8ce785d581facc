// Search from the air, not from the cheese. A corner is always outside, so a breadth-first search
// from it finds exactly the outside air, and the cheese that it runs into is what melts.
// One search an hour, for at most 49 hours: O(RC * min(R, C)).
#include <cstdio>
#include <queue>
#include <vector>

const int MAX_SIDE = 100;
const int EMPTY = 0, CHEESE = 1;
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

struct Cell {
    int row, column;
};

int rows, columns;
int board[MAX_SIDE][MAX_SIDE];

std::vector<Cell> exposed_cheese() {
    bool seen[MAX_SIDE][MAX_SIDE] = {};
    std::queue<Cell> air;
    std::vector<Cell> exposed;
    seen[0][0] = true;
    air.push({0, 0});
    while (!air.empty()) {
        Cell cell = air.front();
        air.pop();
        for (int d = 0; d < 4; d++) {
            int r = cell.row + DR[d], c = cell.column + DC[d];
            if (r < 0 || r >= rows || c < 0 || c >= columns || seen[r][c]) continue;
            // Cheese is marked too, or it would count once for each exposed side.
            seen[r][c] = true;
            if (board[r][c] == CHEESE) {
                exposed.push_back({r, c});
            } else {
                air.push({r, c});
            }
        }
    }
    return exposed;
}

int main() {
    scanf("%d %d", &rows, &columns);
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) scanf("%d", &board[r][c]);
    }
    int hours = 0, melted_last = 0;
    while (true) {
        std::vector<Cell> melting = exposed_cheese();
        if (melting.empty()) break;
        // It melts only after the search, so that the air gets no further in the same hour.
        for (Cell cell : melting) board[cell.row][cell.column] = EMPTY;
        hours++;
        melted_last = static_cast<int>(melting.size());
    }
    printf("%d\n%d\n", hours, melted_last);
}
