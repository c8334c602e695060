"""From the LLVM modules of single functions to one piece of object code."""

from collections.abc import Container, Iterable
from typing import Any

from llvmlite import binding as llvm

from wordle_tree.native.target import Target


def link_and_emit(modules: Iterable[Any], exported: Container[str], target: Target) -> bytes:
    """Only the `exported` functions stay visible, so LLVM is free to inline and drop the others."""
    machine = target.machine()
    whole = llvm.parse_assembly("")
    whole.triple = target.triple
    whole.data_layout = str(machine.target_data)
    for module in modules:
        module.triple = whole.triple
        module.data_layout = whole.data_layout
        whole.link_in(llvm.parse_assembly(str(module)))
    for function in whole.functions:
        if not function.is_declaration and function.name not in exported:
            function.linkage = "internal"
    whole.verify()

    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(whole, passes)
    return bytes(machine.emit_object(whole))
