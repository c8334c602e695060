"""Turning the kernels into machine code, keeping that code on disk, and calling it.

Numba compiles the kernels in a process of its own (`compiler/`). Every later run loads the cached
machine code through llvmlite, and so never waits for Numba's import. Nothing here knows Wordle.
docs/kernels.md says what compiled code may use.
"""
