#include <cstdio>
#include <cstdlib>
#include <cstring>

int n, low, high, a[50][50], group[50][50], sum, size;

void dfs(int r, int c, int id) {
    group[r][c] = id;
    const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    for (int d = 0; d < 4; d++) {
        int y = r + dr[d], x = c + dc[d];
        if (y < 0 || x < 0 || y >= n || x >= n || group[y][x]) continue;
        if (abs(a[y][x] - a[r][c]) >= low && abs(a[y][x] - a[r][c]) <= high) dfs(y, x, id);
    }
}

int main() {
    scanf("%d %d %d", &n, &low, &high);
    for (int i = 0; i < n * n; i++) scanf("%d", &a[i / n][i % n]);
    for (int day = 0;; day++) {
        memset(group, 0, sizeof group);
        int id = 0;
        for (int i = 0; i < n * n; i++) {
            if (group[i / n][i % n]) continue;
            sum = size = 0;
            dfs(i / n, i % n, ++id);
            for (int j = 0; j < n * n; j++)
                if (group[j / n][j % n] == id) sum += a[j / n][j % n], size++;
            for (int j = 0; j < n * n; j++)
                if (group[j / n][j % n] == id) a[j / n][j % n] = sum / size;
        }
        if (id == n * n) return printf("%d\n", day) < 0;
    }
}
