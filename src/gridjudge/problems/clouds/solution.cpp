// Carry out each command in four passes: move, rain, copy water, make clouds. Wet cells are marked
// in a grid, because searching a list of clouds for every cell would cost N^4 a command.
// O(M * N^2).
#include <cstdio>
#include <vector>

constexpr int MAX_SIZE = 50;
constexpr int CLOUD = 2;  // the water that a cloud takes
// Clockwise from the left, so every second one is a diagonal. The input numbers them from 1.
constexpr int DOWN[] = {0, -1, -1, -1, 0, 1, 1, 1};
constexpr int RIGHT[] = {-1, -1, 0, 1, 1, 1, 0, -1};

struct Cell {
    int row;
    int column;
};

int size;
int water[MAX_SIZE][MAX_SIZE];

// The remainder of a negative number is negative, and a move may go round many times.
int wrapped(int index) {
    return (index % size + size) % size;
}

void drift(std::vector<Cell>& clouds, int direction, int distance) {
    for (Cell& cloud : clouds) {
        cloud.row = wrapped(cloud.row + DOWN[direction] * distance);
        cloud.column = wrapped(cloud.column + RIGHT[direction] * distance);
    }
}

// Unlike the clouds, diagonals do not wrap.
int diagonals_with_water(Cell cell) {
    int count = 0;
    for (int direction = 1; direction < 8; direction += 2) {
        int row = cell.row + DOWN[direction];
        int column = cell.column + RIGHT[direction];
        if (0 <= row && row < size && 0 <= column && column < size && water[row][column] > 0) {
            count++;
        }
    }
    return count;
}

void rain(const std::vector<Cell>& clouds) {
    for (Cell cloud : clouds) {
        water[cloud.row][cloud.column]++;
    }
    // Only now: a diagonal may have been empty until its own cloud rained.
    for (Cell cloud : clouds) {
        water[cloud.row][cloud.column] += diagonals_with_water(cloud);
    }
}

std::vector<Cell> make_clouds(const std::vector<Cell>& rained_on) {
    bool wet[MAX_SIZE][MAX_SIZE] = {};  // A cell is wet for one command only.
    for (Cell cell : rained_on) {
        wet[cell.row][cell.column] = true;
    }
    std::vector<Cell> clouds;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            if (water[row][column] >= CLOUD && !wet[row][column]) {
                water[row][column] -= CLOUD;
                clouds.push_back({row, column});
            }
        }
    }
    return clouds;
}

int total_water() {
    int total = 0;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            total += water[row][column];
        }
    }
    return total;
}

int read_number() {
    int number;
    return std::scanf("%d", &number) == 1 ? number : 0;
}

int main() {
    size = read_number();
    int commands = read_number();
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            water[row][column] = read_number();
        }
    }
    std::vector<Cell> clouds = {{size - 2, 0}, {size - 2, 1}, {size - 1, 0}, {size - 1, 1}};
    for (int command = 0; command < commands; command++) {
        int direction = read_number() - 1;
        int distance = read_number();
        drift(clouds, direction, distance);
        rain(clouds);
        clouds = make_clouds(clouds);
    }
    std::printf("%d\n", total_water());
}
