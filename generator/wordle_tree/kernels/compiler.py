"""How kernels are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

from wordle_tree.kernels.cache import KernelCache

# A recursive kernel must see one integer type: with any other, or a literal, loading it crashes.
int64 = cast(Callable[[Any], int], np.int64)
Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels never allocate, so they run without reference counts (`_nrt`), which would otherwise
# cost two atomic operations for every array in every call.
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}


def kernel(function: Function) -> Function:
    """For functions that Python calls."""
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    compiled._cache = KernelCache(function.__name__)
    return cast(Function, compiled)


def macro(function: Function) -> Function:
    """For helpers that return arrays, or call `solve`. No real function can do either."""
    return cast(Function, numba.njit(inline="always", **_OPTIONS)(function))


def formula(function: Function) -> Function:
    """For plain arithmetic that both Python and kernels call."""
    return cast(Function, register_jitable(forceinline=True, _nrt=False)(function))


def helper(function: Function) -> Function:
    """For functions that only kernels call."""
    compiler = numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)
    return cast(Function, compiler(function))
