#include <cstdio>

int n, length, rows[100][100], columns[100][100];

bool passable(int road[]) {
    bool used[100] = {};
    for (int i = 1; i < n; i++) {
        int rise = road[i] - road[i - 1];
        if (rise == 0) continue;
        if (rise > 1 || rise < -1) return false;
        int start = rise > 0 ? i - length : i;
        if (start < 0 || start + length > n) return false;
        for (int j = start; j < start + length; j++) {
            if (used[j] || road[j] != road[start]) return false;
            used[j] = true;
        }
    }
    return true;
}

int main() {
    scanf("%d %d", &n, &length);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &rows[i][j]);
            columns[j][i] = rows[i][j];
        }
    int count = 0;
    for (int i = 0; i < n; i++) {
        if (passable(rows[i])) count++;
        if (passable(columns[i])) count++;
    }
    printf("%d\n", count);
}
