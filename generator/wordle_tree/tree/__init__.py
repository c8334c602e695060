"""A finished tree: its file, and all that reads one. Nothing here loads Numba or Polars."""
