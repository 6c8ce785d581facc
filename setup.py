"""Compiles each module that has a `.pxd` file beside it. Everything else is in pyproject.toml."""

from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

DIRECTIVES = {
    "language_level": 3,
    # The C types are in the .pxd files; the annotations are for mypy.
    "annotation_typing": False,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
}

kernels = cythonize(
    [
        Extension(
            ".".join(types.with_suffix("").parts[1:]),
            [types.with_suffix(".py").as_posix()],
            extra_compile_args=["-O3", "-g0"],
        )
        for types in sorted(Path("src").rglob("*.pxd"))
    ],
    build_dir="build/cython",
    include_path=["src"],
    compiler_directives=DIRECTIVES,
)
for kernel in kernels:
    # With no C compiler the same source is interpreted. `cythonize` drops this flag.
    kernel.optional = True

setup(ext_modules=kernels)
