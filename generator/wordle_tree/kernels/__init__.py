"""The compiled hot loops: colour patterns, scans of all guesses, and the exact search.

Start with `solve.py`. docs/search.md explains the search, docs/bounds.md why each bound holds,
docs/glossary.md the words, and docs/kernels.md what compiled code may use.
"""
