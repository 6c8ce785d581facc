// Turn each camera all four ways by recursion: at most 4^8 = 65,536 combinations. Each cell counts
// the cameras that watch it, so taking one view back leaves the others whole.
#include <cstdio>
#include <vector>

const int MAX_SIDE = 8;
const int FLOOR = 0;
const int WALL = 6;
const int DR[] = {-1, 0, 1, 0};  // Clockwise, so a quarter turn adds 1.
const int DC[] = {0, 1, 0, -1};
// The rays of each type of camera, in quarter turns from the way that it faces.
const std::vector<int> RAYS[] = {{}, {0}, {0, 2}, {0, 1}, {0, 1, 2}, {0, 1, 2, 3}};

struct Cell {
    int r, c;
};

int rows, columns;
int office[MAX_SIDE][MAX_SIDE];
int watchers[MAX_SIDE][MAX_SIDE];
std::vector<Cell> cameras;

// Only a wall or the edge ends a ray. It goes on through other cameras.
bool is_open(int r, int c) {
    return r >= 0 && r < rows && c >= 0 && c < columns && office[r][c] != WALL;
}

// `change` is 1 to switch the camera on, and -1 to switch it off again.
void watch(Cell camera, int facing, int change) {
    for (int ray : RAYS[office[camera.r][camera.c]]) {
        int d = (facing + ray) % 4;
        for (int r = camera.r, c = camera.c; is_open(r, c); r += DR[d], c += DC[d]) {
            watchers[r][c] += change;
        }
    }
}

int count_blind_spots() {
    int blind = 0;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            if (office[r][c] == FLOOR && watchers[r][c] == 0) blind++;
        }
    }
    return blind;
}

// The cameras before `next` are on already.
int fewest_blind_spots(std::size_t next) {
    if (next == cameras.size()) return count_blind_spots();
    int best = rows * columns;
    for (int facing = 0; facing < 4; facing++) {
        watch(cameras[next], facing, 1);
        int blind = fewest_blind_spots(next + 1);
        watch(cameras[next], facing, -1);
        if (blind < best) best = blind;
    }
    return best;
}

int main() {
    std::scanf("%d %d", &rows, &columns);
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            std::scanf("%d", &office[r][c]);
            if (office[r][c] != FLOOR && office[r][c] != WALL) cameras.push_back({r, c});
        }
    }
    std::printf("%d\n", fewest_blind_spots(0));
}
