// Turn and mirror the five pieces to get every form, so that none can be mistyped or forgotten.
// Then try each form at each cell. Of the 40 forms only 19 differ, but the repeats do no harm.
// Cost: 40 * N * M sums of four cells.
#include <algorithm>
#include <array>
#include <iostream>

struct Square {
    int row;
    int column;
};
using Form = std::array<Square, 4>;

const int MAX_SIZE = 500;
const Form PIECES[] = {
    {{{0, 0}, {0, 1}, {0, 2}, {0, 3}}},  // I
    {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}},  // O
    {{{0, 0}, {1, 0}, {2, 0}, {2, 1}}},  // L
    {{{0, 0}, {0, 1}, {1, 1}, {1, 2}}},  // S
    {{{0, 0}, {0, 1}, {0, 2}, {1, 1}}},  // T
};

int rows, columns;
int grid[MAX_SIZE][MAX_SIZE];

Form turned(Form form) {
    for (Square& square : form) {
        square = {square.column, -square.row};
    }
    return form;
}

Form mirrored(Form form) {
    for (Square& square : form) {
        square.column = -square.column;
    }
    return form;
}

// The score with the form's square (0, 0) on this cell, or 0 if it hangs over an edge.
int scoreAt(const Form& form, int row, int column) {
    int score = 0;
    for (const Square& square : form) {
        const int r = row + square.row;
        const int c = column + square.column;
        if (r < 0 || r >= rows || c < 0 || c >= columns) {
            return 0;
        }
        score += grid[r][c];
    }
    return score;
}

int bestScore(const Form& form) {
    int best = 0;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            best = std::max(best, scoreAt(form, row, column));
        }
    }
    return best;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin >> rows >> columns;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            std::cin >> grid[row][column];
        }
    }
    int best = 0;
    for (Form form : PIECES) {
        for (int turn = 0; turn < 4; turn++) {
            best = std::max(best, bestScore(form));
            best = std::max(best, bestScore(mirrored(form)));
            form = turned(form);
        }
    }
    std::cout << best << '\n';
    return 0;
}
