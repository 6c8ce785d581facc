/* Fine dust, correct, in local arrays that are counted from 1 and walled with -1. */
#include <stdio.h>
#include <string.h>

int main(void) {
    int n, m, t, low = 0, total = 0, way[] = {0, 1, 0, -1};
    if (scanf("%d %d %d", &n, &m, &t) != 3) return 1;
    int room[n + 2][m + 2], old[n + 2][m + 2];
    memset(room, -1, sizeof room);
    for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++)
        if (scanf("%d", &room[r][c]) == 1 && room[r][c] < 0) low = r;
    while (t--) {
        memcpy(old, room, sizeof room);
        for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) for (int d = 0; d < 4; d++) {
            int y = r + way[d], x = c + way[3 - d], share = old[r][c] / 5;
            if (old[y][x] != -1) room[y][x] += share, room[r][c] -= share;
        }
        for (int home = low - 1; home <= low; home++) {
            int away = home == low ? 1 : -1, far = home == low ? n : 1;
            for (int r = home + away; r != far; r += away) room[r][1] = room[r + away][1];
            for (int c = 1; c < m; c++) room[far][c] = room[far][c + 1];
            for (int r = far; r != home; r -= away) room[r][m] = room[r - away][m];
            for (int c = m; c > 1; c--) room[home][c] = room[home][c - 1];
            room[home][2] = 0;
        }
    }
    for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) total += room[r][c] > 0 ? room[r][c] : 0;
    printf("%d\n", total);
}
