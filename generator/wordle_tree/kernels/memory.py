"""Memory for kernels, which cannot allocate: arrays at one address, or cut from one block."""

from functools import cache
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AttributeTemplate
from numba.extending import (
    NativeValue,
    infer_getattr,
    intrinsic,
    lower_getattr_generic,
    models,
    register_model,
    unbox,
)

from wordle_tree.kernels.lanes import CACHE_LINE, address_of

_WORD, _POINTER = ir.IntType(64), ir.PointerType()
_WORDS_A_FIELD = 4  # its address, and up to three sizes


def _array(context: Any, builder: Any, kind: Any, data: Any, sizes: list[Any]) -> tuple[Any, Any]:
    """A contiguous array, and its bytes."""
    strides = [_WORD(context.get_abi_sizeof(context.get_data_type(kind.dtype)))]
    for size in reversed(sizes):
        strides.insert(0, builder.mul(strides[0], size))
    array = context.make_array(kind)(context, builder)
    context.populate_array(
        array, data=data, shape=sizes, strides=strides[1:], itemsize=strides[-1], meminfo=None
    )
    return array._getvalue(), strides[0]


def _carve(_: Any, arena: Any, start: Any, shape: Any, like: Any) -> Any:
    kind = types.Array(like.dtype, len(shape), "C")

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        sizes = [
            context.cast(builder, size, given, types.intp)
            for size, given in zip(cgutils.unpack_tuple(builder, values[2]), shape, strict=True)
        ]
        base = address_of(context, builder, arena, values[0])
        data = builder.gep(base, [values[1]], source_etype=ir.IntType(8))
        array, size = _array(context, builder, kind, data, sizes)
        padded = builder.and_(builder.add(size, _WORD(CACHE_LINE - 1)), _WORD(-CACHE_LINE))
        parts = array, builder.add(values[1], padded)
        return context.make_tuple(builder, signature.return_type, parts)

    return types.Tuple((kind, types.int64))(arena, types.int64, shape, like), emit


# carve(arena, start, shape, like): an array at byte `start`, with stale contents and the dtype of
# `like`, which is a dtype or an array; and where the next may start.
carve = intrinsic(_carve)


class Pinned:
    """For a frozen dataclass of contiguous arrays, which kernels then take by one address.

    A tuple of arrays would be copied in every call, at some ten words an array.
    """

    def __post_init__(self) -> None:
        arrays = dict(vars(self))
        index = np.zeros((len(arrays), _WORDS_A_FIELD), np.uint64)
        for entry, array in zip(index, arrays.values(), strict=True):
            assert array.flags.c_contiguous
            entry[: 1 + array.ndim] = array.ctypes.data, *array.shape
        kind = _pinned_type(tuple((name, numba.typeof(array)) for name, array in arrays.items()))
        vars(self).update(_index=index, _address=index.ctypes.data, _numba_type_=kind)


class _PinnedType(types.Type):  # type: ignore[misc]
    def __init__(self, fields: tuple[tuple[str, Any], ...]) -> None:
        self.fields = dict(fields)
        super().__init__(name=f"Pinned({' '.join(str(kind.dtype)[:6] for _, kind in fields)})")


_pinned_type = cache(_PinnedType)
register_model(_PinnedType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _WORD))


class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = _PinnedType

    def generic_resolve(self, kind: Any, name: str) -> Any:
        return kind.fields.get(name)


def _field(context: Any, builder: Any, kind: Any, address: Any, name: str) -> Any:
    index = builder.inttoptr(address, _POINTER)

    def word(offset: int, word_type: Any) -> Any:
        place = [*kind.fields].index(name) * _WORDS_A_FIELD + offset
        value = builder.load(builder.gep(index, [_WORD(place)], source_etype=_WORD), typ=word_type)
        value.set_metadata("invariant.load", builder.module.add_metadata([]))  # so loops hoist it
        return value

    sizes = [word(1 + axis, _WORD) for axis in range(kind.fields[name].ndim)]
    return _array(context, builder, kind.fields[name], word(0, _POINTER), sizes)[0]


def _unbox(_: Any, pinned: Any, c: Any) -> Any:
    number = c.pyapi.object_getattr_string(pinned, "_address")
    address = c.pyapi.long_as_ulonglong(number)
    c.pyapi.decref(number)
    return NativeValue(address)


infer_getattr(_Fields)
lower_getattr_generic(_PinnedType)(_field)
unbox(_PinnedType)(_unbox)
