"""The instructions for the operations on lanes and bits that `native.primitives` declares."""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

from wordle_tree.native import primitives
from wordle_tree.native.compiler.memory import ARRAY_DATA, tagged
from wordle_tree.native.compiler.operations import Call, Emitter, Operation, for_numba
from wordle_tree.native.compiler.values import BYTE, INTEGER, ArrayType, LanesType
from wordle_tree.native.primitives import BLOCKS_AHEAD, LANES

_INT32 = ir.IntType(32)
_FLAGS = ir.VectorType(ir.IntType(1), LANES)
# The feature, LLVM's name and the bytes at a time, for each x86 lookup in a table of 16 bytes.
_BYTE_SHUFFLES = (
    ("+avx512bw", "llvm.x86.avx512.pshuf.b.512", 64),
    ("+avx2", "llvm.x86.avx2.pshuf.b", 32),
)
_SHUFFLE_TABLE_SIZE = 16
_SHUFFLE_GIVES_ZERO_FROM = 128


def call_llvm(builder: Any, name: str, result: Any, *values: Any) -> Any:
    """Call one of LLVM's built-in functions."""
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)


def _call_on_vectors(builder: Any, name: str, result: Any, *vectors: Any) -> Any:
    suffix = f"v{LANES}i{vectors[0].type.element.width}"
    return call_llvm(builder, f"llvm.{name}.{suffix}", result, *vectors)


def _broadcast(builder: Any, vector_type: Any, number: Any) -> Any:
    empty = vector_type(None)
    first = builder.insert_element(empty, builder.trunc(number, vector_type.element), _INT32(0))
    return builder.shuffle_vector(first, empty, ir.VectorType(_INT32, LANES)(None))


def _constant(like: Any, number: int) -> Any:
    return ir.Constant(like.type, [number] * LANES)


# Operations on two operands.


def _pair_signature(result: Any, lanes: Any, other: Any) -> Any:
    """With no `result`, it is as the lanes."""
    if not isinstance(lanes, LanesType):
        return None
    second = types.int64 if isinstance(other, types.Integer) else lanes
    return (result or lanes)(lanes, second)


def _on_pair(emit: Callable[[Any, Any, Any], Any]) -> Emitter:
    def emit_call(call: Call) -> Any:
        lanes, other = call.values
        if call.kinds[1] == types.int64:
            other = _broadcast(call.builder, lanes.type, other)
        return emit(call.builder, lanes, other)

    return emit_call


def _lane_by_lane(name: str) -> Operation:
    emit = _on_pair(lambda builder, a, b: _call_on_vectors(builder, name, a.type, a, b))
    return Operation(name, partial(_pair_signature, None), emit)


def _comparison(sign: str) -> Operation:
    emit = _on_pair(
        lambda builder, a, b: builder.bitcast(builder.icmp_unsigned(sign, a, b), INTEGER)
    )
    return Operation(f"lanes {sign}", partial(_pair_signature, types.int64), emit)


def _add_operator(function: Any, instruction: Any) -> None:
    class Template(AbstractTemplate):  # type: ignore[misc]
        def generic(self, arguments: Any, _: Any) -> Any:
            return _pair_signature(None, *arguments)

    infer_global(function)(Template)
    lower_builtin(function, LanesType, types.Any)(for_numba(_on_pair(instruction)))


for _plain, _in_place, _instruction in (
    (operator.add, operator.iadd, ir.IRBuilder.add),
    (operator.sub, operator.isub, ir.IRBuilder.sub),
    (operator.mul, operator.imul, ir.IRBuilder.mul),
    (operator.or_, operator.ior, ir.IRBuilder.or_),
    (operator.xor, operator.ixor, ir.IRBuilder.xor),
):
    _add_operator(_plain, _instruction)
    _add_operator(_in_place, _instruction)


# Memory.


def _lanes_in(row: Any) -> LanesType:
    if not isinstance(row, ArrayType) or (row.free_axes, row.fixed_lengths) != (0, (LANES,)):
        raise TypeError(f"Expected an array of {LANES} lanes, not {row}.")
    return LanesType(row.element.bitwidth)


def _load(call: Call) -> Any:
    address = call.builder.extract_value(call.values[0], 0)
    loaded = call.builder.load(address, align=1, typ=call.result.vector)
    return tagged(call.builder, loaded, ARRAY_DATA)


def _store(call: Call) -> None:
    address = call.builder.extract_value(call.values[0], 0)
    tagged(call.builder, call.builder.store(call.values[1], address, align=1), ARRAY_DATA)


def _prefetch(call: Call, blocks_ahead: int) -> None:
    builder = call.builder
    distance = blocks_ahead * LANES * call.kinds[0].element.bitwidth // 8
    address = builder.gep(
        builder.extract_value(call.values[0], 0), [INTEGER(distance)], source_etype=BYTE
    )
    for_reading, into_second_level, as_data = _INT32(0), _INT32(2), _INT32(1)
    call_llvm(
        builder, "llvm.prefetch.p0", ir.VoidType(), address, for_reading, into_second_level, as_data
    )


# Operations on one operand.


def _keep(call: Call) -> Any:
    lanes, kept = call.values
    return call.builder.select(call.builder.bitcast(kept, _FLAGS), lanes, _constant(lanes, 0))


def _reduce(call: Call, name: str) -> Any:
    lanes = call.values[0]
    number = _call_on_vectors(call.builder, f"vector.reduce.{name}", lanes.type.element, lanes)
    return call.builder.zext(number, INTEGER)


def _bit_for(call: Call, part: int) -> Any:
    """Part 0 or 1 of `1 << number`. A byte shuffle takes half the instructions that LLVM finds."""
    builder, lanes = call.builder, call.values[0]
    width = lanes.type.element.width
    features = call.context.our_target.features.split(",")
    for feature, name, size in _BYTE_SHUFFLES:
        if width == 8 and feature in features:
            offset = _constant(lanes, _SHUFFLE_GIVES_ZERO_FROM - _SHUFFLE_TABLE_SIZE)
            indexes = _call_on_vectors(builder, "uadd.sat", lanes.type, lanes, offset)
            table = [((1 << number) >> (8 * part)) & 255 for number in range(_SHUFFLE_TABLE_SIZE)]
            return _shuffle_bytes(builder, name, size, table, indexes)
    bit = builder.shl(_constant(lanes, 1), builder.and_(lanes, _constant(lanes, width - 1)))
    part_start = builder.and_(lanes, _constant(lanes, -width))
    is_in_part = builder.icmp_unsigned("==", part_start, _constant(lanes, part * width))
    return builder.select(is_in_part, bit, _constant(lanes, 0))


def _shuffle_bytes(builder: Any, name: str, size: int, table: list[int], indexes: Any) -> Any:
    """Look each byte up in a table, with an instruction that takes `size` bytes at a time."""
    piece = ir.VectorType(BYTE, size)
    tables = ir.Constant(piece, table * (size // _SHUFFLE_TABLE_SIZE))

    def pick(first: Any, second: Any, lanes: range) -> Any:
        mask = ir.Constant(ir.VectorType(_INT32, len(lanes)), list(lanes))
        return builder.shuffle_vector(first, second, mask)

    pieces = [
        call_llvm(builder, name, piece, tables, pick(indexes, indexes, range(start, start + size)))
        for start in range(0, LANES, size)
    ]
    return pieces[0] if size == LANES else pick(pieces[0], pieces[1], range(LANES))


def vector_operations(label_bytes: int) -> dict[Callable[..., Any], Operation]:
    """The operation that stands for each primitive."""
    labels = LanesType(8 * label_bytes)
    scores = LanesType(16 * label_bytes)
    on_bits = types.int64(types.int64)

    def broadcast(call: Call) -> Any:
        return _broadcast(call.builder, call.result.vector, call.values[0])

    def count_bits(call: Call) -> Any:
        return _call_on_vectors(call.builder, "ctpop", call.result.vector, call.values[0])

    described: dict[Callable[..., Any], tuple[Callable[..., Any], Emitter]] = {
        primitives.load: (lambda row: _lanes_in(row)(row), _load),
        primitives.store: (lambda row, _: types.none(row, _lanes_in(row)), _store),
        primitives.prefetch: (_to_nothing, partial(_prefetch, blocks_ahead=0)),
        primitives.prefetch_ahead: (_to_nothing, partial(_prefetch, blocks_ahead=BLOCKS_AHEAD)),
        primitives.label_lanes: (lambda _: labels(types.int64), broadcast),
        primitives.score_lanes: (lambda _: scores(types.int64), broadcast),
        primitives.widen: (
            lambda _: scores(labels),
            lambda call: call.builder.zext(call.values[0], scores.vector),
        ),
        primitives.keep: (lambda lanes, _: lanes(lanes, types.int64), _keep),
        primitives.largest: (_to_number, partial(_reduce, name="umax")),
        primitives.smallest: (_to_number, partial(_reduce, name="umin")),
        primitives.low_bit_for: (_to_same, partial(_bit_for, part=0)),
        primitives.high_bit_for: (_to_same, partial(_bit_for, part=1)),
        primitives.bits_in_each: (_to_same, count_bits),
        primitives.bit_count: (lambda _: on_bits, lambda call: call.builder.ctpop(call.values[0])),
        primitives.lowest_bit: (
            lambda _: on_bits,
            lambda call: call.builder.cttz(call.values[0], cgutils.false_bit),
        ),
    }
    return {
        **{function: Operation(function.__name__, *parts) for function, parts in described.items()},
        primitives.saturating_add: _lane_by_lane("uadd.sat"),
        primitives.saturating_subtract: _lane_by_lane("usub.sat"),
        primitives.minimum: _lane_by_lane("umin"),
        primitives.maximum: _lane_by_lane("umax"),
        primitives.where_equal: _comparison("=="),
        primitives.where_greater: _comparison(">"),
    }


def _to_number(lanes: LanesType) -> Any:
    return types.int64(lanes)


def _to_same(lanes: LanesType) -> Any:
    return lanes(lanes)


def _to_nothing(row: ArrayType) -> Any:
    return types.none(row)
