"""The compiled hot loops. No module outside this package imports Numba."""
