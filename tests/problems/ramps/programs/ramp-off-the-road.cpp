#include <cstdio>

int N, L, a[200][100];

int main() {
    scanf("%d %d", &N, &L);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) scanf("%d", &a[i][j]), a[N + j][i] = a[i][j];
    int answer = 0;
    for (int i = 0; i < 2 * N; i++) {
        int j, cnt = 1;
        for (j = 0; j < N - 1; j++) {
            if (a[i][j] == a[i][j + 1]) cnt++;
            else if (a[i][j] + 1 == a[i][j + 1] && cnt >= L) cnt = 1;
            else if (a[i][j] - 1 == a[i][j + 1] && cnt >= 0) cnt = -L + 1;
            else break;
        }
        if (j == N - 1) answer++;
    }
    printf("%d\n", answer);
}
