// Each rival reports on standard error how long it computed, reading and writing aside.
// SIDE, the size of its arrays, comes from the compiler's command line.
#include <cstdio>
#include <ctime>

struct Stopwatch {
    std::clock_t start = std::clock();

    void report() const {
        std::fprintf(stderr, "%.6f\n", double(std::clock() - start) / CLOCKS_PER_SEC);
    }
};
