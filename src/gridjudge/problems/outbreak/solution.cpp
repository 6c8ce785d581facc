// Try every set of M viruses, each with one breadth-first search that starts from all M at once.
// The search crosses dormant viruses like any cell, but only the empty cells count for the finish.
// There are at most 252 sets, and a search costs O(N^2).
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

constexpr int MAX_SIDE = 50;
constexpr int EMPTY = 0;
constexpr int WALL = 1;
constexpr int VIRUS = 2;
constexpr int NEVER = 1000000000;
constexpr int DOWN[4] = {-1, 0, 1, 0};
constexpr int RIGHT[4] = {0, 1, 0, -1};

struct Cell {
    int row, column;
};

int side;
int empty_cells;
int lab[MAX_SIDE][MAX_SIDE];
std::vector<Cell> viruses;

bool is_open(int row, int column) {
    return row >= 0 && row < side && column >= 0 && column < side && lab[row][column] != WALL;
}

// The second in which the last empty cell is reached. Every choice gets its own marks and queue.
int finish(const std::vector<Cell>& active) {
    bool seen[MAX_SIDE][MAX_SIDE] = {};
    int seconds[MAX_SIDE][MAX_SIDE] = {};
    std::queue<Cell> queue;
    for (Cell cell : active) {
        seen[cell.row][cell.column] = true;
        queue.push(cell);
    }
    int reached = 0;
    int last = 0;
    while (!queue.empty()) {
        auto [row, column] = queue.front();
        queue.pop();
        if (lab[row][column] == EMPTY) {
            reached++;
            last = seconds[row][column];
        }
        for (int way = 0; way < 4; way++) {
            int r = row + DOWN[way];
            int c = column + RIGHT[way];
            if (is_open(r, c) && !seen[r][c]) {
                seen[r][c] = true;
                seconds[r][c] = seconds[row][column] + 1;
                queue.push({r, c});
            }
        }
    }
    // Not -1, which would win the minimum.
    return reached == empty_cells ? last : NEVER;
}

// Adds `missing` more viruses from `first` on. Never looking back makes each set come up once.
int best_finish(std::vector<Cell>& active, int first, int missing) {
    if (missing == 0) {
        return finish(active);
    }
    int best = NEVER;
    for (int i = first; i < static_cast<int>(viruses.size()); i++) {
        active.push_back(viruses[i]);
        best = std::min(best, best_finish(active, i + 1, missing - 1));
        active.pop_back();
    }
    return best;
}

int main() {
    int to_choose;
    std::cin >> side >> to_choose;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            std::cin >> lab[row][column];
            if (lab[row][column] == EMPTY) {
                empty_cells++;
            } else if (lab[row][column] == VIRUS) {
                viruses.push_back({row, column});
            }
        }
    }
    std::vector<Cell> active;
    int best = best_finish(active, 0, to_choose);
    std::cout << (best == NEVER ? -1 : best) << '\n';
}
