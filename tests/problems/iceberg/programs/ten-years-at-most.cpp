#include <cstdio>

int n, m, h[11][300][300];
bool done[11][300][300];

void flood(int t, int i, int j) {
    if (h[t][i][j] == 0 || done[t][i][j]) return;
    done[t][i][j] = true;
    flood(t, i + 1, j);
    flood(t, i - 1, j);
    flood(t, i, j + 1);
    flood(t, i, j - 1);
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &h[0][i][j]);
    for (int t = 1; t <= 10; t++) {
        auto old = h[t - 1];
        for (int i = 1; i < n - 1; i++)
            for (int j = 1; j < m - 1; j++) {
                int sea = !old[i - 1][j] + !old[i + 1][j] + !old[i][j - 1] + !old[i][j + 1];
                h[t][i][j] = old[i][j] > sea ? old[i][j] - sea : 0;
            }
        int parts = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (h[t][i][j] && !done[t][i][j]) {
                    flood(t, i, j);
                    parts++;
                }
        if (parts >= 2) {
            printf("%d", t);
            return 0;
        }
    }
    printf("0");
}
