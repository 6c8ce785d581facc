// One breadth-first search from the taxi gives the distance to every passenger, and a second one
// measures the trip of the nearest. Two searches for each passenger: O(M * N^2).
#include <cstdio>
#include <queue>
#include <tuple>
#include <vector>

constexpr int STREET = 0;
constexpr int FAILURE = -1;
// More than any tank holds, so a cell that is walled off is simply too far away.
constexpr int NO_WAY = 100'000'000;
constexpr int DOWN[] = {-1, 0, 1, 0};
constexpr int RIGHT[] = {0, 1, 0, -1};

using Grid = std::vector<std::vector<int>>;

struct Cell {
    int row;
    int column;
};

// Destinations may coincide with each other and with pickups, so they stay off the map.
struct Passenger {
    Cell pickup;
    Cell destination;
};

int read_number() {
    int number;
    return std::scanf("%d", &number) == 1 ? number : 0;
}

Cell read_cell() {
    int row = read_number() - 1;
    int column = read_number() - 1;
    return {row, column};
}

Grid distances_from(Cell start, const Grid& city) {
    int size = static_cast<int>(city.size());
    Grid distance(size, std::vector<int>(size, NO_WAY));
    distance[start.row][start.column] = 0;
    std::queue<Cell> queue;
    queue.push(start);
    while (!queue.empty()) {
        Cell cell = queue.front();
        queue.pop();
        for (int direction = 0; direction < 4; direction++) {
            int row = cell.row + DOWN[direction];
            int column = cell.column + RIGHT[direction];
            if (row < 0 || row >= size || column < 0 || column >= size) {
                continue;
            }
            if (city[row][column] == STREET && distance[row][column] == NO_WAY) {
                distance[row][column] = distance[cell.row][cell.column] + 1;
                queue.push({row, column});
            }
        }
    }
    return distance;
}

// No order of directions meets the topmost, leftmost passenger first: ties must be compared.
std::tuple<int, int, int> rank_of(Cell pickup, const Grid& distance) {
    return {distance[pickup.row][pickup.column], pickup.row, pickup.column};
}

Passenger take_nearest(std::vector<Passenger>& waiting, const Grid& distance) {
    auto nearest = waiting.begin();
    for (auto other = waiting.begin(); other != waiting.end(); ++other) {
        if (rank_of(other->pickup, distance) < rank_of(nearest->pickup, distance)) {
            nearest = other;
        }
    }
    Passenger passenger = *nearest;
    waiting.erase(nearest);
    return passenger;
}

int fuel_left(const Grid& city, Cell taxi, std::vector<Passenger> waiting, int fuel) {
    while (!waiting.empty()) {
        Grid from_taxi = distances_from(taxi, city);
        auto [pickup, destination] = take_nearest(waiting, from_taxi);
        int approach = from_taxi[pickup.row][pickup.column];
        int trip = distances_from(pickup, city)[destination.row][destination.column];
        fuel -= approach + trip;
        if (fuel < 0) {  // Arriving with an empty tank is a success.
            return FAILURE;
        }
        fuel += 2 * trip;
        taxi = destination;
    }
    return fuel;
}

int main() {
    int size = read_number();
    std::vector<Passenger> waiting(read_number());
    int fuel = read_number();
    Grid city(size, std::vector<int>(size));
    for (auto& row : city) {
        for (int& cell : row) {
            cell = read_number();
        }
    }
    Cell taxi = read_cell();
    for (Passenger& passenger : waiting) {
        passenger.pickup = read_cell();
        passenger.destination = read_cell();
    }
    std::printf("%d\n", fuel_left(city, taxi, waiting, fuel));
}
