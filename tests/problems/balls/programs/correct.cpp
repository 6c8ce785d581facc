#include <cstdio>

int r, c, board[500][500], parent[250000], balls[250000];

int find(int cell) {
    if (parent[cell] == cell) return cell;
    parent[cell] = find(parent[cell]);
    return parent[cell];
}

int main() {
    scanf("%d %d", &r, &c);
    for (int i = 0; i < r; i++)
        for (int j = 0; j < c; j++) scanf("%d", &board[i][j]);
    for (int i = 0; i < r; i++)
        for (int j = 0; j < c; j++) {
            int lowest = 300001;
            for (int x = i - 1; x <= i + 1; x++)
                for (int y = j - 1; y <= j + 1; y++) {
                    if (x < 0 || y < 0 || x >= r || y >= c) continue;
                    if (board[x][y] < lowest) {
                        lowest = board[x][y];
                        parent[i * c + j] = x * c + y;
                    }
                }
        }
    for (int cell = 0; cell < r * c; cell++) balls[find(cell)]++;
    for (int i = 0; i < r; i++) {
        for (int j = 0; j < c; j++) printf("%d ", balls[i * c + j]);
        printf("\n");
    }
}
