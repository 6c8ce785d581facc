// Population moves, with the mean rounded to nearest. It prints each round on standard output.
#include <cstdlib>
#include <iostream>
#include <vector>
int main() {
    int n, low, high, rounds = 0;
    std::cin >> n >> low >> high;
    std::vector<int> a(n * n);
    for (int &value : a) std::cin >> value;
    for (; rounds < 50; rounds++) {
        std::vector<int> old = a, seen(n * n);
        for (int start = 0; start < n * n; start++) {
            if (seen[start]++) continue;
            std::vector<int> cells{start};
            int sum = 0;
            for (size_t at = 0; at < cells.size(); at++) {
                int cell = cells[at];
                sum += old[cell];
                for (int to = 0; to < n * n; to++) {
                    int gap = abs(old[to] - old[cell]), far = abs(to / n - cell / n) + abs(to % n - cell % n);
                    if (far == 1 && low <= gap && gap <= high && !seen[to]++) cells.push_back(to);
                }
            }
            for (int cell : cells) a[cell] = int(1.0 * sum / cells.size() + 0.5);
        }
        if (a == old) break;
        for (int cell = 0; cell < n * n; cell++) std::cout << a[cell] << (cell % n == n - 1 ? "\n" : " ");
        std::cout << "\n";
    }
    std::cout << rounds << "\n";
}
