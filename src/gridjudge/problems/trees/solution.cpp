// Each cell counts its trees by age, so one division feeds a whole age. The ages are kept
// youngest first: seedlings are always the youngest and go in front, so nothing is ever sorted.
// Cost: K * N * N times the number of different ages on a cell.
#include <algorithm>
#include <deque>
#include <iostream>

const int MAX_SIZE = 10;
const int FIRST_FOOD = 5;
const int SEEDING_EVERY = 5;

struct Generation {
    int age;
    int count;
};

int side;
int supply[MAX_SIZE][MAX_SIZE];
int food[MAX_SIZE][MAX_SIZE];
std::deque<Generation> trees[MAX_SIZE][MAX_SIZE];

void springAndSummer(int row, int column) {
    std::deque<Generation>& here = trees[row][column];
    int fromDead = 0;  // Kept apart, since no tree may eat it in this spring.
    for (Generation& generation : here) {
        const int fed = std::min(generation.count, food[row][column] / generation.age);
        food[row][column] -= generation.age * fed;
        fromDead += generation.age / 2 * (generation.count - fed);
        generation = {generation.age + 1, fed};
    }
    // Once a tree starves, so do all the older ones: the ages that died out are at the back.
    while (!here.empty() && here.back().count == 0) {
        here.pop_back();
    }
    food[row][column] += fromDead;
}

void plantSeedlings(int row, int column, int count) {
    std::deque<Generation>& here = trees[row][column];
    if (here.empty() || here.front().age != 1) {
        here.push_front({1, 0});
    }
    here.front().count += count;
}

void autumn(int row, int column) {
    int parents = 0;
    for (const Generation& generation : trees[row][column]) {
        if (generation.age % SEEDING_EVERY == 0) {
            parents += generation.count;
        }
    }
    if (parents == 0) {
        return;
    }
    for (int r = std::max(row - 1, 0); r <= std::min(row + 1, side - 1); r++) {
        for (int c = std::max(column - 1, 0); c <= std::min(column + 1, side - 1); c++) {
            if (r != row || c != column) {
                plantSeedlings(r, c, parents);
            }
        }
    }
}

void passYear() {
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            springAndSummer(row, column);
        }
    }
    // Spring must be over everywhere first, or a seedling would eat in the year of its birth.
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            autumn(row, column);
            food[row][column] += supply[row][column];
        }
    }
}

int livingTrees() {
    int living = 0;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            for (const Generation& generation : trees[row][column]) {
                living += generation.count;
            }
        }
    }
    return living;
}

int main() {
    int planted, years;
    std::cin >> side >> planted >> years;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            std::cin >> supply[row][column];
            food[row][column] = FIRST_FOOD;
        }
    }
    for (int i = 0; i < planted; i++) {
        int row, column, age;
        std::cin >> row >> column >> age;  // x is the row.
        trees[row - 1][column - 1].push_back({age, 1});
    }
    for (int year = 0; year < years; year++) {
        passYear();
    }
    std::cout << livingTrees() << '\n';
    return 0;
}
