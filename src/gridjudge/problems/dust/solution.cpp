// Do what the statement says, second by second. All shares are worked out before any dust moves,
// and each loop of air is listed once in the order of the wind, so that its corners need no care.
// O(RCT): at most 2,500 cells for 1,000 seconds.
#include <cstdio>
#include <utility>
#include <vector>

const int MAX_SIDE = 50;
const int PURIFIER = -1;
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

struct Cell {
    int row, column;
};

int rows, columns;
int room[MAX_SIDE][MAX_SIDE];

bool takes_dust(int r, int c) {
    return r >= 0 && r < rows && c >= 0 && c < columns && room[r][c] != PURIFIER;
}

void spread() {
    // The shares are fixed first, so that dust that has just arrived does not spread again.
    // Division rounds towards zero, so the purifier's share is 0.
    int share[MAX_SIDE][MAX_SIDE];
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) share[r][c] = room[r][c] / 5;
    }
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            for (int d = 0; d < 4; d++) {
                if (!takes_dust(r + DR[d], c + DC[d])) continue;
                room[r + DR[d]][c + DC[d]] += share[r][c];
                room[r][c] -= share[r][c];
            }
        }
    }
}

// Out along the purifier's row, over to the row by the wall, back along it, and home again.
std::vector<Cell> loop_of_air(int home, int wall, int away) {
    std::vector<Cell> loop;
    for (int c = 1; c < columns - 1; c++) loop.push_back({home, c});
    for (int r = home; r != wall; r += away) loop.push_back({r, columns - 1});
    for (int c = columns - 1; c > 0; c--) loop.push_back({wall, c});
    for (int r = wall; r != home; r -= away) loop.push_back({r, 0});
    return loop;
}

void blow(const std::vector<Cell>& loop) {
    // The air comes out clean, and what it carries at the end is gone.
    int carried = 0;
    for (Cell cell : loop) std::swap(carried, room[cell.row][cell.column]);
}

int total_dust() {
    int total = 0;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            if (room[r][c] != PURIFIER) total += room[r][c];
        }
    }
    return total;
}

int main() {
    int seconds;
    scanf("%d %d %d", &rows, &columns, &seconds);
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) scanf("%d", &room[r][c]);
    }
    int top = 0;
    while (room[top][0] != PURIFIER) top++;
    std::vector<Cell> upper = loop_of_air(top, 0, -1);
    std::vector<Cell> lower = loop_of_air(top + 1, rows - 1, 1);
    for (int second = 0; second < seconds; second++) {
        spread();
        blow(upper);
        blow(lower);
    }
    printf("%d\n", total_dust());
}
