// Each step in a road dictates where its ramp must lie, so there is nothing to choose: walk along
// the road, and at each step check and mark the L cells on the lower side.
// No cell is marked twice, so the 2N roads take O(N^2) in all.
#include <cstdio>
#include <cstdlib>

const int MAX_SIDE = 100;

int side, length;
int rows[MAX_SIDE][MAX_SIDE];
int columns[MAX_SIDE][MAX_SIDE];  // The map transposed, so that a column is an array too.

bool is_passable(const int road[]) {
    bool has_ramp[MAX_SIDE] = {};  // Fresh marks: each road is judged on its own.
    for (int step = 1; step < side; step++) {
        int rise = road[step] - road[step - 1];
        if (rise == 0) continue;
        if (std::abs(rise) > 1) return false;
        int start = rise == 1 ? step - length : step;
        if (start < 0 || start + length > side) return false;
        for (int cell = start; cell < start + length; cell++) {
            if (has_ramp[cell] || road[cell] != road[start]) return false;
            has_ramp[cell] = true;
        }
    }
    return true;
}

int main() {
    scanf("%d %d", &side, &length);
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            scanf("%d", &rows[r][c]);
            columns[c][r] = rows[r][c];
        }
    }
    int passable = 0;
    for (int i = 0; i < side; i++) {
        if (is_passable(rows[i])) passable++;
        if (is_passable(columns[i])) passable++;
    }
    printf("%d\n", passable);
}
