#include <cstdio>

int t[1002][1002];

int main() {
    int m, n, left = 0, day = 0;
    scanf("%d %d", &m, &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%d", &t[i][j]), left += t[i][j] == 0;
    for (; left; day++) {
        int before = left;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
                if (!t[i][j] && (t[i - 1][j] == 1 || t[i + 1][j] == 1 || t[i][j - 1] == 1 || t[i][j + 1] == 1))
                    t[i][j] = 1, left--;
        if (left == before) return puts("-1"), 0;
    }
    printf("%d\n", day);
}
