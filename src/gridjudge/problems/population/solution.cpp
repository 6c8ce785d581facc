// Round by round: a breadth-first search from each cell not yet seen finds its union, which then
// takes its mean. A round is one pass over the land, so the cost is O(N * N) for each round.
#include <cstdio>
#include <cstdlib>
#include <cstring>

const int MAX_SIDE = 50;
const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};

struct Cell {
    int r, c;
};

int side, low, high;
int land[MAX_SIDE][MAX_SIDE];
bool seen[MAX_SIDE][MAX_SIDE];
Cell members[MAX_SIDE * MAX_SIDE];  // The latest union, and the queue of the search for it.

bool is_inside(Cell cell) {
    return cell.r >= 0 && cell.r < side && cell.c >= 0 && cell.c < side;
}

bool border_opens(Cell a, Cell b) {
    int difference = std::abs(land[a.r][a.c] - land[b.r][b.c]);
    return low <= difference && difference <= high;
}

// Fills `members`, and returns how many there are.
int gather_union(Cell start) {
    int size = 0;
    members[size++] = start;
    seen[start.r][start.c] = true;
    for (int head = 0; head < size; head++) {
        Cell cell = members[head];
        for (int d = 0; d < 4; d++) {
            Cell next = {cell.r + DR[d], cell.c + DC[d]};
            if (!is_inside(next) || seen[next.r][next.c]) continue;
            // Mark a cell only as it joins: behind a closed border it may still have an open one.
            if (!border_opens(cell, next)) continue;
            seen[next.r][next.c] = true;
            members[size++] = next;
        }
    }
    return size;
}

void even_out(int size) {
    int people = 0;
    for (int i = 0; i < size; i++) people += land[members[i].r][members[i].c];
    for (int i = 0; i < size; i++) land[members[i].r][members[i].c] = people / size;
}

// Returns whether anybody moved.
bool play_round() {
    std::memset(seen, 0, sizeof seen);
    bool moved = false;
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            if (seen[r][c]) continue;
            int size = gather_union({r, c});
            if (size == 1) continue;
            // It is safe to write at once: no later search of this round compares a seen cell.
            even_out(size);
            moved = true;
        }
    }
    return moved;
}

int main() {
    std::scanf("%d %d %d", &side, &low, &high);
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) std::scanf("%d", &land[r][c]);
    }
    int rounds = 0;
    while (play_round()) rounds++;
    std::printf("%d\n", rounds);
}
