// Each year: rescan the grid to melt it, then count the pieces by breadth-first search.
#include <cstring>
#include <iostream>
#include <queue>

#include "stopwatch.h"
using namespace std;

const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
int n, m, ice[SIDE][SIDE], loss[SIDE][SIDE];
bool seen[SIDE][SIDE];

void melt() {
    for (int r = 1; r < n - 1; r++)
        for (int c = 1; c < m - 1; c++) {
            if (ice[r][c] == 0) continue;
            loss[r][c] = 0;
            for (int d = 0; d < 4; d++) loss[r][c] += ice[r + dr[d]][c + dc[d]] == 0;
        }
    for (int r = 1; r < n - 1; r++)
        for (int c = 1; c < m - 1; c++)
            if (ice[r][c] > 0) ice[r][c] = max(0, ice[r][c] - loss[r][c]);
}

int count_pieces() {
    memset(seen, 0, sizeof seen);
    int pieces = 0;
    for (int r = 1; r < n - 1; r++)
        for (int c = 1; c < m - 1; c++) {
            if (ice[r][c] == 0 || seen[r][c]) continue;
            pieces++;
            queue<pair<int, int>> q;
            q.push({r, c});
            seen[r][c] = true;
            while (!q.empty()) {
                auto [y, x] = q.front();
                q.pop();
                for (int d = 0; d < 4; d++) {
                    int ny = y + dr[d], nx = x + dc[d];
                    if (ice[ny][nx] == 0 || seen[ny][nx]) continue;
                    seen[ny][nx] = true;
                    q.push({ny, nx});
                }
            }
        }
    return pieces;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) cin >> ice[r][c];
    Stopwatch stopwatch;
    int year = 0, pieces;
    do {
        melt();
        year++;
        pieces = count_pieces();
    } while (pieces == 1);
    stopwatch.report();
    cout << (pieces ? year : 0) << '\n';
}
