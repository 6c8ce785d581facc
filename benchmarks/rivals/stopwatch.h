// Each rival reports on standard error how long it computed, reading and writing aside.
// SIDE, the size of its arrays, comes from the compiler's command line.
#include <chrono>
#include <cstdio>

struct Stopwatch {
    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();

    void report() const {
        std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        std::fprintf(stderr, "%.9f\n", taken.count());
    }
};
