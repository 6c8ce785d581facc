import cython

@cython.locals(width=Py_ssize_t, unripe=cython.uchar[::1], queue=int[::1], tomatoes=Py_ssize_t,
               head=Py_ssize_t, tail=Py_ssize_t, tomorrow=Py_ssize_t, day=Py_ssize_t,
               row=Py_ssize_t, column=Py_ssize_t, cell=Py_ssize_t, side=Py_ssize_t, state=int,
               offsets=Py_ssize_t[4], offset=Py_ssize_t)
cpdef Py_ssize_t days_to_ripen(const int[::1] cells, Py_ssize_t rows, Py_ssize_t columns) except -2
