// Seat the pupils one by one. Rate every free seat as (liked neighbours, free neighbours): pairs
// compare field by field, which is the order of the rules. Score only when everyone is seated.
// N^2 pupils look at N^2 seats each, so the cost is O(N^4).
#include <iostream>
#include <utility>

constexpr int MAX_SIDE = 20;
constexpr int MAX_PUPILS = MAX_SIDE * MAX_SIDE;
constexpr int FREE = 0;
constexpr int POINTS[5] = {0, 1, 10, 100, 1000};
constexpr int DOWN[4] = {-1, 0, 1, 0};
constexpr int RIGHT[4] = {0, 1, 0, -1};

using Merit = std::pair<int, int>;

int side;
int room[MAX_SIDE][MAX_SIDE];
// By the pupils' numbers, which are not the numbers of the lines.
bool likes[MAX_PUPILS + 1][MAX_PUPILS + 1];

Merit merit_of(int pupil, int row, int column) {
    int liked = 0;
    int spare = 0;
    for (int way = 0; way < 4; way++) {
        int r = row + DOWN[way];
        int c = column + RIGHT[way];
        if (r < 0 || r >= side || c < 0 || c >= side) {
            continue;  // The outside is not a free seat.
        }
        if (room[r][c] == FREE) {
            spare++;
        } else if (likes[pupil][room[r][c]]) {
            liked++;
        }
    }
    return {liked, spare};
}

void sit_down(int pupil) {
    // Start below (0, 0): a seat with no liked and no free neighbour may be all that is left.
    Merit best = {-1, -1};
    std::pair<int, int> seat;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            Merit merit = merit_of(pupil, row, column);
            // Only a better seat wins, so a tie goes to the first in reading order.
            if (room[row][column] == FREE && merit > best) {
                best = merit;
                seat = {row, column};
            }
        }
    }
    room[seat.first][seat.second] = pupil;
}

int total_score() {
    int total = 0;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            total += POINTS[merit_of(room[row][column], row, column).first];
        }
    }
    return total;
}

int main() {
    std::cin >> side;
    for (int line = 0; line < side * side; line++) {
        int pupil;
        std::cin >> pupil;
        for (int i = 0; i < 4; i++) {
            int liked;
            std::cin >> liked;
            likes[pupil][liked] = true;
        }
        sit_down(pupil);
    }
    std::cout << total_score() << '\n';
}
