#include <cstdio>
#include <cstdlib>

int N, L, R, A[2500], stamp[2500], Q[2500];
const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};

int main() {
    scanf("%d%d%d", &N, &L, &R);
    for (int i = 0; i < N * N; ++i) scanf("%d", A + i);
    for (int day = 1;; ++day) {
        bool moved = false;
        for (int s = 0; s < N * N; ++s) {
            if (stamp[s] == day) continue;
            stamp[s] = day;
            int front = 0, back = 0, total = 0;
            Q[back++] = s;
            while (front < back) {
                int cur = Q[front++];
                total += A[cur];
                for (int k = 0; k < 4; ++k) {
                    int r = cur / N + dr[k], c = cur % N + dc[k], next = r * N + c;
                    if (r < 0 || r >= N || c < 0 || c >= N || stamp[next] == day) continue;
                    stamp[next] = day;
                    int diff = abs(A[cur] - A[next]);
                    if (L <= diff && diff <= R) Q[back++] = next;
                }
            }
            for (int k = 0; k < back; ++k) A[Q[k]] = total / back;
            moved |= back > 1;
        }
        if (!moved) {
            printf("%d", day - 1);
            return 0;
        }
    }
}
