import cython

include "gridjudge/vectorised.pxi"

@cython.locals(size=Py_ssize_t, row=Py_ssize_t, target=int[::1], lowest=int[::1], where=int[::1])
cpdef balls_at_rest(const int[::1] cells, Py_ssize_t columns)

@cython.locals(above=Py_ssize_t, below=Py_ssize_t, column=Py_ssize_t, up=int, middle=int, down=int,
               low=int, left=int, right=int, to_left=int, to_middle=int, to_right=int)
cdef vectorised point_downhill(const int[::1] cells, Py_ssize_t start, Py_ssize_t columns,
                               int[::1] lowest, int[::1] where, int[::1] target) noexcept

@cython.locals(cell=Py_ssize_t, root=Py_ssize_t, on_path=Py_ssize_t, following=Py_ssize_t)
cdef void count_by_root(int[::1] target, int[::1] counts)

@cython.locals(low=cython.longlong, high=cython.longlong, slots=Py_ssize_t)
cpdef first_repeat(cells)

@cython.locals(cell=Py_ssize_t, value=cython.longlong, word=cython.uint, bit=cython.uint)
cdef first_repeat_by_bits(const int[::1] cells, long long low, unsigned int[::1] seen)

@cython.locals(cell=Py_ssize_t, mask=Py_ssize_t, slot=Py_ssize_t, value=int)
cdef first_repeat_by_hash(const int[::1] cells, int[::1] table)

cdef long long scrambled(long long value) noexcept
