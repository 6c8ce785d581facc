#include <cstdio>

char board[10][11];
bool seen[10][10][10][10];
int dx[4] = {-1, 0, 1, 0}, dy[4] = {0, 1, 0, -1};
struct State { int rx, ry, bx, by, depth; } queue[4096];

int roll(int &x, int &y, int d) {
    int steps = 0;
    while (board[x][y] != 'O' && board[x + dx[d]][y + dy[d]] != '#') {
        x += dx[d];
        y += dy[d];
        steps++;
    }
    return steps;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", board[i]);
        for (int j = 0; j < m; j++) {
            if (board[i][j] == 'R') queue[0].rx = i, queue[0].ry = j;
            if (board[i][j] == 'B') queue[0].bx = i, queue[0].by = j;
        }
    }
    for (int head = 0, tail = 1; head < tail && queue[head].depth < 10; head++) {
        for (int d = 0; d < 4; d++) {
            State s = queue[head];
            s.depth++;
            int red = roll(s.rx, s.ry, d), blue = roll(s.bx, s.by, d);
            if (board[s.bx][s.by] == 'O') continue;
            if (board[s.rx][s.ry] == 'O') {
                printf("%d\n", s.depth);
                return 0;
            }
            if (s.rx == s.bx && s.ry == s.by) {
                if (red < blue) s.rx -= dx[d], s.ry -= dy[d];
                else s.bx -= dx[d], s.by -= dy[d];
            }
            if (seen[s.rx][s.ry][s.bx][s.by]) continue;
            seen[s.rx][s.ry][s.bx][s.by] = true;
            queue[tail++] = s;
        }
    }
    puts("-1");
}
