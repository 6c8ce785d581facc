#include <cstdio>

int n, sand[499][499], lost;

int drop(int r, int c, int amount) {
    if (r < 0 || r >= n || c < 0 || c >= n) lost += amount;
    else sand[r][c] += amount;
    return amount;
}

void scatter(int r, int c, int dr, int dc) {
    int all = sand[r][c], rest = all;
    rest -= drop(r + 2 * dr, c + 2 * dc, all * 5 / 100);
    for (int s = -1; s <= 1; s += 2) {
        int sr = s * dc, sc = s * dr;
        rest -= drop(r + dr + sr, c + dc + sc, all * 10 / 100);
        rest -= drop(r + sr, c + sc, all * 7 / 100);
        rest -= drop(r + 2 * sr, c + 2 * sc, all * 2 / 100);
        rest -= drop(r - dr + sr, c - dc + sc, all / 100);
    }
    drop(r + dr, c + dc, rest);
}

int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &sand[r][c]);
    int r = n / 2, c = n / 2, dr = 0, dc = -1;
    for (int run = 0; r + c > 0; run++) {
        for (int i = 0; i <= run / 2 && r + c > 0; i++) {
            r += dr;
            c += dc;
            scatter(r, c, dr, dc);
        }
        int turned = -dc;
        dc = dr;
        dr = turned;
    }
    printf("%d\n", lost);
}
