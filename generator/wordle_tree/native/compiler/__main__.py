"""Compile a package's kernels. Usage: python -m wordle_tree.native.compiler PACKAGE LABEL_BYTES

It writes pickles to standard output: `(done, total)` as it goes, and last the object code.
"""

import gc
import importlib
import os
import pickle
import pkgutil
import sys


def _send(message: tuple[int, int] | bytes) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def main(package: str, label_bytes: int) -> None:
    gc.disable()  # nearly all that the compiler allocates stays in use, so a search only costs time

    from wordle_tree.native.compiler.linking import link_and_emit
    from wordle_tree.native.compiler.translation import Translator
    from wordle_tree.native.functions import COMPILED, KERNELS
    from wordle_tree.native.target import this_target

    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        importlib.import_module(f"{package}.{module.name}")

    target = this_target()
    translator = Translator(label_bytes, target)
    total = 2 * len(COMPILED)  # LLVM then takes about as long as the translation did
    modules = []
    for done, function in enumerate(COMPILED):
        _send((done, total))
        modules.append(translator.translate(function))
    modules += [translator.entry_point(kernel) for kernel in KERNELS]
    _send(link_and_emit(modules, {kernel.symbol for kernel in KERNELS}, target))
    os._exit(0)  # freeing the compiler's objects one by one would take a while


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
