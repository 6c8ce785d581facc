#include <stdio.h>

int r, c, board[250000], where[300001];
unsigned short balls[250000];

int main(void) {
    scanf("%d %d", &r, &c);
    for (int i = 0; i < r * c; i++) {
        scanf("%d", &board[i]);
        where[board[i]] = i + 1;
        balls[i] = 1;
    }
    for (int value = 300000; value >= 0; value--) {
        int i = where[value] - 1, best = i;
        if (i < 0) continue;
        for (int x = i / c - 1; x <= i / c + 1; x++)
            for (int y = i % c - 1; y <= i % c + 1; y++)
                if (x >= 0 && x < r && y >= 0 && y < c && board[x * c + y] < board[best]) best = x * c + y;
        if (best != i) balls[best] += balls[i], balls[i] = 0;
    }
    for (int i = 0; i < r * c; i++) printf("%d%c", balls[i], (i + 1) % c ? ' ' : '\n');
    return 0;
}
