// Year by year: count the pieces with a breadth-first search, and melt the ice if there is one.
// The cells of ice are kept in a list, so a year costs as much as the ice that is left.
#include <cstdio>
#include <vector>

const int MAX_SIDE = 300;
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

struct Cell {
    int r, c;
};

int rows, columns;
int height[MAX_SIDE][MAX_SIDE];
bool seen[MAX_SIDE][MAX_SIDE];
std::vector<Cell> ice;

void mark_piece(Cell start) {
    std::vector<Cell> queue = {start};
    seen[start.r][start.c] = true;
    for (std::size_t head = 0; head < queue.size(); head++) {
        for (int d = 0; d < 4; d++) {
            // The border is all sea, so a cell of ice has four neighbours on the map.
            int r = queue[head].r + DR[d];
            int c = queue[head].c + DC[d];
            if (height[r][c] > 0 && !seen[r][c]) {
                seen[r][c] = true;  // Mark it now, or it is queued again from another side.
                queue.push_back({r, c});
            }
        }
    }
}

int count_pieces() {
    for (Cell cell : ice) seen[cell.r][cell.c] = false;
    int pieces = 0;
    for (Cell cell : ice) {
        if (seen[cell.r][cell.c]) continue;
        mark_piece(cell);
        pieces++;
    }
    return pieces;
}

int sides_on_sea(Cell cell) {
    int sides = 0;
    for (int d = 0; d < 4; d++) {
        if (height[cell.r + DR[d]][cell.c + DC[d]] == 0) sides++;
    }
    return sides;
}

void melt() {
    // Every loss comes first: a cell that melts this year is not yet sea to its neighbours.
    std::vector<int> losses;
    for (Cell cell : ice) losses.push_back(sides_on_sea(cell));
    std::vector<Cell> left;
    for (std::size_t i = 0; i < ice.size(); i++) {
        int& here = height[ice[i].r][ice[i].c];
        here = here > losses[i] ? here - losses[i] : 0;
        if (here > 0) left.push_back(ice[i]);
    }
    ice.swap(left);
}

int year_of_split() {
    for (int year = 0; !ice.empty(); year++) {
        if (count_pieces() >= 2) return year;
        melt();
    }
    return 0;  // It has melted away without splitting.
}

int main() {
    std::scanf("%d %d", &rows, &columns);
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            std::scanf("%d", &height[r][c]);
            if (height[r][c] > 0) ice.push_back({r, c});
        }
    }
    std::printf("%d\n", year_of_split());
}
