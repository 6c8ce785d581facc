#include <cstdio>

const int INF = 100000;
int R, C, a[500][500], ans[500][500], *dest[500][500];

int *go(int y, int x) {
    if (dest[y][x]) return dest[y][x];
    int best = INF, by = y, bx = x;
    for (int ny = y - 1; ny <= y + 1; ny++)
        for (int nx = x - 1; nx <= x + 1; nx++)
            if (ny >= 0 && ny < R && nx >= 0 && nx < C && a[ny][nx] < best)
                best = a[ny][nx], by = ny, bx = nx;
    return dest[y][x] = by == y && bx == x ? &ans[y][x] : go(by, bx);
}

int main() {
    scanf("%d %d", &R, &C);
    for (int i = 0; i < R * C; i++) scanf("%d", &a[i / C][i % C]);
    for (int i = 0; i < R * C; i++) ++*go(i / C, i % C);
    for (int i = 0; i < R * C; i++) printf("%d%c", ans[i / C][i % C], (i + 1) % C ? ' ' : '\n');
}
