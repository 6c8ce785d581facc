// One pass along each road, with a counter of level cells.
#include <iostream>

#include "stopwatch.h"
using namespace std;

int n, length, height[SIDE][SIDE];

bool passable(const int* road, int stride) {
    int level = 1;
    for (int i = 1; i < n; i++) {
        int rise = road[i * stride] - road[(i - 1) * stride];
        if (rise == 0) level++;
        else if (rise == 1 && level >= length) level = 1;
        else if (rise == -1 && level >= 0) level = 1 - length;
        else return false;
    }
    return level >= 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n >> length;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) cin >> height[r][c];
    Stopwatch stopwatch;
    int roads = 0;
    for (int i = 0; i < n; i++) roads += passable(&height[i][0], 1) + passable(&height[0][i], SIDE);
    stopwatch.report();
    cout << roads << '\n';
}
