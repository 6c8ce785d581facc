import cython

include "gridjudge/vectorised.pxi"

@cython.locals(band=Py_ssize_t, across=int[::1], down=int[::1], lowest=int[::1],
               height=int[::1], passable=Py_ssize_t, top=Py_ssize_t, rows=Py_ssize_t,
               lane=Py_ssize_t)
cpdef passable_roads(const int[::1] cells, Py_ssize_t side, int length)

@cython.locals(failed=int, climbed=int, stepped=int)
cdef int after_step(int free, int rise, int length) noexcept

@cython.locals(low=int, here=int, row=Py_ssize_t, start=Py_ssize_t, above=Py_ssize_t,
               lane=Py_ssize_t)
cdef vectorised walk_down(const int[::1] cells, Py_ssize_t side, Py_ssize_t top, Py_ssize_t rows,
                          int length, int[::1] free, int[::1] lowest) noexcept

@cython.locals(here=int, column=Py_ssize_t, lane=Py_ssize_t)
cdef vectorised walk_across(const int[::1] cells, Py_ssize_t side, Py_ssize_t top, Py_ssize_t rows,
                            int length, int[::1] free, int[::1] height) noexcept
