"""Numba's types for the kernels' arrays, records, bundles and lanes, and how LLVM holds each.

Numba's own arrays carry strides, an owner and negative indexes. The kernels use none of those, and
doing without them makes both the compiler and the code quicker.
"""

import inspect
from typing import Any, get_args, get_origin

import numpy as np
from llvmlite import ir
from numba import from_dtype, types
from numba.extending import models, register_model

from wordle_tree.native.data import ArrayOf, Bundle, Record, Width, kind_of
from wordle_tree.native.primitives import LANES

INTEGER = ir.IntType(64)
POINTER = ir.PointerType()
BYTE = ir.IntType(8)


class ArrayType(types.IterableType):  # type: ignore[misc]
    """An address and `free_axes` lengths. The axes after those have `fixed_lengths`."""

    def __init__(self, element: Any, free_axes: int, fixed_lengths: tuple[int, ...]) -> None:
        self.element = element
        self.free_axes = free_axes
        self.fixed_lengths = fixed_lengths
        self.ndim = free_axes + len(fixed_lengths)
        axes = ["?"] * free_axes + [str(length) for length in fixed_lengths]
        super().__init__(f"{element}[{', '.join(axes)}]")

    def without_axes(self, count: int) -> "ArrayType":
        """The type that indexing the first `count` axes leaves."""
        fixed_lengths = self.fixed_lengths[max(count - self.free_axes, 0) :]
        return ArrayType(self.element, max(self.free_axes - count, 0), fixed_lengths)

    @property
    def iterator_type(self) -> "ArrayIteratorType":
        return ArrayIteratorType(self)


class ArrayIteratorType(types.SimpleIteratorType):  # type: ignore[misc]
    """An array of one axis, and the address of the index that a loop has reached."""

    def __init__(self, array: ArrayType) -> None:
        self.array = array
        super().__init__(f"iter({array})", in_register(array.element))


class RecordType(types.Type):  # type: ignore[misc]
    """The address of a record in an array."""

    def __init__(self, declared: type[Record]) -> None:
        self.layout = declared.dtype()
        super().__init__(f"{declared.__module__}.{declared.__name__}")


class BundleType(types.Type):  # type: ignore[misc]
    """The address of a bundle's cells."""

    def __init__(self, declared: type[Bundle], label_bytes: int) -> None:
        self.declared = declared
        self.label_bytes = label_bytes
        super().__init__(f"{declared.__module__}.{declared.__name__}")

    def field_type(self, name: str) -> Any:
        return numba_type(self.declared.slots[name].kind, self.label_bytes)


class LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int) -> None:
        self.bits = bits
        super().__init__(f"lanes of {bits} bits")

    @property
    def vector(self) -> Any:
        return ir.VectorType(ir.IntType(self.bits), LANES)


class AnnotationType(types.Dummy):  # type: ignore[misc]
    """The annotation of an array, where it is passed to `carve`."""

    def __init__(self, array: ArrayType) -> None:
        self.array = array
        super().__init__(f"annotation({array})")


def _held_as(numba_class: type, llvm_type_of: Any) -> None:
    register_model(numba_class)(
        lambda manager, kind: models.PrimitiveModel(manager, kind, llvm_type_of(kind))
    )


def array_struct(array: ArrayType) -> Any:
    return ir.LiteralStructType([POINTER] + [INTEGER] * array.free_axes)


_held_as(ArrayType, array_struct)
_held_as(ArrayIteratorType, lambda it: ir.LiteralStructType([array_struct(it.array), POINTER]))
_held_as(RecordType, lambda _: BYTE.as_pointer())  # Numba's variables need a pointer with a type
_held_as(BundleType, lambda _: BYTE.as_pointer())
_held_as(LanesType, lambda lanes: lanes.vector)
register_model(AnnotationType)(models.OpaqueModel)


def in_register(stored: Any) -> Any:
    """Every integer is read as 64 signed bits, so arithmetic on it works as in Python."""
    return types.int64 if isinstance(stored, types.Integer) else stored


def size_of(element: Any) -> int:
    """In bytes."""
    return int(
        element.layout.itemsize if isinstance(element, RecordType) else element.bitwidth // 8
    )


def is_named_tuple(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, tuple) and hasattr(kind, "_fields")


def is_bundle(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Bundle)


_PLAIN = {None: types.none, int: types.int64, bool: types.boolean, float: types.float64}


def numba_type(annotation: Any, label_bytes: int) -> Any:
    """The type that an annotation stands for in compiled code."""
    kind = kind_of(annotation)
    if kind in _PLAIN:
        return _PLAIN[kind]
    if isinstance(kind, Width):
        return LanesType(8 * kind.dtype(label_bytes).itemsize)
    if isinstance(kind, ArrayOf):
        return _array_type(kind, label_bytes)
    if get_origin(kind) is tuple:
        parts = [numba_type(part, label_bytes) for part in get_args(kind)]
        return types.BaseTuple.from_types(parts)
    if is_named_tuple(kind):
        parts = [numba_type(part, label_bytes) for part in inspect.get_annotations(kind).values()]
        return types.BaseTuple.from_types(parts, kind)
    if is_bundle(kind):
        return BundleType(kind, label_bytes)
    if isinstance(kind, type) and issubclass(kind, Record):
        return RecordType(kind)
    raise TypeError(f"Compiled code has no type for the annotation {annotation}.")


def _array_type(array: ArrayOf, label_bytes: int) -> ArrayType:
    dtype: np.dtype[Any] = array.dtype(label_bytes)
    element = numba_type(array.element, label_bytes) if dtype.names else from_dtype(dtype)
    fixed_lengths = tuple(int(length) for length in array.axes[array.free_axes :])
    return ArrayType(element, array.free_axes, fixed_lengths)
