// One more open shop never raises the cost, so keep exactly M. At most 13 shops give at most 1,716
// choices: try them all. Nothing is in the way, so a distance needs no search of the grid.
// O(choices * houses * M).
#include <algorithm>
#include <climits>
#include <cstdlib>
#include <iostream>
#include <vector>

constexpr int HOUSE = 1, SHOP = 2;

struct Cell {
    int row, column;
};

std::vector<Cell> houses, shops, openShops;

int cityCost() {
    int total = 0;
    for (Cell house : houses) {
        int nearest = INT_MAX;
        for (Cell shop : openShops) {
            int distance = std::abs(house.row - shop.row) + std::abs(house.column - shop.column);
            nearest = std::min(nearest, distance);
        }
        total += nearest;
    }
    return total;
}

// The least cost after opening `missing` more shops, from shops[first] on. Never going back in the
// list makes each set come up once, and not once for each of its orders.
int leastCost(int first, int missing) {
    if (missing == 0) {
        return cityCost();
    }
    int best = INT_MAX;
    for (int i = first; i < static_cast<int>(shops.size()); i++) {
        openShops.push_back(shops[i]);
        best = std::min(best, leastCost(i + 1, missing - 1));
        openShops.pop_back();
    }
    return best;
}

int main() {
    int size, keep;
    std::cin >> size >> keep;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            int kind;
            std::cin >> kind;
            if (kind == HOUSE) {
                houses.push_back({row, column});
            } else if (kind == SHOP) {
                shops.push_back({row, column});
            }
        }
    }
    std::cout << leastCost(0, keep) << '\n';
}
