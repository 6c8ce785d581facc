import cython

@cython.locals(sand=cython.longlong[::1], width=Py_ssize_t, row=Py_ssize_t, column=Py_ssize_t,
               at=Py_ssize_t, ahead=Py_ssize_t, aside=Py_ssize_t, run=Py_ssize_t, _=Py_ssize_t,
               lost=cython.longlong, amount=cython.longlong, one=cython.longlong,
               two=cython.longlong, five=cython.longlong, seven=cython.longlong,
               ten=cython.longlong)
cpdef long long sand_lost(const int[::1] cells, Py_ssize_t side) except -1
