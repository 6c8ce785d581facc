#include <cstdio>

int N, M, K, a[8][8], cy[8], cx[8], ans = 64;
int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};
int arms[] = {0, 1, 5, 3, 7, 15};

void paint(int k, int turn, int from, int to) {
    for (int i = 0; i < 4; i++) {
        if (!(arms[a[cy[k]][cx[k]]] >> i & 1)) continue;
        int d = (turn + i) % 4;
        for (int y = cy[k], x = cx[k]; y >= 0 && x >= 0 && y < N && x < M; y += dy[d], x += dx[d]) {
            if (a[y][x] == 6) break;
            if (a[y][x] == from) a[y][x] = to;
        }
    }
}

void dfs(int k) {
    if (k == K) {
        int zeros = 0;
        for (int i = 0; i < N * M; i++) zeros += a[i / M][i % M] == 0;
        if (zeros < ans) ans = zeros;
        return;
    }
    for (int turn = 0; turn < 4; turn++) {
        paint(k, turn, 0, -1);
        dfs(k + 1);
        paint(k, turn, -1, 0);
    }
}

int main() {
    scanf("%d%d", &N, &M);
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++) {
            scanf("%d", &a[y][x]);
            if (a[y][x] && a[y][x] < 6) cy[K] = y, cx[K++] = x;
        }
    dfs(0);
    printf("%d\n", ans);
}
