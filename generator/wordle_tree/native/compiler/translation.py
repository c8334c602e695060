"""From one Python function to an LLVM module, by Numba's type inference and lowering."""

from collections.abc import Callable
from types import FunctionType, SimpleNamespace
from typing import Any

from llvmlite import ir
from numba.core import callconv, compiler, funcdesc, lowering, targetconfig, typed_passes, typing
from numba.core.base import BaseContext
from numba.core.ir import Assign, Const, Global, Return
from numba.cpython import builtins, iterators, mathimpl, numbers, rangeobj, slicing, tupleobj  # noqa: F401

from wordle_tree.native import primitives
from wordle_tree.native.compiler import calls
from wordle_tree.native.compiler.arrays import CARVE
from wordle_tree.native.compiler.memory import moved, read_cells, write_cells
from wordle_tree.native.compiler.values import (
    INTEGER,
    POINTER,
    AnnotationType,
    is_bundle,
    is_named_tuple,
    numba_type,
)
from wordle_tree.native.compiler.vectors import vector_operations
from wordle_tree.native.data import ArrayOf, cells_for, kind_of
from wordle_tree.native.functions import COMPILED, INLINED, Kernel, result_kinds
from wordle_tree.native.target import Target

_CALL_CELLS = "the cells of a call"  # as a region of memory


class Translator:
    def __init__(self, label_bytes: int, target: Target) -> None:
        self._label_bytes = label_bytes
        self._flags = compiler.Flags()
        # What compiled code means by each function or class that it may name.
        self._meanings: dict[Any, Any] = {
            primitives.carve: CARVE,
            **vector_operations(label_bytes),
            **{function: calls.function_call(function, label_bytes) for function in COMPILED},
        }
        self._context = _Context(target)

    def translate(self, function: Callable[..., Any]) -> Any:
        """Return a module that defines the function, and only declares those that it calls."""
        signature = calls.signature_of(function, self._label_bytes)
        code = compiler.run_frontend(self._with_meanings(function))
        _make_integers_plain(code)
        self._context.refresh()  # Numba takes up newly defined operations only now
        with targetconfig.ConfigStack().enter(self._flags):
            inferred = typed_passes.type_inference_stage(
                self._context.typing_context,
                self._context,
                code,
                signature.args,
                signature.return_type,
            )
            description = funcdesc.PythonFunctionDescriptor.from_specialized_function(
                code,
                inferred.typemap,
                inferred.return_type,
                inferred.calltypes,
                mangler=None,
                inline=False,
                noalias=False,
                abi_tags=(),
            )
            module = ir.Module(function.__name__)
            defined = calls.declare(self._context, module, function, signature)
            defined.attributes.add("nounwind")
            if function in INLINED:
                defined.attributes.add("alwaysinline")
            _Lowering(self._context, defined, description, code).lower_normal_function(description)
        return module

    def _with_meanings(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """A copy of a function, in which each global name stands for its compiled counterpart."""
        names = {"__name__": function.__module__, **calls.BUILT_IN}
        for name in function.__code__.co_names:
            if name in function.__globals__:
                names[name] = self._meaning_of(function.__globals__[name])
        return FunctionType(function.__code__, names)

    def _meaning_of(self, value: Any) -> Any:
        if isinstance(value, Kernel):
            return self._meanings[value.function]
        if isinstance(kind_of(value), ArrayOf):
            return SimpleNamespace(
                _numba_type_=AnnotationType(numba_type(value, self._label_bytes))
            )
        if is_named_tuple(value) and value not in self._meanings:
            self._meanings[value] = calls.named_tuple_constructor(value, self._label_bytes)
        if is_bundle(value) and value not in self._meanings:
            self._meanings[value] = calls.bundle_constructor(value, self._label_bytes)
        return self._meanings.get(value, value) if callable(value) else value

    def entry_point(self, kernel: Kernel) -> Any:
        """A module with the function that Python calls. `Kernel` describes its one argument."""
        signature = calls.signature_of(kernel.function, self._label_bytes)
        module = ir.Module(kernel.symbol)
        entry = ir.Function(module, ir.FunctionType(ir.VoidType(), [POINTER]), kernel.symbol)
        builder = ir.IRBuilder(entry.append_basic_block())

        def cell(number: int) -> Any:
            return moved(builder, entry.args[0], INTEGER(number), INTEGER)

        arguments = []
        start = 0
        for parameter, kind in zip(
            signature.pysig.parameters.values(), signature.args, strict=True
        ):
            arguments.append(read_cells(builder, kind, cell(start), _CALL_CELLS))
            start += cells_for(kind_of(parameter.annotation))
        callee = calls.declare(self._context, module, kernel.function, signature)
        result = builder.call(callee, arguments, attrs=["noinline"])

        declared = signature.pysig.return_annotation
        for number, kind in enumerate(result_kinds(declared)):
            part = builder.extract_value(result, number) if is_named_tuple(declared) else result
            write_cells(
                builder, numba_type(kind, self._label_bytes), cell(number), part, _CALL_CELLS
            )
        builder.ret_void()
        return module


def _make_integers_plain(code: Any) -> None:
    """Numba would give each integer constant a type of its own, which no variable could outgrow."""
    for block in code.blocks.values():
        for assignment in block.find_insts(Assign):
            source = assignment.value
            if isinstance(source, Const | Global) and type(source.value) is int:
                assignment.value = Const(source.value, source.loc, use_literal_type=False)


class _Context(BaseContext):  # type: ignore[misc]
    """Numba's rules for lowering, with only numbers, ranges, slices and tuples, which load quickly.

    Importing their modules has registered those.
    """

    call_conv = calls.PlainCalls()

    def __init__(self, target: Target) -> None:
        super().__init__(typing.Context(), "cpu")
        self.our_target = target
        self.error_model = callconv.create_error_model("numpy", self)  # no checks for division by 0

    def codegen(self) -> None:
        """Numba makes no machine code here; `linking.py` does."""

    def get_abi_sizeof(self, _: Any) -> int:
        """Numba asks only for its debugging information, which is off."""
        return 0

    def add_linking_libs(self, libraries: Any) -> None:
        if libraries:
            raise TypeError("Compiled code cannot use an operation that needs Numba's libraries.")

    def load_additional_registries(self) -> None:
        self.install_registry(mathimpl.registry)


class _Lowering(lowering.Lower):  # type: ignore[misc]
    """Numba's lowering, into a function that we declared and that returns its result as it is."""

    def __init__(self, context: Any, function: Any, description: Any, code: Any) -> None:
        library = SimpleNamespace(create_ir_module=lambda _: function.module)
        super().__init__(context, library, description, code)
        self.function = function
        self.genlower = None

    def setup_function(self, _: Any) -> None:
        self.entry_block = self.function.append_basic_block("entry")
        self.builder = ir.IRBuilder(self.entry_block)

    def lower_inst(self, statement: Any) -> None:
        if isinstance(statement, Return):
            name = statement.value.name
            value = self.loadvar(name)
            self.builder.ret(
                self.context.cast(self.builder, value, self.typeof(name), self.fndesc.restype)
            )
        else:
            super().lower_inst(statement)
