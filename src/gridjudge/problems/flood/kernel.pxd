import cython

@cython.locals(width=Py_ssize_t, highest=Py_ssize_t, parent=int[::1], areas=int[::1],
               order=int[::1], first=int[::1], height=Py_ssize_t, index=Py_ssize_t, count=int)
cpdef areas_by_level(const int[::1] cells, Py_ssize_t side)

@cython.locals(cell=Py_ssize_t, height=Py_ssize_t, row=Py_ssize_t, column=Py_ssize_t)
cdef void sort_by_height(const int[::1] cells, Py_ssize_t side, int[::1] order,
                         int[::1] first) noexcept

@cython.locals(root=Py_ssize_t, other=Py_ssize_t, change=int, offsets=Py_ssize_t[4],
               offset=Py_ssize_t)
cdef int come_up(Py_ssize_t cell, Py_ssize_t width, int[::1] parent) noexcept
