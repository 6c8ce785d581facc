#include <cstdio>
#include <cstring>

int n, m, cheese[100][100], hits[100][100];

void blow(int r, int c) {
    if (r < 0 || c < 0 || r == n || c == m || hits[r][c]++ || cheese[r][c]) return;
    blow(r - 1, c), blow(r + 1, c), blow(r, c - 1), blow(r, c + 1);
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &cheese[r][c]);
    int hours = -1, last = 0, gone = 0;
    do {
        hours++, last = gone, gone = 0;
        memset(hits, 0, sizeof hits);
        blow(0, 0);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (cheese[r][c] && hits[r][c] >= 2) cheese[r][c] = 0, gone++;
    } while (gone);
    printf("%d\n%d\n", hours, last);
}
