"""Compiles each module that has a `.pxd` file beside it. Everything else is in pyproject.toml."""

import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

DIRECTIVES = {
    "language_level": 3,
    # The C types are in the .pxd files; the annotations are for mypy.
    "annotation_typing": False,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    # Conveniences that no kernel needs, and that every import would pay for.
    "auto_pickle": False,
    "binding": False,
}

# Many builds of Python compile extensions with -O2, which leaves loops unvectorised.
FLAGS = [] if sys.platform == "win32" else ["-O3", "-g0"]

# Cython's code for memoryviews is larger than any kernel, so it is compiled once for them all.
SHARED = "gridjudge._kernel_support"


class BuildAllOrNone(build_ext):
    """Keeps no kernel if one fails to compile, so that `gridjudge.BACKEND` holds for them all."""

    def build_extensions(self) -> None:
        super().build_extensions()
        built = [Path(self.get_ext_fullpath(kernel.name)) for kernel in self.extensions]
        if not all(path.exists() for path in built):
            self.warn("the kernels could not be compiled: gridjudge will work, but more slowly")
            for path in built:
                path.unlink(missing_ok=True)


def extension(types: Path) -> Extension:
    """Not for the limited API: there Cython imports `inspect`, which slows every start."""
    name = ".".join(types.with_suffix("").parts[1:])
    return Extension(name, [types.with_suffix(".py").as_posix()], extra_compile_args=FLAGS)


kernels = cythonize(
    [
        Extension(SHARED, ["build/cython/_kernel_support.c"], extra_compile_args=FLAGS),
        *(extension(types) for types in sorted(Path("src").rglob("*.pxd"))),
    ],
    shared_utility_qualified_name=SHARED,
    build_dir="build/cython",
    include_path=["src"],
    compiler_directives=DIRECTIVES,
)
for kernel in kernels:
    # With no C compiler the same source is interpreted. `cythonize` drops this flag.
    kernel.optional = True

setup(
    ext_modules=kernels,
    cmdclass={"build_ext": BuildAllOrNone},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
