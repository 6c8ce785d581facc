#include <cstdio>
#include <cstring>

int sea[20][20], dist[20][20], qx[400], qy[400];
int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1};

int main() {
    int n, x, y, size = 2, eaten = 0, time = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &sea[i][j]);
            if (sea[i][j] == 9) x = i, y = j, sea[i][j] = 0;
        }
    while (true) {
        memset(dist, 0, sizeof dist);
        int tail = 0;
        dist[x][y] = 1, qx[tail] = x, qy[tail++] = y;
        for (int head = 0; head < tail; head++)
            for (int d = 0; d < 4; d++) {
                int a = qx[head] + dx[d], b = qy[head] + dy[d];
                if (a < 0 || a >= n || b < 0 || b >= n) continue;
                if (dist[a][b] || sea[a][b] > size) continue;
                dist[a][b] = dist[qx[head]][qy[head]] + 1;
                qx[tail] = a, qy[tail++] = b;
            }
        int best = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (dist[i][j] && sea[i][j] && sea[i][j] < size && (!best || dist[i][j] < best))
                    best = dist[i][j], x = i, y = j;
        if (!best) break;
        time += best - 1;
        sea[x][y] = 0;
        if (++eaten == size) size++, eaten = 0;
    }
    printf("%d\n", time);
}
