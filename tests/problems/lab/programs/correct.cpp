#include <cstdio>
#include <cstring>

int n, m, lab[8][8], trial[8][8], best;

void infect(int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= m || trial[r][c] == 1) return;
    trial[r][c] = 1;
    infect(r - 1, c);
    infect(r + 1, c);
    infect(r, c - 1);
    infect(r, c + 1);
}

void build(int from, int walls) {
    if (walls == 3) {
        memcpy(trial, lab, sizeof lab);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (lab[r][c] == 2) infect(r, c);
        int safe = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (trial[r][c] == 0) safe++;
        if (safe > best) best = safe;
        return;
    }
    for (int at = from; at < n * m; at++) {
        if (lab[at / m][at % m] != 0) continue;
        lab[at / m][at % m] = 1;
        build(at + 1, walls + 1);
        lab[at / m][at % m] = 0;
    }
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &lab[r][c]);
    build(0, 0);
    printf("%d\n", best);
}
