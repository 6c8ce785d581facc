import cython

@cython.locals(width=Py_ssize_t, highest=Py_ssize_t, pieces=int[::1], areas=int[::1],
               order=int[::1], first=int[::1], level=Py_ssize_t)
cpdef areas_by_level(const int[::1] cells, Py_ssize_t side)

@cython.locals(cell=Py_ssize_t, height=Py_ssize_t, row=Py_ssize_t, column=Py_ssize_t)
cdef void sort_by_height(const int[::1] cells, Py_ssize_t side, int[::1] order,
                         int[::1] first) noexcept
