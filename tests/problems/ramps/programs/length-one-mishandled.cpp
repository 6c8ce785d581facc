#include <cstdio>

int n, l, map[100][100];

bool walk(int r, int c, int dr, int dc) {
    int run = 1;
    bool descending = false;
    for (int k = 1; k < n; k++, r += dr, c += dc) {
        int change = map[r + dr][c + dc] - map[r][c];
        if (change == 0) {
            run++;
            if (descending && run >= l) descending = false, run = 0;
        } else if (change == 1 && !descending && run >= l) {
            run = 1;
        } else if (change == -1 && !descending) {
            descending = true, run = 1;
        } else {
            return false;
        }
    }
    return !descending;
}

int main() {
    scanf("%d %d", &n, &l);
    for (int i = 0; i < n * n; i++) scanf("%d", &map[i / n][i % n]);
    int total = 0;
    for (int i = 0; i < n; i++) total += walk(i, 0, 0, 1) + walk(0, i, 1, 0);
    printf("%d\n", total);
}
