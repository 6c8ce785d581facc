#include <cstdio>

int r, c, board[250000], next[250000], balls[250000];

int main() {
    scanf("%d %d", &r, &c);
    for (int i = 0; i < r * c; i++) scanf("%d", &board[i]);
    for (int i = 0; i < r * c; i++) {
        next[i] = i;
        for (int d = 0; d < 9; d++) {
            int x = i / c + d / 3 - 1, y = i % c + d % 3 - 1;
            if (x < 0 || x >= r || y < 0 || y >= c) continue;
            if (board[x * c + y] < board[next[i]]) next[i] = x * c + y;
        }
    }
    for (int i = 0; i < r * c; i++) {
        int at = i;
        while (next[at] != at) at = next[at];
        balls[at]++;
    }
    for (int i = 0; i < r * c; i++) printf("%d%c", balls[i], (i + 1) % c ? ' ' : '\n');
}
