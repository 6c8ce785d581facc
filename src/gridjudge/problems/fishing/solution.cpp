// A shark that bounces along a line of L cells is really going round a lap of 2(L - 1) steps, so
// one remainder moves it, however fast it is. Each second the sharks swim into a new, empty sea,
// where only those that have moved can meet. O(R * C * C).
#include <iostream>
#include <vector>

// Directions 1 to 4 are up, down, right and left.
constexpr int DOWN_BY[] = {0, -1, 1, 0, 0};
constexpr int RIGHT_BY[] = {0, 0, 0, 1, -1};

struct Shark {
    int size = 0;  // 0 where there is no shark
    int down = 0;  // cells a second; negative for upwards
    int right = 0;
};

using Sea = std::vector<std::vector<Shark>>;

int rows, columns;

// Moves for one second along a line of cells 0..length - 1.
void bounce(int& position, int& velocity, int length) {
    int lap = 2 * (length - 1);
    position = ((position + velocity) % lap + lap) % lap;  // % alone can be negative.
    if (position >= length) {  // The second half of the lap is the way back.
        position = lap - position;
        velocity = -velocity;
    }
}

int catchShark(Sea& sea, int column) {
    for (int row = 0; row < rows; row++) {
        int size = sea[row][column].size;
        if (size > 0) {
            sea[row][column] = Shark();
            return size;
        }
    }
    return 0;
}

Sea swim(const Sea& sea) {
    Sea arrived(rows, std::vector<Shark>(columns));
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            Shark shark = sea[row][column];
            if (shark.size == 0) {
                continue;
            }
            int toRow = row;
            int toColumn = column;
            bounce(toRow, shark.down, rows);
            bounce(toColumn, shark.right, columns);
            if (shark.size > arrived[toRow][toColumn].size) {
                arrived[toRow][toColumn] = shark;
            }
        }
    }
    return arrived;
}

int main() {
    int count;
    std::cin >> rows >> columns >> count;
    Sea sea(rows, std::vector<Shark>(columns));
    for (int i = 0; i < count; i++) {
        int row, column, speed, direction, size;
        std::cin >> row >> column >> speed >> direction >> size;
        sea[row - 1][column - 1] = {size, DOWN_BY[direction] * speed, RIGHT_BY[direction] * speed};
    }

    int total = 0;
    for (int column = 0; column < columns; column++) {
        total += catchShark(sea, column);
        sea = swim(sea);
    }
    std::cout << total << '\n';
}
