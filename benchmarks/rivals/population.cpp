// Each round: rescan the grid, with a breadth-first search from every cell not yet visited.
#include <cstdlib>
#include <cstring>
#include <iostream>

#include "stopwatch.h"
using namespace std;

const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
int n, low, high, land[SIDE][SIDE];
bool seen[SIDE][SIDE];
pair<int, int> members[SIDE * SIDE];  // The union so far, which is also the queue.

bool unite(int r, int c) {
    int size = 0;
    members[size++] = {r, c};
    seen[r][c] = true;
    long long total = 0;
    for (int head = 0; head < size; head++) {
        auto [y, x] = members[head];
        total += land[y][x];
        for (int d = 0; d < 4; d++) {
            int ny = y + dr[d], nx = x + dc[d];
            if (ny < 0 || nx < 0 || ny >= n || nx >= n || seen[ny][nx]) continue;
            int gap = abs(land[y][x] - land[ny][nx]);
            if (gap < low || gap > high) continue;
            seen[ny][nx] = true;
            members[size++] = {ny, nx};
        }
    }
    if (size == 1) return false;
    int mean = total / size;
    for (int i = 0; i < size; i++) land[members[i].first][members[i].second] = mean;
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n >> low >> high;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) cin >> land[r][c];
    Stopwatch stopwatch;
    int rounds = 0;
    while (true) {
        memset(seen, 0, sizeof seen);
        bool moved = false;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (!seen[r][c] && unite(r, c)) moved = true;
        if (!moved) break;
        rounds++;
    }
    stopwatch.report();
    cout << rounds << '\n';
}
