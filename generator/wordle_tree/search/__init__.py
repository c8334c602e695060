"""The one search, on one position."""
