#include <cstdio>

int box[1000][1000], qx[1000000], qy[1000000];
int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1};

int main() {
    int m, n, head = 0, tail = 0, unripe = 0, days = 0;
    scanf("%d %d", &m, &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            scanf("%d", &box[i][j]);
            if (box[i][j] == 0) unripe++;
            if (box[i][j] == 1) qx[tail] = i, qy[tail++] = j;
        }
    while (head < tail) {
        int x = qx[head], y = qy[head++];
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m || box[nx][ny] != 0) continue;
            days = box[x][y];
            box[nx][ny] = days + 1;
            unripe--;
            qx[tail] = nx, qy[tail++] = ny;
        }
    }
    printf("%d\n", unripe ? -1 : days);
}
