#include <cstdio>
#include <cstdlib>
#include <cstring>

int n, low, high, land[50][50], qx[2500], qy[2500];
bool seen[50][50];
int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};

bool unite(int sx, int sy) {
    int size = 1, sum = 0;
    qx[0] = sx;
    qy[0] = sy;
    seen[sx][sy] = true;
    for (int head = 0; head < size; head++) {
        int x = qx[head], y = qy[head];
        sum += land[x][y];
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= n || ny >= n || seen[nx][ny]) continue;
            int gap = abs(land[nx][ny] - land[x][y]);
            if (gap < low || gap > high) continue;
            seen[nx][ny] = true;
            qx[size] = nx;
            qy[size] = ny;
            size++;
        }
    }
    for (int k = 0; k < size; k++) land[qx[k]][qy[k]] = sum / size;
    return size > 1;
}

int main() {
    scanf("%d %d %d", &n, &low, &high);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &land[i][j]);
    int days = 0;
    while (true) {
        memset(seen, 0, sizeof seen);
        bool moved = false;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (!seen[i][j] && unite(i, j)) moved = true;
        if (!moved) break;
        days++;
    }
    printf("%d\n", days);
}
