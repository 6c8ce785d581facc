#include <cstdio>
#include <queue>
using namespace std;

int a[1002][1002];

int main() {
    int n, m, best = 1;
    scanf("%d %d", &n, &m);
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            scanf("%d", &a[i][j]);
            if (a[i][j] == 1) q.push({i, j});
        }
    for (; !q.empty(); q.pop()) {
        int x = q.front().first, y = q.front().second;
        best = a[x][y];
        for (int k = 0; k < 4; k++) {
            int nx = x + "0211"[k] - '1', ny = y + "1102"[k] - '1';
            if (nx >= 0 && nx < n && ny >= 0 && ny < m && !a[nx][ny]) {
                a[nx][ny] = best + 1;
                q.push({nx, ny});
            }
        }
    }
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (!a[i][j]) best = 0;
    printf("%d\n", best - 1);
}
