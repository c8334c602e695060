"""The processor that code is compiled for, and the switches that shape that code.

The environment variables are Numba's own, and mean the same here.
"""

import os
from typing import Any, NamedTuple

from llvmlite import binding as llvm


class Target(NamedTuple):
    triple: str
    processor: str
    features: str  # such as "+avx2,-avx512f"
    checks_bounds: bool  # whether an index outside its array stops the process

    def machine(self) -> Any:
        """LLVM's code generator, with the settings that its loader of object code needs."""
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        target = llvm.Target.from_triple(self.triple)
        return target.create_target_machine(
            cpu=self.processor,
            features=self.features,
            opt=2,
            reloc="static" if target.name.startswith("x86") else "default",
            codemodel="jitdefault",
            jit=True,
        )


def this_target() -> Target:
    return Target(
        triple=llvm.get_process_triple(),
        processor=os.environ.get("NUMBA_CPU_NAME", llvm.get_host_cpu_name()),
        features=os.environ.get("NUMBA_CPU_FEATURES", _host_features()),
        checks_bounds=os.environ.get("NUMBA_BOUNDSCHECK") == "1",
    )


def _host_features() -> str:
    if os.environ.get("NUMBA_CPU_NAME") == "generic":
        return ""
    try:
        return str(llvm.get_host_cpu_features().flatten())
    except RuntimeError:  # LLVM cannot list them on every system; the processor's name implies most
        return ""
