"""Teaching Numba an operation: its type for given arguments, and its instructions."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from numba import types
from numba.core.typing.templates import AbstractTemplate
from numba.extending import lower_builtin


class Call(NamedTuple):
    """One use of an operation, as its instructions are written."""

    context: Any  # Numba's, with `our_target` added
    builder: Any  # llvmlite's writer of instructions
    kinds: Sequence[Any]  # the Numba types of the arguments
    values: Sequence[Any]  # the LLVM values of the arguments
    result: Any  # the Numba type to return


Emitter = Callable[[Call], Any]
"""It writes the instructions, and returns the resulting value, if there is one."""


class Operation:
    """What a name in a compiled function is replaced by, so that Numba calls `emit` for it.

    `signature_for` takes the types of the arguments, and returns None if they do not suit.
    """

    def __init__(self, name: str, signature_for: Callable[..., Any], emit: Emitter) -> None:
        self._name = name

        class Template(AbstractTemplate):  # type: ignore[misc]
            key = self

            def generic(self, arguments: Any, keywords: Any) -> Any:
                return signature_for(*arguments, **keywords)

        self._numba_type_ = types.Function(Template)
        lower_builtin(self, types.VarArg(types.Any))(for_numba(emit))

    def __repr__(self) -> str:
        return self._name


def for_numba(emit: Emitter) -> Callable[..., Any]:
    """Give an emitter the arguments and the result that Numba expects."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        value = emit(Call(context, builder, signature.args, values, signature.return_type))
        return context.get_dummy_value() if signature.return_type == types.none else value

    return lower
