#include <cstdio>
#include <cstring>

int n, m, ice[300][300], loss[300][300];
bool seen[300][300];
int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};

void explore(int x, int y) {
    seen[x][y] = true;
    loss[x][y] = 0;
    for (int d = 0; d < 4; d++) {
        int nx = x + dx[d], ny = y + dy[d];
        if (ice[nx][ny] == 0) loss[x][y]++;
        else if (!seen[nx][ny]) explore(nx, ny);
    }
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &ice[i][j]);
    int year = 0, pieces;
    while (true) {
        memset(seen, 0, sizeof seen);
        pieces = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (ice[i][j] > 0 && !seen[i][j]) {
                    explore(i, j);
                    pieces++;
                }
        if (pieces != 1) break;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                ice[i][j] -= loss[i][j];
                if (ice[i][j] < 0) ice[i][j] = 0;
            }
        year++;
    }
    printf("%d\n", pieces > 1 ? year : 0);
}
