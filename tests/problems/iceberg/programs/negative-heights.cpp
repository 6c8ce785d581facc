#include <cstdio>
#include <cstring>

int n, m, a[300][300], b[300][300];

void sink(int y, int x) {
    if (b[y][x] <= 0) return;
    b[y][x] = 0;
    sink(y - 1, x), sink(y + 1, x), sink(y, x - 1), sink(y, x + 1);
}

int main() {
    scanf("%d%d", &n, &m);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++) scanf("%d", &a[y][x]);
    int year = 0, lumps = 1;
    while (lumps == 1) {
        memcpy(b, a, n * sizeof a[0]);
        for (int y = 0; y < n; y++)
            for (int x = 0; x < m; x++)
                if (b[y][x] > 0) a[y][x] -= !b[y - 1][x] + !b[y + 1][x] + !b[y][x - 1] + !b[y][x + 1];
        if (!memcmp(b, a, n * sizeof a[0])) return puts("0") < 0;
        memcpy(b, a, n * sizeof a[0]);
        lumps = 0;
        for (int y = 0; y < n; y++)
            for (int x = 0; x < m; x++)
                if (b[y][x] > 0) lumps++, sink(y, x);
        year++;
    }
    printf("%d\n", lumps ? year : 0);
}
