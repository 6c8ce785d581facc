#include <cstdio>

int n, h[102][102], mark[102][102];

void dfs(int r, int c, int rain) {
    if (h[r][c] <= rain || mark[r][c] == rain) return;
    mark[r][c] = rain;
    dfs(r + 1, c, rain), dfs(r - 1, c, rain), dfs(r, c + 1, rain), dfs(r, c - 1, rain);
}

int main() {
    int ans = 0;
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &h[r][c]);
    for (int rain = 1; rain <= 100; rain++) {
        int cnt = 0;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++)
                if (h[r][c] > rain && mark[r][c] != rain) dfs(r, c, rain), cnt++;
        if (cnt > ans) ans = cnt;
    }
    printf("%d\n", ans);
}
