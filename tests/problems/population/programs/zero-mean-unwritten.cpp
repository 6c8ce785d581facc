#include <cstdio>
#include <cstdlib>

int n, lo, hi, a[52][52], label[52][52], sum[2501], cnt[2501];

void fill(int y, int x, int id) {
    label[y][x] = id;
    sum[id] += a[y][x];
    cnt[id]++;
    for (int d = 0; d < 4; d++) {
        int ny = y + "0121"[d] - '1', nx = x + "1210"[d] - '1';
        if (ny < 1 || nx < 1 || ny > n || nx > n || label[ny][nx]) continue;
        int gap = abs(a[y][x] - a[ny][nx]);
        if (lo <= gap && gap <= hi) fill(ny, nx, id);
    }
}

int main() {
    scanf("%d %d %d", &n, &lo, &hi);
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= n; x++) scanf("%d", &a[y][x]);
    int days = 0;
    for (;; days++) {
        int ids = 0, next[2501] = {};
        for (int y = 1; y <= n; y++)
            for (int x = 1; x <= n; x++) {
                if (label[y][x]) continue;
                fill(y, x, ++ids);
                if (cnt[ids] > 1) next[ids] = sum[ids] / cnt[ids];
                sum[ids] = cnt[ids] = 0;
            }
        bool moved = false;
        for (int y = 1; y <= n; y++)
            for (int x = 1; x <= n; x++) {
                if (next[label[y][x]]) a[y][x] = next[label[y][x]], moved = true;
                label[y][x] = 0;
            }
        if (!moved) break;
    }
    printf("%d\n", days);
}
