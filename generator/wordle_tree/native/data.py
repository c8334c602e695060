"""The data that compiled code works on: arrays, records in arrays, and bundles of fields.

They are declared in annotations, which give every compiled function its one signature.
"""

import ctypes
import inspect
import math
from enum import Enum
from functools import cache
from typing import Annotated, Any, ClassVar, NamedTuple, get_args, get_origin

import numpy as np

from wordle_tree.arrays import Array

CACHE_LINE = 64  # bytes
_NO_BYTES = ctypes.c_char * 0


class Width(Enum):
    """Unsigned numbers whose size depends on the game. The value is that size, in labels.

    A label has one byte where every pattern and letter fits in one, and otherwise two.
    """

    LABEL = 1
    SCORE = 2

    def dtype(self, label_bytes: int) -> np.dtype[Any]:
        return np.dtype(f"u{self.value * label_bytes}")


LABEL = Width.LABEL
SCORE = Width.SCORE
LABEL_SIZES = (1, 2)  # bytes


class Record:
    """An element of an array, with named numbers. Python reads one as `record["field"]`."""

    @classmethod
    @cache
    def dtype(cls) -> np.dtype[np.void]:
        fields = inspect.get_annotations(cls)
        return np.dtype([(name, kind_of(field)) for name, field in fields.items()], align=True)


class ArrayOf:
    """A contiguous array. An axis is a name for what it counts, or a fixed length."""

    def __init__(self, element: Width | type[Record] | type[np.generic], *axes: str | int) -> None:
        self.element = element
        self.axes = axes
        self.free_axes = sum(isinstance(axis, str) for axis in axes)  # the fixed ones come last
        self._fixed_lengths = axes[self.free_axes :]
        self._label_bytes_of = {self.dtype(size): size for size in LABEL_SIZES}
        if not isinstance(element, Width):
            self._label_bytes_of = dict.fromkeys(self._label_bytes_of, 0)

    def dtype(self, label_bytes: int) -> np.dtype[Any]:
        if isinstance(self.element, Width):
            return self.element.dtype(label_bytes)
        if issubclass(self.element, Record):
            return self.element.dtype()
        return np.dtype(self.element)

    def describe(self, array: Array) -> tuple[tuple[int, ...], int]:
        """Return an array's address and free lengths, and the label size that it implies, or 0.

        Compiled code trusts these, so an array of another type or layout is refused here.
        """
        label_bytes = self._label_bytes_of.get(array.dtype)
        shape = array.shape
        has_our_axes = (
            len(shape) == len(self.axes) and shape[self.free_axes :] == self._fixed_lengths
        )
        if label_bytes is None or not has_our_axes or not array.flags.c_contiguous:
            raise TypeError(
                f"Expected a contiguous array of {self.element} with the axes {self.axes}, "
                f"not one of {array.dtype} with the shape {shape}."
            )
        return (_address_of(array), *shape[: self.free_axes]), label_bytes


def _address_of(array: Array) -> int:
    """Asking ctypes takes half as long as asking NumPy, but it accepts only writable memory."""
    if array.flags.writeable:
        return ctypes.addressof(_NO_BYTES.from_buffer(array))  # type: ignore[arg-type]
    return array.ctypes.data


def kind_of(annotation: Any) -> Any:
    """What `Annotated` attaches to a type, such as an `ArrayOf`; or else the type itself."""
    return get_args(annotation)[1] if get_origin(annotation) is Annotated else annotation


class Slot(NamedTuple):
    """Where a field lies among the 64-bit cells of its bundle."""

    kind: Any  # int, bool, an ArrayOf or a class of Bundle
    start: int


def cells_for(kind: Any) -> int:
    """An array takes its address and its free lengths. A number or a bundle takes one cell."""
    return 1 + kind.free_axes if isinstance(kind, ArrayOf) else 1


class Bundle:
    """Named numbers, arrays and other bundles, which compiled code takes by one address.

    Both sides see each other's changes to the numbers. Python can read only those arrays that it
    set itself. A bundle that is made in compiled code lasts until its maker returns.
    """

    slots: ClassVar[dict[str, Slot]]
    cell_count: ClassVar[int]

    def __init_subclass__(cls) -> None:
        cls.slots = {}
        cls.cell_count = 0
        for name, annotation in inspect.get_annotations(cls).items():
            kind = cls if annotation == cls.__name__ else kind_of(annotation)
            slot = Slot(kind, cls.cell_count)
            cls.slots[name] = slot
            cls.cell_count += cells_for(kind)
            setattr(
                cls, name, _NumberField(slot) if kind in (int, bool) else _ObjectField(name, slot)
            )

    def __init__(self, **fields: Any) -> None:
        """Fields that are not given start as zero."""
        self.cells = (ctypes.c_int64 * self.cell_count)()
        self.address = ctypes.addressof(self.cells)
        self.label_bytes = 0  # until an array implies it
        for name, value in fields.items():
            if name not in self.slots:
                raise TypeError(f"{type(self).__name__} has no field {name!r}.")
            setattr(self, name, value)


class _NumberField:
    def __init__(self, slot: Slot) -> None:
        self._convert, self._cell = slot

    def __get__(self, bundle: Bundle, _: object = None) -> Any:
        return self._convert(bundle.cells[self._cell])

    def __set__(self, bundle: Bundle, number: int) -> None:
        bundle.cells[self._cell] = self._convert(number)


class _ObjectField:
    """An array or a bundle. It is also kept as an attribute, so that its memory stays alive."""

    def __init__(self, name: str, slot: Slot) -> None:
        self._name = name
        self._kind, self._start = slot

    def __get__(self, bundle: Bundle, _: object = None) -> Any:
        if self._name not in vars(bundle):
            raise AttributeError(f"Python has not set {self._name}, and so cannot read it.")
        return vars(bundle)[self._name]

    def __set__(self, bundle: Bundle, value: Any) -> None:
        cells, label_bytes = describe(self._kind, value)
        bundle.cells[self._start : self._start + len(cells)] = list(cells)
        bundle.label_bytes = bundle.label_bytes or label_bytes
        vars(bundle)[self._name] = value


def describe(kind: Any, value: Any) -> tuple[tuple[int, ...], int]:
    """Return the cells that stand for a value, and the label size that it implies, or 0."""
    if kind is int or kind is bool:
        return (kind(value),), 0
    if isinstance(kind, ArrayOf):
        return kind.describe(value)
    if not isinstance(value, kind):
        raise TypeError(f"Expected a {kind.__name__}, not a {type(value).__name__}.")
    return (value.address,), value.label_bytes


def aligned_zeros(*shape: int, dtype: Any) -> Array:
    """Zeros that start on a cache line, so that no vector in them straddles two."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    memory = _from_cache_line(np.zeros(size + CACHE_LINE, np.uint8), size)
    return np.asarray(memory.view(dtype).reshape(shape))


def aligned_empty(size: int) -> Array:
    """Bytes that start on a cache line, and are not cleared."""
    return _from_cache_line(np.empty(size + CACHE_LINE, np.uint8), size)


def _from_cache_line(memory: Array, size: int) -> Array:
    start = -_address_of(memory) % CACHE_LINE
    return memory[start : start + size]


Int32 = Annotated[int, np.int32]
UInt32 = Annotated[int, np.uint32]
Bytes = Annotated[Array, ArrayOf(np.uint8, "byte")]


class Arena(Bundle):
    """Memory that `carve` hands out piece by piece, since compiled code cannot allocate."""

    free: Bytes
