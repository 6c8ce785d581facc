// A tomato ripens on the day that equals its distance from the nearest ripe one. One breadth-first
// search finds all these distances, if its queue starts with every ripe tomato.
// Each cell joins the queue at most once: O(NM).
#include <cstdio>
#include <queue>

const int MAX_SIDE = 1000;
const int UNRIPE = 0, RIPE = 1;
const int NEVER = -1;
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

struct Cell {
    int row, column;
};

int rows, columns;
int box[MAX_SIDE][MAX_SIDE];

int days_to_ripen() {
    std::queue<Cell> queue;
    int unripe = 0;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            if (box[r][c] == RIPE) queue.push({r, c});
            if (box[r][c] == UNRIPE) unripe++;
        }
    }
    int days = 0;
    while (!queue.empty() && unripe > 0) {
        days++;
        // The size is taken once, so that only those that were ripe before tonight spread.
        for (auto waiting = queue.size(); waiting > 0; waiting--) {
            Cell cell = queue.front();
            queue.pop();
            for (int d = 0; d < 4; d++) {
                int r = cell.row + DR[d], c = cell.column + DC[d];
                if (r < 0 || r >= rows || c < 0 || c >= columns || box[r][c] != UNRIPE) continue;
                // Marked as it joins the queue, so that it joins only once.
                box[r][c] = RIPE;
                unripe--;
                queue.push({r, c});
            }
        }
    }
    return unripe > 0 ? NEVER : days;
}

int main() {
    // The columns come first.
    scanf("%d %d", &columns, &rows);
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) scanf("%d", &box[r][c]);
    }
    printf("%d\n", days_to_ripen());
}
