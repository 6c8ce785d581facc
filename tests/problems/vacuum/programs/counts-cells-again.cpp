#include <cstdio>

int room[50][50];
int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

int main() {
    int n, m, r, c, d;
    scanf("%d %d %d %d %d", &n, &m, &r, &c, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &room[i][j]);
    int count = 0;
    while (room[r][c] != 1) {
        count++;
        room[r][c] = 2;
        int step = -1;
        for (int i = 0; i < 4; i++) {
            d = (d + 3) % 4;
            if (room[r + dr[d]][c + dc[d]] == 0) {
                step = 1;
                break;
            }
        }
        r += dr[d] * step;
        c += dc[d] * step;
    }
    printf("%d\n", count);
}
