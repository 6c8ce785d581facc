#include <stdio.h>
#include <stdlib.h>

short n, low, high, land[50][50], seen[50][50], size, day;
short *members[2500];
unsigned short sum;

void visit(int r, int c, int from) {
    if (r < 0 || c < 0 || r >= n || c >= n || seen[r][c] > day) return;
    if (size && (abs(land[r][c] - from) < low || abs(land[r][c] - from) > high)) return;
    seen[r][c] = day + 1;
    sum += land[r][c];
    members[size++] = &land[r][c];
    visit(r - 1, c, land[r][c]);
    visit(r + 1, c, land[r][c]);
    visit(r, c - 1, land[r][c]);
    visit(r, c + 1, land[r][c]);
}

int main(void) {
    scanf("%hd %hd %hd", &n, &low, &high);
    for (int i = 0; i < n * n; i++) scanf("%hd", &land[i / n][i % n]);
    for (;; day++) {
        int moved = 0;
        for (int i = 0; i < n * n; i++) {
            sum = size = 0;
            visit(i / n, i % n, 0);
            for (int k = 0; k < size; k++) *members[k] = sum / size;
            moved |= size > 1;
        }
        if (!moved) break;
    }
    printf("%d\n", day);
    return 0;
}
