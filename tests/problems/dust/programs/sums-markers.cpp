#include <cstdio>

int R, C, T, room[50][50], share[50][50], low;
int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

void spread() {
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) share[r][c] = room[r][c] / 5;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            for (int d = 0; d < 4; d++) {
                int y = r + dr[d], x = c + dc[d];
                if (y < 0 || y >= R || x < 0 || x >= C || room[y][x] == -1) continue;
                room[y][x] += share[r][c];
                room[r][c] -= share[r][c];
            }
}

void blow(int home, int far, int away) {
    for (int r = home + away; r != far; r += away) room[r][0] = room[r + away][0];
    for (int c = 0; c < C - 1; c++) room[far][c] = room[far][c + 1];
    for (int r = far; r != home; r -= away) room[r][C - 1] = room[r - away][C - 1];
    for (int c = C - 1; c > 1; c--) room[home][c] = room[home][c - 1];
    room[home][1] = 0;
}

int main() {
    scanf("%d %d %d", &R, &C, &T);
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            scanf("%d", &room[r][c]);
            if (room[r][c] == -1) low = r;
        }
    for (int t = 0; t < T; t++) {
        spread();
        blow(low - 1, 0, -1);
        blow(low, R - 1, 1);
    }
    int total = 0;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            total += room[r][c];
    printf("%d\n", total);
}
