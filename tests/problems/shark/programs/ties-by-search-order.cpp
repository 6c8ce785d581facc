#include <cstdio>
#include <queue>

struct Node { int r, c, t; };
int n, a[20][20], level = 2, ate;
const int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};

bool eat(Node &shark) {
    bool seen[20][20] = {};
    std::queue<Node> q;
    for (q.push(shark); !q.empty(); q.pop()) {
        Node now = q.front();
        if (a[now.r][now.c] && a[now.r][now.c] < level) {
            a[now.r][now.c] = 0;
            shark = now;
            return true;
        }
        for (int d = 0; d < 4; d++) {
            int r = now.r + dr[d], c = now.c + dc[d];
            if (r < 0 || c < 0 || r >= n || c >= n || seen[r][c] || a[r][c] > level) continue;
            seen[r][c] = true;
            q.push({r, c, now.t + 1});
        }
    }
    return false;
}

int main() {
    Node shark = {};
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            scanf("%d", &a[r][c]);
            if (a[r][c] == 9) a[r][c] = 0, shark = {r, c, 0};
        }
    while (eat(shark))
        if (++ate == level) level++, ate = 0;
    printf("%d\n", shark.t);
}
