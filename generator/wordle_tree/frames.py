"""Polars, once it is known to run here. Its usual build dies on an x86 without AVX2."""

import warnings

from wordle_tree.errors import InputError

__all__ = ["pl"]

# Polars checks the processor before it loads its compiled part, but then only warns.
with warnings.catch_warnings():
    warnings.filterwarnings("error", "Missing required CPU features", RuntimeWarning)
    try:
        import polars as pl
    except RuntimeWarning:
        raise InputError(
            "This processor lacks instructions, such as AVX2, that the usual build of Polars needs "
            "for tables and books. Install the other one: pip install 'polars[rtcompat]'"
        ) from None
