// Try every choice of three free cells. For each, flood a copy of the lab from all the viruses at
// once and count what stays free: at most 37,820 floods of 64 cells.
#include <cstdio>
#include <cstring>
#include <vector>

const int MAX_SIDE = 8;
const int NEW_WALLS = 3;
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};
enum Kind { FREE, WALL, VIRUS };

struct Cell {
    int r, c;
};

int rows, columns;
int lab[MAX_SIDE][MAX_SIDE];
std::vector<Cell> free_cells, viruses;

bool is_inside(int r, int c) {
    return r >= 0 && r < rows && c >= 0 && c < columns;
}

int count_safe_cells() {
    int trial[MAX_SIDE][MAX_SIDE];  // A copy, so that this flood leaves no trace on the next.
    std::memcpy(trial, lab, sizeof lab);
    std::vector<Cell> queue = viruses;
    for (std::size_t head = 0; head < queue.size(); head++) {
        for (int d = 0; d < 4; d++) {
            int r = queue[head].r + DR[d];
            int c = queue[head].c + DC[d];
            if (!is_inside(r, c) || trial[r][c] != FREE) continue;
            trial[r][c] = VIRUS;
            queue.push_back({r, c});
        }
    }
    int safe = 0;
    for (Cell cell : free_cells) {
        if (trial[cell.r][cell.c] == FREE) safe++;
    }
    return safe;
}

// The other walls go on free_cells[first] and later ones, so each choice comes up only once.
int most_safe_cells(std::size_t first, int built) {
    if (built == NEW_WALLS) return count_safe_cells();
    int best = 0;
    for (std::size_t i = first; i < free_cells.size(); i++) {
        Cell cell = free_cells[i];
        lab[cell.r][cell.c] = WALL;
        int safe = most_safe_cells(i + 1, built + 1);
        lab[cell.r][cell.c] = FREE;
        if (safe > best) best = safe;
    }
    return best;
}

int main() {
    std::scanf("%d %d", &rows, &columns);
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            std::scanf("%d", &lab[r][c]);
            if (lab[r][c] == FREE) free_cells.push_back({r, c});
            if (lab[r][c] == VIRUS) viruses.push_back({r, c});
        }
    }
    std::printf("%d\n", most_safe_cells(0, 0));
}
