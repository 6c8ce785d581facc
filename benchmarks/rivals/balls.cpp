// Memoised descent: where a ball ends is worked out once for each cell.
#include <cstring>
#include <iostream>

#include "stopwatch.h"
using namespace std;

const int dr[] = {-1, -1, -1, 0, 0, 1, 1, 1}, dc[] = {-1, 0, 1, -1, 1, -1, 0, 1};
int n, m, board[SIDE][SIDE], rest[SIDE][SIDE], balls[SIDE * SIDE];

int roll(int r, int c) {
    if (rest[r][c] >= 0) return rest[r][c];
    int y = r, x = c;
    for (int d = 0; d < 8; d++) {
        int ny = r + dr[d], nx = c + dc[d];
        if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
        if (board[ny][nx] < board[y][x]) y = ny, x = nx;
    }
    return rest[r][c] = y == r && x == c ? r * m + c : roll(y, x);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) cin >> board[r][c];
    Stopwatch stopwatch;
    memset(rest, -1, sizeof rest);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) balls[roll(r, c)]++;
    stopwatch.report();
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) cout << balls[r * m + c] << (c + 1 < m ? ' ' : '\n');
}
