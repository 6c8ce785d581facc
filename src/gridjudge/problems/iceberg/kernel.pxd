import cython

include "gridjudge/vectorised.pxi"

@cython.locals(in_row=int[::1], in_column=int[::1], ice=int[::1], rows=Py_ssize_t, top=Py_ssize_t,
               left=Py_ssize_t, height=Py_ssize_t, width=Py_ssize_t, row=Py_ssize_t,
               column=Py_ssize_t, lowest=int, highest=int, order=int[::1])
cpdef year_of_split(const int[::1] cells, Py_ssize_t columns)

@cython.locals(columns=Py_ssize_t, row=Py_ssize_t, column=Py_ssize_t, found=int, height=int)
cdef vectorised find_ice(const int[::1] cells, int[::1] in_row, int[::1] in_column) noexcept

@cython.locals(first=Py_ssize_t, last=Py_ssize_t)
cdef tuple span_of_ice(int[::1] has_ice)

@cython.locals(ice=int, cell=Py_ssize_t)
cpdef int count_ice(const int[::1] cells) noexcept

@cython.locals(size=Py_ssize_t, ring=int, after=int[::1], before=int[::1],
               exposure=cython.uchar[::1], cell=Py_ssize_t, near=Py_ssize_t, way=int,
               index=Py_ssize_t, sides=int, year=int, date=int)
cdef void melt(int[::1] debt, Py_ssize_t columns, int highest, int[::1] order)

@cython.locals(previous=int, following=int)
cdef void unlink(Py_ssize_t cell, int[::1] after, int[::1] before) noexcept

@cython.locals(following=int)
cdef void move(Py_ssize_t cell, Py_ssize_t head, int[::1] after, int[::1] before) noexcept

@cython.locals(pieces=int[::1], index=Py_ssize_t)
cdef first_split(int[::1] order, int[::1] years, Py_ssize_t columns)

cdef Py_ssize_t neighbour(Py_ssize_t cell, int way, Py_ssize_t columns) noexcept
