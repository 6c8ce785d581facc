#include <cstdio>

int N, A[503][503];
int dy[] = {0, 1, 0, -1}, dx[] = {-1, 0, 1, 0};
int front[] = {-1, -1, 0, 0, 2, 0, 0, 1, 1}, side[] = {-1, 1, -2, 2, 0, -1, 1, -1, 1};
int rate[] = {1, 1, 2, 2, 5, 7, 7, 10, 10};

int main() {
    scanf("%d", &N);
    int ans = 0;
    for (int i = 2; i < N + 2; i++)
        for (int j = 2; j < N + 2; j++) scanf("%d", &A[i][j]), ans += A[i][j];
    int y = N / 2 + 2, x = y;
    for (int k = 0; k < 2 * N - 1; k++)
        for (int s = 0, d = k % 4; s <= k / 2 && s < N - 1; s++) {
            y += dy[d], x += dx[d];
            for (int i = 0; i < 9; i++) {
                int part = A[y][x] * rate[i] / 100;
                A[y + front[i] * dy[d] + side[i] * dx[d]][x + front[i] * dx[d] - side[i] * dy[d]] += part;
                A[y][x] -= part;
            }
            A[y + dy[d]][x + dx[d]] += A[y][x];
            A[y][x] = 0;
        }
    for (int i = 2; i < N + 2; i++)
        for (int j = 2; j < N + 2; j++) ans -= A[i][j];
    printf("%d\n", ans);
}
