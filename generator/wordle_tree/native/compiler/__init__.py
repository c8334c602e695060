"""The compiler: the only code that imports Numba for the kernels. It runs as a process of its own.

Numba infers each function's types and translates it to LLVM's instructions. The functions are then
linked, optimised and turned into machine code together, once. This uses private parts of Numba,
which is why its version is pinned.
"""
