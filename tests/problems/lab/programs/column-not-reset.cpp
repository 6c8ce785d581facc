#include <cstdio>

int N, M, a[10][10], seen[10][10], stamp, ans;
int dy[] = {0, 0, 1, -1}, dx[] = {1, -1, 0, 0};

void go(int y, int x) {
    seen[y][x] = stamp;
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        if (ny < 0 || nx < 0 || ny >= N || nx >= M) continue;
        if (a[ny][nx] == 0 && seen[ny][nx] != stamp) go(ny, nx);
    }
}

void wall(int y, int x, int cnt) {
    if (cnt == 3) {
        stamp++;
        int safe = 0;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++)
                if (a[i][j] == 2) go(i, j);
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++) safe += a[i][j] == 0 && seen[i][j] != stamp;
        if (ans < safe) ans = safe;
        return;
    }
    for (int i = y; i < N; i++)
        for (int j = x; j < M; j++)
            if (a[i][j] == 0) {
                a[i][j] = 1;
                wall(i, j, cnt + 1);
                a[i][j] = 0;
            }
}

int main() {
    scanf("%d%d", &N, &M);
    for (int i = 0; i < N * M; i++) scanf("%d", &a[i / M][i % M]);
    wall(0, 0, 0);
    printf("%d\n", ans);
}
