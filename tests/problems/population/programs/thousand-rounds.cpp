#include <cstdio>
#include <cstdlib>

int n, low, high, a[2500], root[2500];

int find(int i) { return root[i] == i ? i : root[i] = find(root[i]); }

bool join(int i, int j) {
    if (abs(a[i] - a[j]) < low || abs(a[i] - a[j]) > high) return false;
    root[find(i)] = find(j);
    return true;
}

int main() {
    scanf("%d %d %d", &n, &low, &high);
    for (int i = 0; i < n * n; i++) scanf("%d", &a[i]);
    int day;
    for (day = 0; day < 1000; day++) {
        int sum[2500] = {}, size[2500] = {}, opened = 0;
        for (int i = 0; i < n * n; i++) {
            root[i] = i;
            if (i % n) opened += join(i, i - 1);
            if (i >= n) opened += join(i, i - n);
        }
        if (!opened) break;
        for (int i = 0; i < n * n; i++) sum[find(i)] += a[i], size[find(i)]++;
        for (int i = 0; i < n * n; i++) a[i] = sum[find(i)] / size[find(i)];
    }
    printf("%d\n", day);
}
