"""Marking functions to be compiled, and calling their machine code from Python."""

import ctypes
import inspect
from collections.abc import Callable
from functools import cached_property, update_wrapper
from typing import Any, TypeVar, cast

from wordle_tree.native.data import cells_for, describe, kind_of
from wordle_tree.native.library import library_for

Function = TypeVar("Function", bound=Callable[..., Any])

COMPILED: list[Callable[..., Any]] = []
INLINED: set[Callable[..., Any]] = set()
KERNELS: list["Kernel"] = []


def compiled(function: Function) -> Function:
    """Let compiled code call a function. Python still sees the plain one."""
    COMPILED.append(function)
    return function


def inlined(function: Function) -> Function:
    """As `compiled`, but always copied into its callers, so that its lanes stay in registers."""
    INLINED.add(function)
    return compiled(function)


def kernel(function: Function) -> Function:
    """Let compiled code call a function, and let Python call its machine code."""
    KERNELS.append(Kernel(compiled(function)))
    return cast(Function, KERNELS[-1])


def result_kinds(result: Any) -> list[Any]:
    """A kernel returns nothing, a number, or a named tuple of numbers."""
    if result is None:
        return []
    if result in (int, bool):
        return [result]
    return [*inspect.get_annotations(result).values()]


class Kernel:
    """A call passes one array of 64-bit cells: the arguments going in, and the results coming out.

    Other threads run while it lasts.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        update_wrapper(self, function)
        self.function = function
        self.symbol = f"kernel.{function.__module__}.{function.__name__}"
        self._signature = inspect.signature(function)
        self._kinds = [kind_of(p.annotation) for p in self._signature.parameters.values()]
        self._result = self._signature.return_annotation
        self._machine_code: dict[int, Callable[[Any], None]] = {}  # by the size of a label

    @cached_property
    def _result_kinds(self) -> list[Any]:
        return result_kinds(self._result)

    @cached_property
    def _cell_array(self) -> Any:
        return ctypes.c_int64 * max(sum(map(cells_for, self._kinds)), len(self._result_kinds))

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        if keywords or len(arguments) != len(self._kinds):
            bound = self._signature.bind(*arguments, **keywords)
            bound.apply_defaults()
            arguments = bound.args

        given: list[int] = []
        label_bytes = 0
        for kind, argument in zip(self._kinds, arguments, strict=True):
            argument_cells, implied = describe(kind, argument)
            given += argument_cells
            if implied and label_bytes and implied != label_bytes:
                raise TypeError(f"The arrays for {self.symbol} have labels of different sizes.")
            label_bytes = label_bytes or implied

        cells = self._cell_array(*given)
        self._code_for(label_bytes or 1)(cells)
        if self._result is None:
            return None
        if self._result in (int, bool):
            return self._result(cells[0])
        return self._result(*(kind(cells[n]) for n, kind in enumerate(self._result_kinds)))

    def _code_for(self, label_bytes: int) -> Callable[[Any], None]:
        if label_bytes not in self._machine_code:
            package = self.function.__module__.rpartition(".")[0]
            address = library_for(package, label_bytes).get_function_address(self.symbol)
            self._machine_code[label_bytes] = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(address)
        return self._machine_code[label_bytes]
