#include <cstdio>

int n, sea[22][22], d[22][22], big = 2;

void relax(int r, int c, int steps) {
    if (r < 1 || c < 1 || r > n || c > n || sea[r][c] > big || d[r][c] <= steps) return;
    d[r][c] = steps++;
    relax(r - 1, c, steps), relax(r, c - 1, steps), relax(r, c + 1, steps), relax(r + 1, c, steps);
}

int main() {
    int y = 0, x = 0, meals = 0, total = 0;
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            if (scanf("%d", &sea[r][c]), sea[r][c] == 9) y = r, x = c;
    for (;;) {
        sea[y][x] = 0;
        for (auto &row : d)
            for (int &cell : row) cell = 999;
        relax(y, x, 0);
        int best = 999;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++)
                if (sea[r][c] && sea[r][c] < big && d[r][c] < best) best = d[r][c], y = r, x = c;
        if (best == 999) break;
        total += best;
        if (++meals == big) big++;
    }
    printf("%d\n", total);
}
