"""How kernels are compiled and cached."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_dir

Array = NDArray[Any]
# A recursive kernel must see one integer type: with any other, or a literal, Numba's cache crashes.
int64 = cast(Callable[[Any], int], np.int64)
Function = TypeVar("Function", bound=Callable[..., Any])


def _cache_folder() -> str:
    # Numba notices edits to a function's own file only, so callers in other files would go
    # stale. A folder named after every kernel source cannot.
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    base = numba.config.CACHE_DIR or user_cache_dir("wordle-tree")
    return str(Path(base, hashlib.sha256(sources).hexdigest()[:16]))


_CACHE_FOLDER = _cache_folder()


def _compiler(**options: bool) -> Callable[[Function], Function]:
    def compile_lazily(function: Function) -> Function:
        usual_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _CACHE_FOLDER
        try:
            compiler = numba.njit(error_model="numpy", no_cfunc_wrapper=True, **options)
            return cast(Function, compiler(function))
        finally:
            numba.config.CACHE_DIR = usual_folder

    return compile_lazily


# Kernels never allocate, so they run without reference counts (`_nrt`), which would otherwise
# cost two atomic operations for every array in every call.
kernel = _compiler(cache=True, nogil=True, _nrt=False)
"""For functions that Python calls."""

helper = _compiler(no_cpython_wrapper=True, forceinline=True, _nrt=False)
"""For functions that only kernels call."""
