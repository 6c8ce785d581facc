import cython

@cython.locals(parent=int[::1], count=int, index=Py_ssize_t)
cpdef count_pieces(int[::1] order, Py_ssize_t size, Py_ssize_t width, int[::1] pieces)

@cython.locals(parent=int[::1], cell=Py_ssize_t, first=Py_ssize_t)
cpdef first_cut_off(const int[::1] cells, Py_ssize_t width)

@cython.locals(root=Py_ssize_t, other=Py_ssize_t, change=int, offsets=Py_ssize_t[4],
               offset=Py_ssize_t)
cdef int add_cell(Py_ssize_t cell, Py_ssize_t width, int[::1] parent) noexcept

cdef Py_ssize_t root_of(Py_ssize_t cell, int[::1] parent) noexcept
