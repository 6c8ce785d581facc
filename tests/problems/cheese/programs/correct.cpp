#include <cstdio>
#include <cstring>

int n, m, board[100][100];
bool seen[100][100];

int melt(int x, int y) {
    if (x < 0 || x >= n || y < 0 || y >= m || seen[x][y]) return 0;
    seen[x][y] = true;
    if (board[x][y] == 1) {
        board[x][y] = 0;
        return 1;
    }
    return melt(x - 1, y) + melt(x + 1, y) + melt(x, y - 1) + melt(x, y + 1);
}

int main() {
    int left = 0, hours = 0, last;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            scanf("%d", &board[i][j]);
            left += board[i][j];
        }
    while (left > 0) {
        memset(seen, false, sizeof seen);
        last = melt(0, 0);
        left -= last;
        hours++;
    }
    printf("%d\n%d\n", hours, last);
}
