import cython

include "gridjudge/vectorised.pxi"

ctypedef unsigned char byte

@cython.locals(free=int[::1], lowest=int[::1], blocked=int[::1], steps=byte[::1], begins=byte[::1],
               ahead=byte[::1], passable=Py_ssize_t, row=Py_ssize_t, column=Py_ssize_t)
cpdef passable_roads(const int[::1] cells, Py_ssize_t side, int length)

@cython.locals(free=int, cell=Py_ssize_t)
cpdef bint is_passable(const int[::1] road, int length)

@cython.locals(needed=int, trouble=int, stepped=int)
cdef int after_step(int free, int rise, int length) noexcept

@cython.locals(low=int, here=int, start=Py_ssize_t, above=Py_ssize_t, column=Py_ssize_t)
cdef vectorised advance_columns(const int[::1] cells, Py_ssize_t side, Py_ssize_t row, int length,
                                int[::1] free, int[::1] lowest) noexcept

@cython.locals(steep=int, rise=int, clash=byte, down=byte, up=byte, cell=Py_ssize_t,
               places=Py_ssize_t, width=Py_ssize_t, shift=Py_ssize_t)
cdef vectorised lay_ramps(const int[::1] cells, Py_ssize_t start, Py_ssize_t side,
                          Py_ssize_t length, byte[::1] steps, byte[::1] begins, byte[::1] ahead,
                          int[::1] blocked) noexcept
