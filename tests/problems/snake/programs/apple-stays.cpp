#include <cstdio>

bool apple[101][101], body[101][101];
char turn[10200];
int xs[10200], ys[10200];
int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};

int main() {
    int n, k, l;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        int r, c;
        scanf("%d %d", &r, &c);
        apple[r][c] = true;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        int when;
        scanf("%d", &when);
        scanf(" %c", &turn[when]);
    }
    int x = 1, y = 1, d = 0, tail = 0, time = 0;
    while (true) {
        body[x][y] = true;
        xs[time] = x;
        ys[time] = y;
        time++;
        x += dx[d];
        y += dy[d];
        if (x < 1 || x > n || y < 1 || y > n || body[x][y]) break;
        if (!apple[x][y]) {
            body[xs[tail]][ys[tail]] = false;
            tail++;
        }
        if (turn[time] == 'D') d = (d + 1) % 4;
        if (turn[time] == 'L') d = (d + 3) % 4;
    }
    printf("%d\n", time);
}
