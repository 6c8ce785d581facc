#include <cstdio>
#include <vector>

struct Spot { int at, loss; };
int rows, cols, height[90000], mark[90000];

void paint(int at, int colour) {
    mark[at] = colour;
    for (int next : {at - 1, at + 1, at - cols, at + cols})
        if (height[next] > 0 && mark[next] != colour) paint(next, colour);
}

int main() {
    scanf("%d %d", &rows, &cols);
    std::vector<Spot> spots;
    for (int at = 0; at < rows * cols; at++) {
        scanf("%d", &height[at]);
        if (height[at]) spots.push_back({at, 0});
    }
    for (int year = 1; !spots.empty(); year++) {
        for (Spot &s : spots) {
            s.loss = 0;
            for (int move : {-1, 1, -cols, cols}) s.loss += height[s.at + move] <= 0;
        }
        for (Spot &s : spots) height[s.at] -= s.loss;
        for (size_t k = 0; k < spots.size(); k++)
            if (height[spots[k].at] <= 0) spots.erase(spots.begin() + k);
        int lumps = 0;
        for (Spot &s : spots)
            if (mark[s.at] != year) paint(s.at, year), lumps++;
        if (lumps > 1) return printf("%d\n", year) < 0;
    }
    puts("0");
}
