"""The machine code of a package of kernels: from the cache, or else newly compiled."""

import hashlib
import sys
import threading
from pathlib import Path
from typing import Any

import llvmlite
from llvmlite import binding as llvm

from wordle_tree.native.cache import CodeFile
from wordle_tree.native.data import LABEL_SIZES
from wordle_tree.native.target import this_target

_loaded: dict[tuple[str, int], Any] = {}
_unloaded_code: dict[tuple[str, int], bytes] = {}  # compiled by this process, perhaps not cached
_lock = threading.Lock()


def library_for(package: str, label_bytes: int) -> Any:
    """Return an LLVM engine that holds every kernel of the package. It is never freed."""
    with _lock:
        if (package, label_bytes) not in _loaded:
            _loaded[package, label_bytes] = _load(_code_for(package, label_bytes))
        return _loaded[package, label_bytes]


def _code_for(package: str, label_bytes: int) -> bytes:
    """One compile makes the code for every size of label, so that no later list has to wait."""
    key = f"{_digest_of_sources(package)} {llvmlite.__version__} {this_target()}"
    files = {size: CodeFile(f"{key} {size}") for size in LABEL_SIZES}
    if code := _unloaded_code.get((package, label_bytes)) or files[label_bytes].read():
        return code

    from wordle_tree.native.compiling import compile_side_by_side

    missing = [size for size in LABEL_SIZES if size == label_bytes or not files[size].read()]
    for size, code in compile_side_by_side(package, missing).items():
        files[size].write(code)
        _unloaded_code[package, size] = code
    return _unloaded_code[package, label_bytes]


def _digest_of_sources(package: str) -> str:
    """It covers the compiler too, so that no edit can leave stale code in use."""
    folders = Path(sys.modules[package].__path__[0]), Path(__file__).parent
    digest = hashlib.sha256()
    for folder in folders:
        for path in sorted(folder.rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def _load(code: bytes) -> Any:
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), this_target().machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    return engine
