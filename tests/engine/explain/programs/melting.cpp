// Iceberg, printing its padded grid on standard error. The test defines FAULT.
#include <cstdio>
int n, m, a[302][302], b[302][302], seen[302][302], dr[] = {0, 1, 0, -1};
void fill(int r, int c, int year) {
    if (a[r][c] <= 0 || seen[r][c] == year) return;
    seen[r][c] = year;
    for (int d = 0; d < 4; d++) fill(r + dr[d], c + dr[3 - d], year);
}
int main() {
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) if (scanf("%d", &a[r][c]) != 1) return 1;
    for (int year = 1;; year++) {
        for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) b[r][c] = a[r][c];
        for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) {
            if (a[r][c] <= 0) continue;
            for (int d = 0; d < 4; d++) a[r][c] -= (FAULT == 1 ? a : b)[r + dr[d]][c + dr[3 - d]] == 0;
            if (FAULT != 2 && a[r][c] < 0) a[r][c] = 0;
        }
        fprintf(stderr, "== year %d ==\n", year);
        for (int r = 0; r <= n + 1; r++) {
            for (int c = 0; c <= m + 1; c++) fprintf(stderr, "%3d", a[r][c]);
            fputs("\n", stderr);
        }
        int pieces = 0;
        for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++)
            if (a[r][c] > 0 && seen[r][c] != year) pieces++, fill(r, c, year);
        if (pieces != 1 || year == 50) return printf("%d\n", pieces ? year : 0) < 0;
    }
}
