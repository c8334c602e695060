"""Reading word lists and weights."""
