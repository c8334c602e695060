"""Vectors of 64 small unsigned integers, one lane for each guess of a block.

LLVM maps them onto whatever vector registers the CPU has. Unlike a loop that it vectorises by
itself, a value of this type stays in registers from one statement to the next.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model
from numpy.typing import DTypeLike

from wordle_tree.arrays import Array

LANES = 64
CACHE_LINE = 64
_BLOCKS_AHEAD = 4
_BYTE_SHUFFLES = (
    ("+avx512bw", "llvm.x86.avx512.pshuf.b.512", 64),
    ("+avx2", "llvm.x86.avx2.pshuf.b", 32),
)

Lanes = Any
Emitter = Callable[..., Any]


def blocks_for(columns: int) -> int:
    return -(-columns // LANES)


def lane_array(*shape: int, dtype: DTypeLike) -> Array:
    """Zeros of shape `(*shape, LANES)`, placed so that no vector straddles a cache line."""
    size = math.prod(shape) * LANES * np.dtype(dtype).itemsize
    memory = np.zeros(size + CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % CACHE_LINE
    return memory[start : start + size].view(dtype).reshape(*shape, LANES)


class LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(name=f"Lanes({dtype})")


def _vector_of(dtype: Any) -> Any:
    return ir.VectorType(ir.IntType(dtype.bitwidth), LANES)


register_model(LanesType)(
    lambda manager, lanes: models.PrimitiveModel(manager, lanes, _vector_of(lanes.dtype))
)


def _constant(like: Any, value: int) -> Any:
    return ir.Constant(like.type, [value] * LANES)


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    vector = values[0].type
    function = cgutils.get_or_insert_function(
        builder.module,
        ir.FunctionType(result, [value.type for value in values]),
        f"llvm.{name}.v{LANES}i{vector.element.width}",
    )
    return builder.call(function, values)


def address_of(context: Any, builder: Any, row_type: Any, row: Any) -> Any:
    """An array's data, as an opaque pointer. llvmlite would skip a cast to one."""
    data = context.make_array(row_type)(context, builder, row).data
    return ir.FormattedConstant(ir.PointerType(), data.get_reference())


def _load(_: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        address = address_of(context, builder, row, values[0])
        return builder.load(address, align=1, typ=_vector_of(row.dtype))

    return LanesType(row.dtype)(row), emit


def _store(_: Any, row: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> None:
        builder.store(values[1], address_of(context, builder, row, values[0]), align=1)

    return types.void(row, LanesType(row.dtype)), emit


def _prefetch(blocks_ahead: int) -> Any:
    def typer(_: Any, row: Any) -> Any:
        def emit(context: Any, builder: Any, _: Any, values: Any) -> None:
            address, flag = address_of(context, builder, row, values[0]), ir.IntType(32)
            ahead = builder.gep(address, [flag(blocks_ahead)], source_etype=_vector_of(row.dtype))
            signature = ir.FunctionType(ir.VoidType(), [ahead.type, flag, flag, flag])
            function = cgutils.get_or_insert_function(builder.module, signature, "llvm.prefetch.p0")
            builder.call(function, [ahead, flag(0), flag(2), flag(1)])  # read, into L2, as data

        return types.void(row), emit

    return intrinsic(typer)


def _lanes_of(_: Any, like: Any, bits: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, values: Any) -> Any:
        flags = builder.bitcast(values[1], ir.VectorType(ir.IntType(1), LANES))
        return builder.sext(flags, _vector_of(like.dtype))

    return LanesType(like.dtype)(like, types.int64), emit


def _fill(_: Any, like: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        empty = ir.Constant(_vector_of(like.dtype), None)
        value = context.cast(builder, values[1], number, like.dtype)
        first = builder.insert_element(empty, value, ir.IntType(32)(0))
        return builder.shuffle_vector(first, empty, ir.Constant(_vector_of(types.int32), None))

    return LanesType(like.dtype)(like, number), emit


def _widen(_: Any, lanes: Any) -> Any:
    wide = types.Integer.from_bitwidth(2 * lanes.dtype.bitwidth, signed=False)

    def emit(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return builder.zext(values[0], _vector_of(wide))

    return LanesType(wide)(lanes), emit


def _to_16_bits(_: Any, lanes: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return builder.zext(values[0], _vector_of(types.uint16))

    return LanesType(types.uint16)(lanes), emit


def _unary(emit: Emitter, result: Any = None) -> Any:
    def typer(_: Any, value: Any) -> Any:
        return (result or value)(value), lambda _, builder, __, values: emit(builder, *values)

    return intrinsic(typer)


def _binary(emit: Emitter) -> Any:
    def typer(_: Any, left: Any, right: Any) -> Any:
        return left(left, left), lambda _, builder, __, values: emit(builder, *values)

    return intrinsic(typer)


def _comparison(operator: str) -> Any:
    return _binary(
        lambda builder, a, b: builder.sext(builder.icmp_unsigned(operator, a, b), a.type)
    )


def _reduction(name: str) -> Any:
    def emit(builder: Any, lanes: Any) -> Any:
        value = _call(builder, f"vector.reduce.{name}", lanes.type.element, lanes)
        return builder.zext(value, ir.IntType(64))

    return _unary(emit, types.int64)


def _set_lanes(builder: Any, lanes: Any) -> Any:
    return builder.bitcast(builder.icmp_unsigned("!=", lanes, _constant(lanes, 0)), ir.IntType(64))


def _shuffle_bytes(builder: Any, name: str, size: int, table: list[int], indexes: Any) -> Any:
    """Look each byte up in a table of 16, `size` at a time. An index of 128 or more gives 0."""
    part = ir.VectorType(ir.IntType(8), size)
    function = cgutils.get_or_insert_function(
        builder.module, ir.FunctionType(part, [part, part]), name
    )

    def pick(first: Any, second: Any, lanes: range) -> Any:
        mask = ir.Constant(ir.VectorType(ir.IntType(32), len(lanes)), list(lanes))
        return builder.shuffle_vector(first, second, mask)

    tables = ir.Constant(part, table * (size // 16))
    parts = [
        builder.call(function, [tables, pick(indexes, indexes, range(start, start + size))])
        for start in range(0, LANES, size)
    ]
    return parts[0] if size == LANES else pick(parts[0], parts[1], range(LANES))


def _bit_in(word: int) -> Any:
    """LLVM needs twice the instructions for this, unless it is told to use a byte shuffle."""

    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        lanes, features = values[0], context.codegen().magic_tuple()[2].split(",")
        width = lanes.type.element.width
        for feature, name, size in _BYTE_SHUFFLES:
            if width == 8 and feature in features:
                indexes = _call(builder, "uadd.sat", lanes.type, lanes, _constant(lanes, 128 - 16))
                table = [(1 << number >> 8 * word) & 255 for number in range(16)]
                return _shuffle_bytes(builder, name, size, table, indexes)
        place = builder.and_(lanes, _constant(lanes, width - 1))
        start = builder.and_(lanes, _constant(lanes, -width))
        is_here = builder.icmp_unsigned("==", start, _constant(lanes, word * width))
        return builder.select(is_here, builder.shl(_constant(lanes, 1), place), _constant(lanes, 0))

    return intrinsic(lambda _, lanes: (lanes(lanes), emit))


load = intrinsic(_load)  # load(row): the 64 numbers of a contiguous array
store = intrinsic(_store)  # store(row, lanes)
prefetch = _prefetch(_BLOCKS_AHEAD)  # prefetch(row): the blocks that follow it will be needed soon
prefetch_start = _prefetch(0)  # prefetch_start(row): its first numbers will
lanes_of = intrinsic(_lanes_of)  # lanes_of(array, bits): true for each set bit
fill = intrinsic(_fill)  # fill(array, number): `number` in every lane, in the array's dtype
widen = intrinsic(_widen)  # to twice the bits a lane
to_16_bits = intrinsic(_to_16_bits)

add = _binary(lambda builder, a, b: builder.add(a, b))
subtract = _binary(lambda builder, a, b: builder.sub(a, b))
add_at_most = _binary(lambda builder, a, b: _call(builder, "uadd.sat", a.type, a, b))  # all ones
excess = _binary(lambda builder, a, b: _call(builder, "usub.sat", a.type, a, b))  # or 0
multiply = _binary(lambda builder, a, b: builder.mul(a, b))
both = _binary(lambda builder, a, b: builder.and_(a, b))
either = _binary(lambda builder, a, b: builder.or_(a, b))
differ = _binary(lambda builder, a, b: builder.xor(a, b))
minimum = _binary(lambda builder, a, b: _call(builder, "umin", a.type, a, b))
maximum = _binary(lambda builder, a, b: _call(builder, "umax", a.type, a, b))

# True is all ones, which is -1: subtracting a comparison counts it.
equal = _comparison("==")
greater = _comparison(">")

# A number's bit, or else 0, in the first or second word of a bit set. A word is as wide as a lane.
bit_in_first_word, bit_in_second_word = _bit_in(0), _bit_in(1)
count_bits = _unary(lambda builder, a: _call(builder, "ctpop", a.type, a))

largest, smallest = _reduction("umax"), _reduction("umin")
set_lanes = _unary(_set_lanes, types.int64)  # a bit for each lane that is not zero
lowest_bit = _unary(lambda builder, bits: builder.cttz(bits, ir.IntType(1)(0)))
bit_count = _unary(lambda builder, bits: builder.ctpop(bits))
