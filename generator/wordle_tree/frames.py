"""Polars, once it is known to run here. Its usual build dies on an x86 without AVX2."""

import platform
from importlib.util import find_spec

from numpy._core._multiarray_umath import __cpu_features__ as cpu_features

from wordle_tree.errors import InputError

__all__ = ["pl"]

_IS_OLD_X86 = platform.machine().lower() in ("x86_64", "amd64") and not cpu_features["AVX2"]
if _IS_OLD_X86 and not find_spec("_polars_runtime_compat"):
    raise InputError(
        "This processor lacks AVX2, which the usual build of Polars needs for tables and books. "
        "Install the other one: pip install 'polars[rtcompat]'"
    )

import polars as pl  # noqa: E402
