#include <cstdio>

int board[20][20];
int dx[4] = {0, 0, -1, 1}, dy[4] = {1, -1, 0, 0};
int top, bottom, side[4];  // east, west, north, south

int main() {
    int n, m, x, y, k;
    scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &board[i][j]);
    for (int i = 0; i < k; i++) {
        int d;
        scanf("%d", &d);
        d--;
        int nx = x + dx[d], ny = y + dy[d];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
        x = nx;
        y = ny;
        int old = top;
        top = side[d ^ 1];
        side[d ^ 1] = bottom;
        bottom = side[d];
        side[d] = old;
        if (board[x][y] == 0) {
            board[x][y] = bottom;
        } else {
            bottom = board[x][y];
        }
        printf("%d\n", top);
    }
}
