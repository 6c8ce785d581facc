// Walk the spiral, and scatter the sand of each cell by one pattern that turns with the tornado.
// Each of the N * N - 1 moves drops sand on ten cells.
#include <cstdio>

const int MAX_SIDE = 499;
const int DR[] = {0, 1, 0, -1};  // Left, down, right, up.
const int DC[] = {-1, 0, 1, 0};

struct Share {
    int ahead, aside, percent;
};

const Share SHARES[] = {
    {2, 0, 5},
    {1, -1, 10}, {1, 1, 10},
    {0, -2, 2}, {0, -1, 7}, {0, 1, 7}, {0, 2, 2},
    {-1, -1, 1}, {-1, 1, 1},
};

int side;
int sand[MAX_SIDE][MAX_SIDE];
int lost;

void drop(int r, int c, int amount) {
    if (r >= 0 && r < side && c >= 0 && c < side) {
        sand[r][c] += amount;
    } else {
        lost += amount;
    }
}

void scatter(int row, int column, int dr, int dc) {
    int lifted = sand[row][column];
    sand[row][column] = 0;
    int rest = lifted;
    for (Share share : SHARES) {
        // A step aside is (dc, dr). The pattern is symmetric, so either side will do.
        int r = row + share.ahead * dr + share.aside * dc;
        int c = column + share.ahead * dc + share.aside * dr;
        int amount = lifted * share.percent / 100;
        drop(r, c, amount);
        rest -= amount;
    }
    // The shares are rounded down, so the rest is often more than 55%.
    drop(row + dr, column + dc, rest);
}

// The runs are 1, 1, 2, 2... cells long, and the corner cuts the last one short.
void walk_spiral() {
    int row = side / 2;
    int column = side / 2;
    for (int run = 0;; run++) {
        int heading = run % 4;
        for (int moves = run / 2 + 1; moves > 0; moves--) {
            row += DR[heading];
            column += DC[heading];
            scatter(row, column, DR[heading], DC[heading]);
            if (row == 0 && column == 0) return;  // Only now: the last move scatters too.
        }
    }
}

int main() {
    std::scanf("%d", &side);
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) std::scanf("%d", &sand[r][c]);
    }
    walk_spiral();
    std::printf("%d\n", lost);
}
