#include <cstdio>

int n, m, office[8][8], watchers[8][8];
int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

void look(int r, int c, int d, int change) {
    while (r >= 0 && r < n && c >= 0 && c < m && office[r][c] != 6) {
        watchers[r][c] += change;
        r += dr[d % 4];
        c += dc[d % 4];
    }
}

void aim(int r, int c, int d, int change) {
    int type = office[r][c];
    look(r, c, d, change);
    if (type >= 3) look(r, c, d + 1, change);
    if (type == 2 || type >= 4) look(r, c, d + 2, change);
    if (type == 5) look(r, c, d + 3, change);
}

int search(int at) {
    while (at < n * m && office[at / m][at % m] % 6 == 0) at++;
    if (at == n * m) {
        int blind = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (office[r][c] == 0 && watchers[r][c] == 0) blind++;
        return blind;
    }
    int best = n * m;
    for (int d = 0; d < 4; d++) {
        aim(at / m, at % m, d, 1);
        int blind = search(at + 1);
        if (blind < best) best = blind;
        aim(at / m, at % m, d, -1);
    }
    return best;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &office[r][c]);
    printf("%d\n", search(0));
}
