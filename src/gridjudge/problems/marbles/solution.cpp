// Only the marbles move, so a state is the pair of their cells. Search the states breadth first,
// one round for each tilt, for at most ten rounds.
// There are fewer than 64 * 64 states, each with four tilts.
#include <cstdio>
#include <vector>

const int MAX_SIDE = 10;
const int MAX_TILTS = 10;
const char WALL = '#', HOLE = 'O';
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

struct Cell {
    int row, column;
};

struct State {
    Cell red, blue;
};

char board[MAX_SIDE][MAX_SIDE];
bool seen[MAX_SIDE][MAX_SIDE][MAX_SIDE][MAX_SIDE];

// Marks the state, and tells whether it is new. Both marbles count, not red alone.
bool visit(State state) {
    bool& mark = seen[state.red.row][state.red.column][state.blue.row][state.blue.column];
    if (mark) return false;
    mark = true;
    return true;
}

bool has_dropped(Cell marble) {
    return board[marble.row][marble.column] == HOLE;
}

// Where a marble stops while the other keeps still. A marble that has dropped blocks nothing.
Cell roll(Cell marble, Cell other, int d) {
    while (!has_dropped(marble)) {
        int r = marble.row + DR[d], c = marble.column + DC[d];
        if (board[r][c] == WALL) break;
        if (r == other.row && c == other.column && !has_dropped(other)) break;
        marble = {r, c};
    }
    return marble;
}

State tilt(State state, int d) {
    state.red = roll(state.red, state.blue, d);
    state.blue = roll(state.blue, state.red, d);
    // Red rolls again, in case it was waiting behind blue.
    state.red = roll(state.red, state.blue, d);
    return state;
}

int fewest_tilts(State start) {
    std::vector<State> states = {start};
    visit(start);
    for (int tilts = 1; tilts <= MAX_TILTS; tilts++) {
        std::vector<State> reached;
        for (State state : states) {
            for (int d = 0; d < 4; d++) {
                State after = tilt(state, d);
                // Blue is asked about first: if both drop, this tilt loses.
                if (has_dropped(after.blue)) continue;
                if (has_dropped(after.red)) return tilts;
                if (visit(after)) reached.push_back(after);
            }
        }
        states = reached;
    }
    return -1;
}

int main() {
    int rows, columns;
    scanf("%d %d", &rows, &columns);
    State start = {};
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            scanf(" %c", &board[r][c]);
            if (board[r][c] == 'R') start.red = {r, c};
            if (board[r][c] == 'B') start.blue = {r, c};
        }
    }
    printf("%d\n", fewest_tilts(start));
}
