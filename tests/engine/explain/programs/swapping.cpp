// Iceberg, correct, with two vectors that change places. Its names are those of other headers.
#include <cstdio>
#include <cstdlib>
#include <vector>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define int long long
using Rows = std::vector<std::vector<int>>;
int n, m, y1, time, index[] = {0, 1, 0, -1};

int sink(Rows &left, int r, int c) {
    if (!left[r][c]) return 0;
    left[r][c] = 0;
    rep(d, 4) sink(left, r + index[d], c + index[3 - d]);
    return 1;
}

void stop_unless_whole(Rows left) {
    int pieces = 0;
    rep(r, n) rep(c, m) pieces += sink(left, r, c);
    if (pieces != 1) printf("%lld\n", pieces ? time : 0), exit(0);
}

signed main() {
    if (scanf("%lld %lld", &n, &m) != 2) return 1;
    Rows map(n, std::vector<int>(m));
    for (auto &row : map) for (auto &cell : row) if (scanf("%lld", &cell) != 1) return 1;
    for (time = 1; time < 50; time++) {
        auto next = map;
        for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) for (int d = 0; d < 4; d++)
            if (next[r][c] && !map[r + index[d]][c + index[3 - d]]) next[r][c]--;
        map.swap(next);
        stop_unless_whole(map);
    }
}
