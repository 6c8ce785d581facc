// Follow the robot move by move in one loop: it has a single route, so there is nothing to search.
// Each move takes constant time, and the robot drives forwards onto a cell at most once.
#include <cstdio>

const int MAX_SIDE = 50;
const int DR[] = {-1, 0, 1, 0};  // Up, right, down, left, as the input numbers them.
const int DC[] = {0, 1, 0, -1};
enum Kind { DIRTY, WALL, CLEAN };  // A clean cell is not a wall: the robot can back onto it.

struct Robot {
    int r, c, heading;
};

int room[MAX_SIDE][MAX_SIDE];

// If no dirt is near, its four turns leave the robot facing as before.
bool turn_to_dirt(Robot& robot) {
    for (int turns = 0; turns < 4; turns++) {
        robot.heading = (robot.heading + 3) % 4;  // It turns before it looks.
        if (room[robot.r + DR[robot.heading]][robot.c + DC[robot.heading]] == DIRTY) return true;
    }
    return false;
}

int cells_cleaned(Robot robot) {
    int cleaned = 0;
    // The border is all wall, so no move leaves the room. Backing into a wall ends the loop.
    while (room[robot.r][robot.c] != WALL) {
        if (room[robot.r][robot.c] == DIRTY) cleaned++;
        room[robot.r][robot.c] = CLEAN;
        int forwards = turn_to_dirt(robot) ? 1 : -1;
        robot.r += forwards * DR[robot.heading];
        robot.c += forwards * DC[robot.heading];
    }
    return cleaned;
}

int main() {
    int rows, columns;
    Robot robot;
    std::scanf("%d %d %d %d %d", &rows, &columns, &robot.r, &robot.c, &robot.heading);
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) std::scanf("%d", &room[r][c]);
    }
    std::printf("%d\n", cells_cleaned(robot));
}
