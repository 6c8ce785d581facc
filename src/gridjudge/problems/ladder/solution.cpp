// Try 0, 1, 2 and then 3 new rungs, each set once, so the first count that works is the least.
// A rung brings at most two walkers home, so a set is given up when too many are astray.
// Cost: at most 270^3 / 6 sets, of which pruning leaves a small part, and N * H steps for each.
#include <iostream>

const int MAX_LINES = 10;
const int MAX_ROWS = 30;
const int MAX_NEW_RUNGS = 3;

int lines, rows;
// rung[a][b] joins lines b and b + 1. Columns 0 and N stay empty, which saves bounds checks.
bool rung[MAX_ROWS + 1][MAX_LINES + 1];

int endOfWalk(int line) {
    for (int row = 1; row <= rows; row++) {
        if (rung[row][line]) {
            line++;
        } else if (rung[row][line - 1]) {  // Without the else, a walker would cross straight back.
            line--;
        }
    }
    return line;
}

bool tooManyAstray(int most) {
    int astray = 0;
    for (int line = 1; line <= lines && astray <= most; line++) {
        if (endOfWalk(line) != line) {
            astray++;
        }
    }
    return astray > most;
}

bool isFree(int row, int line) {
    return !rung[row][line - 1] && !rung[row][line] && !rung[row][line + 1];
}

// Places are numbered in reading order, so one number says where the search goes on.
bool canFinish(int first, int left) {
    if (tooManyAstray(2 * left)) {
        return false;
    }
    if (left == 0) {
        return true;
    }
    const int gaps = lines - 1;
    for (int place = first; place < rows * gaps; place++) {
        const int row = place / gaps + 1;
        const int line = place % gaps + 1;
        if (isFree(row, line)) {
            rung[row][line] = true;
            const bool found = canFinish(place + 1, left - 1);
            rung[row][line] = false;
            if (found) {
                return true;
            }
        }
    }
    return false;
}

int fewestRungs() {
    for (int count = 0; count <= MAX_NEW_RUNGS; count++) {
        if (canFinish(0, count)) {
            return count;
        }
    }
    return -1;
}

int main() {
    int given;
    std::cin >> lines >> given >> rows;
    for (int i = 0; i < given; i++) {
        int row, line;
        std::cin >> row >> line;
        rung[row][line] = true;
    }
    std::cout << fewestRungs() << '\n';
    return 0;
}
