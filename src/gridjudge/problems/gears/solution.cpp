// For each command, first decide which way every gear will turn, spreading outwards from the named
// one, and only then turn them: a gear that turns early shows its neighbour the wrong tooth.
// O(K), as there are only 32 teeth.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

constexpr int GEARS = 4;
constexpr int TOP = 0, RIGHT = 2, LEFT = 6;  // teeth, counted clockwise
constexpr int CLOCKWISE = 1, ANTICLOCKWISE = -1, STILL = 0;

bool areLinked(const std::string& left, const std::string& right) {
    return left[RIGHT] != right[LEFT];
}

std::vector<int> planTurns(const std::vector<std::string>& gears, int named, int direction) {
    std::vector<int> turns(GEARS, STILL);
    turns[named] = direction;
    for (int i = named + 1; i < GEARS && areLinked(gears[i - 1], gears[i]); i++) {
        turns[i] = -turns[i - 1];
    }
    for (int i = named - 1; i >= 0 && areLinked(gears[i], gears[i + 1]); i--) {
        turns[i] = -turns[i + 1];
    }
    return turns;
}

// The second argument of std::rotate is the tooth that comes to the top.
void turn(std::string& gear, int direction) {
    if (direction == CLOCKWISE) {
        std::rotate(gear.begin(), gear.end() - 1, gear.end());
    } else if (direction == ANTICLOCKWISE) {
        std::rotate(gear.begin(), gear.begin() + 1, gear.end());
    }
}

int main() {
    std::vector<std::string> gears(GEARS);  // As a number, a gear would lose its leading zeros.
    for (std::string& gear : gears) {
        std::cin >> gear;
    }
    int commands;
    std::cin >> commands;
    for (int k = 0; k < commands; k++) {
        int number, direction;
        std::cin >> number >> direction;
        std::vector<int> turns = planTurns(gears, number - 1, direction);
        for (int i = 0; i < GEARS; i++) {
            turn(gears[i], turns[i]);
        }
    }

    int score = 0;
    for (int i = 0; i < GEARS; i++) {
        if (gears[i][TOP] == '1') {
            score += 1 << i;
        }
    }
    std::cout << score << '\n';
}
