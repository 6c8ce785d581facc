#include <stdio.h>

int n, l, map[10000];

int passable(const int *cell, int stride) {
    int flat = 1;
    for (int i = 1; i < n; i++, cell += stride) {
        int rise = cell[stride] - cell[0];
        if (rise == 0) flat++;
        else if (rise == 1 && flat >= l) flat = 1;
        else if (rise == -1 && flat >= 0) flat = 1 - l;
        else return 0;
    }
    return flat >= 0;
}

int main(void) {
    int count = 0;
    scanf("%d %d", &n, &l);
    for (int i = 0; i < n * n; i++) scanf("%d", &map[i]);
    for (int i = 0; i < n; i++) count += passable(map + i * n, 1) + passable(map + i, n);
    printf("%d\n", count);
    return 0;
}
