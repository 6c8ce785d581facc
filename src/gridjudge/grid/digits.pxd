import cython

@cython.locals(size=Py_ssize_t, at=Py_ssize_t, filled=Py_ssize_t, row=Py_ssize_t, _=Py_ssize_t,
               row_start=Py_ssize_t, first=Py_ssize_t, value=cython.longlong, negative=bint,
               ended=bint)
cpdef tuple read_rows(const unsigned char[::1] text, Py_ssize_t start, int[::1] cells,
                      Py_ssize_t rows, Py_ssize_t columns, long long low, long long high)

cdef bint is_separator(unsigned char byte) noexcept

@cython.locals(index=Py_ssize_t)
cpdef Py_ssize_t first_outside(const int[::1] cells, long long low, long long high)

@cython.locals(index=Py_ssize_t, low=int, high=int)
cpdef tuple extremes(const int[::1] cells)
