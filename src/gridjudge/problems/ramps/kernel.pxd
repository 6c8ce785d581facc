import cython

include "gridjudge/vectorised.pxi"

cdef Py_ssize_t BAND

@cython.locals(band=Py_ssize_t, across=int[::1], down=int[::1], lowest=int[::1],
               passable=Py_ssize_t, top=Py_ssize_t, rows=Py_ssize_t, lane=Py_ssize_t)
cpdef passable_roads(const int[::1] cells, Py_ssize_t side, int length)

@cython.locals(free=int, cell=Py_ssize_t)
cpdef bint is_passable(const int[::1] road, int length)

@cython.locals(needed=int, trouble=int, stepped=int)
cdef int after_step(int free, int rise, int length) noexcept

@cython.locals(low=int, here=int, row=Py_ssize_t, start=Py_ssize_t, above=Py_ssize_t,
               lane=Py_ssize_t)
cdef vectorised walk_down(const int[::1] cells, Py_ssize_t side, Py_ssize_t top, Py_ssize_t rows,
                          int length, int[::1] free, int[::1] lowest) noexcept

@cython.locals(fours=Py_ssize_t, four=Py_ssize_t, lane=Py_ssize_t, at=Py_ssize_t, step=Py_ssize_t,
               count=int)
cdef vectorised walk_across(const int[::1] cells, Py_ssize_t side, Py_ssize_t top, Py_ssize_t rows,
                            int length, int[::1] free) noexcept
