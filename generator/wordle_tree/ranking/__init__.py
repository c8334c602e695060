"""From inputs to a table of openers or strategies, or to a book."""
