#include <cstdio>
#include <queue>

int n, m, a[100][100], visited[100][100];
const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n * m; i++) scanf("%d", &a[i / m][i % m]);
    for (int t = 1, last = 0;; t++) {
        int melted = 0;
        std::queue<int> q;
        q.push(0);
        visited[0][0] = t;
        for (; !q.empty(); q.pop())
            for (int d = 0; d < 4; d++) {
                int r = q.front() / m + dr[d], c = q.front() % m + dc[d];
                if (r < 0 || c < 0 || r >= n || c >= m || visited[r][c] == t) continue;
                if (a[r][c]) a[r][c] = 0, melted++;
                else visited[r][c] = t, q.push(r * m + c);
            }
        if (!melted) return printf("%d\n%d\n", t - 1, last), 0;
        last = melted;
    }
}
