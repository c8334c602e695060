"""Indexing, slicing, looping over and carving arrays."""

import operator
import sys
from typing import Any, NamedTuple

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl, lower_constant
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_global
from numba.extending import infer_getattr, lower_builtin, lower_getattr

from wordle_tree.native.compiler.memory import (
    moved,
    opaque,
    read_bundle_field,
    read_element,
    write_bundle_field,
    write_element,
)
from wordle_tree.native.compiler.operations import Call, Operation, for_numba
from wordle_tree.native.compiler.values import (
    BYTE,
    INTEGER,
    AnnotationType,
    ArrayIteratorType,
    ArrayType,
    array_struct,
    in_register,
    size_of,
)
from wordle_tree.native.data import CACHE_LINE

_OPEN_END = sys.maxsize  # Numba's stop for a slice that has none


class _Parts(NamedTuple):
    """An array taken apart. It has a length for every axis, fixed or free."""

    address: Any
    lengths: list[Any]


def _take_apart(builder: Any, array: ArrayType, value: Any) -> _Parts:
    free = [builder.extract_value(value, 1 + axis) for axis in range(array.free_axes)]
    return _Parts(builder.extract_value(value, 0), [*free, *map(INTEGER, array.fixed_lengths)])


def _put_together(builder: Any, array: ArrayType, parts: _Parts) -> Any:
    value = array_struct(array)(ir.Undefined)
    for number, part in enumerate([parts.address, *parts.lengths[: array.free_axes]]):
        value = builder.insert_value(value, part, number)
    return value


def _product(builder: Any, factors: list[Any]) -> Any:
    product = factors[0]
    for factor in factors[1:]:
        product = builder.mul(product, factor, flags=["nsw"])
    return product


def _step_along(builder: Any, array: ArrayType, parts: _Parts, index: Any) -> Any:
    """The address at `index` of the first of the axes that `parts` still has."""
    unit = ir.ArrayType(BYTE, size_of(array.element))
    return moved(builder, parts.address, _product(builder, [index, *parts.lengths[1:]]), unit)


def _require(call: Call, low: Any, comparison: str, high: Any) -> None:
    """Where bounds are checked, stop the process unless this holds. A negative number is huge."""
    if call.context.our_target.checks_bounds:
        builder = call.builder
        with builder.if_then(builder.not_(builder.icmp_unsigned(comparison, low, high))):
            trap = ir.FunctionType(ir.VoidType(), [])
            builder.call(cgutils.get_or_insert_function(builder.module, trap, "llvm.trap"), [])


def _indexes_in(index: Any) -> list[Any]:
    return [*index] if isinstance(index, types.BaseTuple) else [index]


def _select(call: Call) -> _Parts:
    """Apply an index to an array: numbers for the first axes, and then perhaps one slice."""
    builder = call.builder
    array, index = call.kinds[:2]
    parts = _take_apart(builder, array, call.values[0])
    is_several = isinstance(index, types.BaseTuple)
    values = cgutils.unpack_tuple(builder, call.values[1]) if is_several else [call.values[1]]
    for kind, value in zip(_indexes_in(index), values, strict=True):
        length, *later_lengths = parts.lengths
        if isinstance(kind, types.SliceType):
            start = builder.extract_value(value, 0)
            stop = builder.extract_value(value, 1)
            stop = builder.select(builder.icmp_signed("==", stop, INTEGER(_OPEN_END)), length, stop)
            _require(call, start, "<=", stop)
            _require(call, stop, "<=", length)
            lengths = [builder.sub(stop, start, flags=["nsw"]), *later_lengths]
            parts = _Parts(_step_along(builder, array, parts, start), lengths)
        else:
            number = call.context.cast(builder, value, kind, types.int64)
            _require(call, number, "<", length)
            parts = _Parts(_step_along(builder, array, parts, number), later_lengths)
    return parts


def type_of_item(array: ArrayType, index: Any) -> Any:
    """The type of `array[index]`, or None for an index that compiled code does not allow."""
    *numbers, last = _indexes_in(index)
    if last == types.slice2_type:
        if len(numbers) >= array.free_axes:
            return None
    else:
        numbers.append(last)
    if len(numbers) > array.ndim or not all(isinstance(n, types.Integer) for n in numbers):
        return None
    if len(numbers) == array.ndim:
        return in_register(array.element)
    return array.without_axes(len(numbers))


class _GetItem(AbstractTemplate):  # type: ignore[misc]
    def generic(self, arguments: Any, _: Any) -> Any:
        array, index = arguments
        item = type_of_item(array, index) if isinstance(array, ArrayType) else None
        return None if item is None else item(array, index)


class _SetItem(AbstractTemplate):  # type: ignore[misc]
    def generic(self, arguments: Any, _: Any) -> Any:
        array, index, _ = arguments
        item = type_of_item(array, index) if isinstance(array, ArrayType) else None
        return (
            None if item is None or isinstance(item, ArrayType) else types.none(array, index, item)
        )


def _get_item(call: Call) -> Any:
    parts = _select(call)
    if isinstance(call.result, ArrayType):
        return _put_together(call.builder, call.result, parts)
    return read_element(call.context, call.builder, call.kinds[0].element, parts.address)


def _set_item(call: Call) -> None:
    element = call.kinds[0].element
    write_element(call.context, call.builder, element, _select(call).address, call.values[2])


def _start_loop(call: Call) -> Any:
    builder = call.builder
    index = opaque(cgutils.alloca_once_value(builder, INTEGER(0)))
    return cgutils.make_anonymous_struct(builder, [call.values[0], index])


def _next_in_loop(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
    array = signature.args[0].array
    parts = _take_apart(builder, array, builder.extract_value(values[0], 0))
    counter = builder.extract_value(values[0], 1)
    index = builder.load(counter, typ=INTEGER)
    has_more = builder.icmp_signed("<", index, parts.lengths[0])
    result.set_valid(has_more)
    with builder.if_then(has_more):
        address = _step_along(builder, array, parts, index)
        result.yield_(read_element(context, builder, array.element, address))
        builder.store(builder.add(index, INTEGER(1), flags=["nsw"]), counter)


class _Attributes(AttributeTemplate):  # type: ignore[misc]
    key = ArrayType

    def resolve_itemsize(self, _: ArrayType) -> Any:
        return types.int64

    def resolve_shape(self, array: ArrayType) -> Any:
        return types.UniTuple(types.int64, array.ndim)


def _itemsize(_: Any, __: Any, array: ArrayType, ___: Any) -> Any:
    return INTEGER(size_of(array.element))


def _shape(_: Any, builder: Any, array: ArrayType, value: Any) -> Any:
    return cgutils.pack_array(builder, _take_apart(builder, array, value).lengths)


class _Length(AbstractTemplate):  # type: ignore[misc]
    def generic(self, arguments: Any, _: Any) -> Any:
        return types.int64(*arguments) if isinstance(arguments[0], ArrayType) else None


def _length(call: Call) -> Any:
    return _take_apart(call.builder, call.kinds[0], call.values[0]).lengths[0]


def _carve_signature(arena: Any, annotation: AnnotationType, *lengths: Any) -> Any:
    if len(lengths) != annotation.array.free_axes:
        return None
    return annotation.array(arena, annotation, *[types.int64] * len(lengths))


def _carve(call: Call) -> Any:
    """Take the array from the start of the arena's free bytes, padded to whole cache lines."""
    context, builder = call.context, call.builder
    arena, array = call.kinds[0], call.result
    bytes_type = arena.field_type("free")
    free = _take_apart(
        builder, bytes_type, read_bundle_field(context, builder, arena, call.values[0], "free")
    )
    lengths = [*call.values[2:], *map(INTEGER, array.fixed_lengths)]
    size = _product(builder, [INTEGER(size_of(array.element)), *lengths])
    padded = builder.and_(builder.add(size, INTEGER(CACHE_LINE - 1)), INTEGER(-CACHE_LINE))
    _require(call, padded, "<=", free.lengths[0])

    rest = _Parts(moved(builder, free.address, padded), [builder.sub(free.lengths[0], padded)])
    values = call.values[0], _put_together(builder, bytes_type, rest)
    write_bundle_field(context, builder, types.none(arena, bytes_type), values, "free")
    return _put_together(builder, array, _Parts(free.address, lengths))


infer_global(operator.getitem)(_GetItem)
infer_global(operator.setitem)(_SetItem)
lower_builtin(operator.getitem, ArrayType, types.Any)(for_numba(_get_item))
lower_builtin(operator.setitem, ArrayType, types.Any, types.Any)(for_numba(_set_item))
infer_global(len)(_Length)
lower_builtin(len, ArrayType)(for_numba(_length))
lower_builtin("getiter", ArrayType)(for_numba(_start_loop))
lower_builtin("iternext", ArrayIteratorType)(iternext_impl(RefType.UNTRACKED)(_next_in_loop))
infer_getattr(_Attributes)
lower_getattr(ArrayType, "itemsize")(_itemsize)
lower_getattr(ArrayType, "shape")(_shape)
lower_constant(AnnotationType)(lambda context, *_: context.get_dummy_value())

CARVE = Operation("carve", _carve_signature, _carve)
