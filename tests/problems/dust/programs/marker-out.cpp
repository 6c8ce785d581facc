#include <cstdio>
#include <cstring>

int n, m, t, a[52][52], b[52][52], p;

int main() {
    scanf("%d%d%d", &n, &m, &t);
    memset(a, -1, sizeof a);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%d", &a[i][j]);
    for (p = 1; a[p][1] != -1;) p++;
    while (t--) {
        memcpy(b, a, sizeof a);
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
                for (int k = 1; k < 9; k += 2) {
                    int y = i + k / 3 - 1, x = j + k % 3 - 1;
                    if (b[y][x] != -1) a[y][x] += b[i][j] / 5, a[i][j] -= b[i][j] / 5;
                }
        memcpy(b, a, sizeof a);
        for (int j = 1; j < m; j++) {
            a[p][j + 1] = b[p][j], a[p + 1][j + 1] = b[p + 1][j];
            a[1][j] = b[1][j + 1], a[n][j] = b[n][j + 1];
        }
        for (int i = 1; i < p; i++) a[i][m] = b[i + 1][m], a[i + 1][1] = b[i][1];
        for (int i = n; i > p + 1; i--) a[i][m] = b[i - 1][m], a[i - 1][1] = b[i][1];
        a[p][1] = a[p + 1][1] = -1;
    }
    int sum = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (a[i][j] > 0) sum += a[i][j];
    printf("%d\n", sum);
}
