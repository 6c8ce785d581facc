// For each meal, search breadth first from the shark, and take the fish with the least
// (distance, row, column). No order of the directions can settle those ties by itself.
// Fewer than N^2 meals, each with a search of at most N^2 cells: O(N^4).
#include <cstdio>
#include <optional>
#include <queue>
#include <tuple>

const int MAX_SIDE = 20;
const int WATER = 0, SHARK = 9;
const int START_SIZE = 2;
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

// Distance, row and column. Tuples compare field by field, which is just how the shark chooses.
using Place = std::tuple<int, int, int>;

int side;
int sea[MAX_SIDE][MAX_SIDE];

std::optional<Place> next_prey(int shark_row, int shark_column, int size) {
    bool seen[MAX_SIDE][MAX_SIDE] = {};
    std::queue<Place> queue;
    std::optional<Place> best;
    seen[shark_row][shark_column] = true;
    queue.push({0, shark_row, shark_column});
    while (!queue.empty()) {
        Place place = queue.front();
        queue.pop();
        auto [distance, row, column] = place;
        bool is_food = sea[row][column] != WATER && sea[row][column] < size;
        if (is_food && (!best || place < *best)) best = place;
        for (int d = 0; d < 4; d++) {
            int r = row + DR[d], c = column + DC[d];
            if (r < 0 || r >= side || c < 0 || c >= side || seen[r][c]) continue;
            // A fish of the shark's own size is no food, but no obstacle either.
            if (sea[r][c] > size) continue;
            seen[r][c] = true;
            queue.push({distance + 1, r, c});
        }
    }
    return best;
}

int seconds_of_hunting(int row, int column) {
    int size = START_SIZE, meals = 0, seconds = 0;
    while (std::optional<Place> prey = next_prey(row, column, size)) {
        int distance;
        std::tie(distance, row, column) = *prey;
        seconds += distance;
        sea[row][column] = WATER;
        meals++;
        if (meals == size) {
            size++;
            meals = 0;
        }
    }
    return seconds;
}

int main() {
    scanf("%d", &side);
    int row = 0, column = 0;
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            scanf("%d", &sea[r][c]);
            if (sea[r][c] == SHARK) {
                row = r;
                column = c;
                // A 9 that stayed would block the way like a large fish.
                sea[r][c] = WATER;
            }
        }
    }
    printf("%d\n", seconds_of_hunting(row, column));
}
