// Keep a list of the fireballs. A round lands them all on an empty grid, and then builds the next
// list from that grid, so none moves twice. A move is one multiplication and one remainder.
// A round leaves at most four fireballs to a cell, so the cost is O(K * N^2).
#include <iostream>
#include <vector>

constexpr int MAX_SIDE = 50;
constexpr int DOWN[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
constexpr int RIGHT[8] = {0, 1, 1, 1, 0, -1, -1, -1};

struct Fireball {
    int row, column, mass, speed, direction;
};

int side;
std::vector<Fireball> flying;
std::vector<Fireball> landed[MAX_SIDE][MAX_SIDE];

// The remainder of a negative number is negative or zero, so it takes a second one.
int wrapped(int place) {
    return (place % side + side) % side;
}

void move_all() {
    for (Fireball ball : flying) {
        // The speed itself stays whole: averages will need it.
        ball.row = wrapped(ball.row + DOWN[ball.direction] * ball.speed);
        ball.column = wrapped(ball.column + RIGHT[ball.direction] * ball.speed);
        landed[ball.row][ball.column].push_back(ball);
    }
    flying.clear();
}

void split(const std::vector<Fireball>& met) {
    int count = static_cast<int>(met.size());
    int masses = 0;
    int speeds = 0;
    int odd = 0;
    for (const Fireball& ball : met) {
        masses += ball.mass;
        speeds += ball.speed;
        odd += ball.direction % 2;
    }
    int mass = masses / 5;
    if (mass == 0) {
        return;
    }
    // The parity of the sum would not do: 1 + 1 + 2 is even, and 1 + 1 + 1 is odd.
    bool alike = odd == 0 || odd == count;
    for (int direction = alike ? 0 : 1; direction < 8; direction += 2) {
        flying.push_back({met[0].row, met[0].column, mass, speeds / count, direction});
    }
}

void split_all() {
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            std::vector<Fireball>& here = landed[row][column];
            if (here.size() == 1) {
                flying.push_back(here[0]);
            } else if (here.size() > 1) {
                split(here);
            }
            here.clear();
        }
    }
}

int main() {
    int count, rounds;
    std::cin >> side >> count >> rounds;
    flying.resize(count);
    for (Fireball& ball : flying) {
        std::cin >> ball.row >> ball.column >> ball.mass >> ball.speed >> ball.direction;
        ball.row--;
        ball.column--;
    }
    for (int round = 0; round < rounds; round++) {
        move_all();
        split_all();
    }
    int total = 0;
    for (const Fireball& ball : flying) {
        total += ball.mass;
    }
    std::cout << total << '\n';
}
