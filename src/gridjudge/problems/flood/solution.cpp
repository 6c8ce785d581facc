// Try every water level. At each, start a breadth-first search from every dry cell that no search
// has reached yet: the number of searches is the number of safe areas.
// At most 100 levels of N^2 cells each, which is a million in all.
#include <algorithm>
#include <cstdio>
#include <queue>

const int MAX_SIDE = 100;
const int MAX_HEIGHT = 100;
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

struct Cell {
    int row, column;
};

int side;
int land[MAX_SIDE][MAX_SIDE];
bool unvisited[MAX_SIDE][MAX_SIDE];  // The dry cells that no search has reached.

void visit_area(Cell start) {
    std::queue<Cell> queue;
    unvisited[start.row][start.column] = false;
    queue.push(start);
    while (!queue.empty()) {
        Cell cell = queue.front();
        queue.pop();
        for (int d = 0; d < 4; d++) {
            int r = cell.row + DR[d], c = cell.column + DC[d];
            if (r < 0 || r >= side || c < 0 || c >= side || !unvisited[r][c]) continue;
            unvisited[r][c] = false;
            queue.push({r, c});
        }
    }
}

int count_areas(int level) {
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) unvisited[r][c] = land[r][c] > level;
    }
    int areas = 0;
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            if (!unvisited[r][c]) continue;
            areas++;
            visit_area({r, c});
        }
    }
    return areas;
}

int main() {
    scanf("%d", &side);
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) scanf("%d", &land[r][c]);
    }
    // Level 0 covers nothing, and is the best for a flat map. The count may fall and then rise
    // again, so there is no stopping early.
    int most = 0;
    for (int level = 0; level < MAX_HEIGHT; level++) {
        most = std::max(most, count_areas(level));
    }
    printf("%d\n", most);
}
