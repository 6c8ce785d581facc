import cython

cdef int WALL

@cython.locals(land=int[::1], starts=int[::1], queue=int[::1], people=int[::1], width=Py_ssize_t,
               count=Py_ssize_t, row=Py_ssize_t, column=Py_ssize_t, at=Py_ssize_t,
               rounds=cython.longlong)
cpdef rounds_of_moves(const int[::1] cells, Py_ssize_t side, int low, int high)

@cython.locals(land=int[::1], width=Py_ssize_t, row=Py_ssize_t, column=Py_ssize_t)
cdef int[::1] walled(const int[::1] cells, Py_ssize_t side)

@cython.locals(wall=int, has_link=bint, here=int, there=int, mean=int, total=cython.longlong,
               index=Py_ssize_t, cell=Py_ssize_t, near=Py_ssize_t, way=int, first=Py_ssize_t,
               head=Py_ssize_t, tail=Py_ssize_t, at=Py_ssize_t)
cdef Py_ssize_t lift_unions(int[::1] land, Py_ssize_t width, int[::1] starts, Py_ssize_t count,
                            int[::1] queue, int[::1] people, int low, int high) except -1

@cython.locals(excess=cython.uint, slack=cython.uint)
cdef bint linked(int here, int there, int low, int high) noexcept

cdef Py_ssize_t neighbour(Py_ssize_t cell, int way, Py_ssize_t width) noexcept
