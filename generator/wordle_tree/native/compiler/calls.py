"""Calls in compiled code: of other compiled functions, constructors and built-in functions."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from wordle_tree.native.compiler.memory import opaque, write_bundle_field
from wordle_tree.native.compiler.operations import Call, Operation
from wordle_tree.native.compiler.values import INTEGER, BundleType, numba_type
from wordle_tree.native.compiler.vectors import call_llvm
from wordle_tree.native.data import Bundle


class PlainCalls:
    """The calling convention, in place of Numba's, which returns a status from every call.

    Compiled code raises nothing, so a function simply returns its result.
    """

    def decode_arguments(self, _: Any, __: Any, function: Any) -> Any:
        return function.args

    def return_user_exc(self, builder: Any, *_: Any, **__: Any) -> None:
        """Numba asks for this where its own operations would raise, as for a step of 0."""
        call_llvm(builder, "llvm.trap", ir.VoidType())
        builder.unreachable()


def signature_of(function: Callable[..., Any], label_bytes: int) -> Any:
    """A function's one signature, from its annotations. Callers may use its keywords."""
    declared = inspect.signature(function)
    result = numba_type(declared.return_annotation, label_bytes)
    arguments = [numba_type(p.annotation, label_bytes) for p in declared.parameters.values()]
    return result(*arguments).replace(pysig=declared)


def declare(context: Any, module: Any, function: Callable[..., Any], signature: Any) -> Any:
    """Functions call each other by name, so each is translated alone, and any may be recursive."""
    kind = ir.FunctionType(
        context.get_value_type(signature.return_type),
        [context.get_value_type(argument) for argument in signature.args],
    )
    name = f"{function.__module__}.{function.__name__}"
    return cgutils.get_or_insert_function(module, kind, name)


def _if_arguments_fit(signature: Any, *arguments: Any, **keywords: Any) -> Any:
    """Numba would convert a float to an integer, or an integer to a truth value, in silence."""
    given = signature.pysig.bind(*arguments, **keywords).arguments
    for name, wanted in zip(signature.pysig.parameters, signature.args, strict=True):
        if name in given and types.unliteral(given[name]) != wanted:
            raise TypeError(f"{name} must be {wanted}, not {given[name]}.")
    return signature


def function_call(function: Callable[..., Any], label_bytes: int) -> Operation:
    signature = signature_of(function, label_bytes)

    def emit(call: Call) -> Any:
        callee = declare(call.context, call.builder.module, function, signature)
        return call.builder.call(callee, call.values)

    name = f"{function.__module__}.{function.__name__}"
    return Operation(name, partial(_if_arguments_fit, signature), emit)


def named_tuple_constructor(declared: Any, label_bytes: int) -> Operation:
    result = numba_type(declared, label_bytes)
    signature = result(*result).replace(pysig=inspect.signature(declared))
    return Operation(
        f"{declared.__module__}.{declared.__name__}",
        partial(_if_arguments_fit, signature),
        lambda call: call.context.make_tuple(call.builder, result, call.values),
    )


def bundle_constructor(declared: type[Bundle], label_bytes: int) -> Operation:
    """The bundle lies on the stack of the function that makes it. Fields not given are zero."""
    bundle = BundleType(declared, label_bytes)
    parameters = [
        inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD, default=None)
        for name in declared.slots
    ]

    def signature_for(**given: Any) -> Any:
        kinds = [
            bundle.field_type(name) if name in given else types.none for name in declared.slots
        ]
        signature = bundle(*kinds).replace(pysig=inspect.Signature(parameters))
        return _if_arguments_fit(signature, **given)

    def emit(call: Call) -> Any:
        context, builder = call.context, call.builder
        cells = opaque(cgutils.alloca_once(builder, ir.ArrayType(INTEGER, declared.cell_count)))
        for name, kind, value in zip(declared.slots, call.kinds, call.values, strict=True):
            field = bundle.field_type(name)
            content = context.get_constant_null(field) if kind == types.none else value
            write_bundle_field(context, builder, types.none(bundle, field), (cells, content), name)
        return cells

    return Operation(str(bundle), signature_for, emit)


def _to_integer(call: Call) -> Any:
    return call.context.cast(call.builder, call.values[0], call.kinds[0], types.int64)


def _extreme(name: str) -> Operation:
    """`min` or `max`, of two integers."""

    def signature_for(one: Any, other: Any) -> Any:
        are_integers = isinstance(one, types.Integer) and isinstance(other, types.Integer)
        return types.int64(types.int64, types.int64) if are_integers else None

    def emit(call: Call) -> Any:
        return call_llvm(call.builder, f"llvm.s{name}.i64", INTEGER, *call.values)

    return Operation(name, signature_for, emit)


# Numba's own versions of these would each compile a library of their own.
BUILT_IN = {
    "min": _extreme("min"),
    "max": _extreme("max"),
    "int": Operation("int", lambda number: types.int64(number), _to_integer),
}
