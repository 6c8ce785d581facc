#include <cstdio>
#include <cstring>

int n, land[100][100];
bool seen[100][100];

bool visit(int x, int y, int level) {
    if (x < 0 || x >= n || y < 0 || y >= n) return false;
    if (seen[x][y] || land[x][y] <= level) return false;
    seen[x][y] = true;
    visit(x - 1, y, level);
    visit(x + 1, y, level);
    visit(x, y - 1, level);
    visit(x, y + 1, level);
    return true;
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &land[i][j]);
    int best = 0;
    for (int level = 0; level < 100; level++) {
        memset(seen, false, sizeof seen);
        int areas = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (visit(i, j, level)) areas++;
        if (areas > best) best = areas;
    }
    printf("%d\n", best);
}
