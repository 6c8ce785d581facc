# A function that returns `vectorised` returns nothing, and is compiled once more for AVX2. The
# loader picks the copy that the processor can run, so a wheel stays portable. That takes glibc on
# x86-64; anywhere else there is one copy, for the baseline instruction set.
cdef extern from *:
    """
    #if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && __GNUC__ >= 6
    #define vectorised __attribute__((target_clones("avx2", "default"))) void
    #else
    #define vectorised void
    #endif
    """
    ctypedef void vectorised
