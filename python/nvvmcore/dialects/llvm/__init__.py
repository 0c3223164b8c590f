"""The llvm dialect: LLVM IR as ops."""

from nvvmcore.define import export
from nvvmcore.dialects.llvm import (
    aggregates,
    arithmetic,
    attached,
    attributes,
    calls,
    casts,
    constants,
    control_flow,
    enums,
    functions,
    intrinsics,
    memory,
    symbols,
    types,
)
from nvvmcore.dialects.llvm.base import dialect
from nvvmcore.dialects.llvm.constants import mlir_constant
from nvvmcore.dialects.llvm.memory import getelementptr
from nvvmcore.dialects.llvm.translation import translate_module_to_llvmir

dialect.defer(f"{__name__}.atomics", "llvm.atomicrmw", "llvm.cmpxchg", "llvm.fence")
dialect.defer(f"{__name__}.linking", "llvm.comdat", "llvm.mlir.global_", "llvm.linker_", "llvm.module_flags")
dialect.defer(f"{__name__}.dwarf")
export(dialect, __name__)
