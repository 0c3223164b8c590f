"""The llvm dialect: LLVM IR as ops."""

from nvvmcore.define import export
from nvvmcore.dialects.llvm import (
    aggregates,
    arithmetic,
    attached,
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

# Most modules have none of these, and so need not pay for loading them.
dialect.defer(f"{__name__}.aliasing", "#llvm.access_group", "#llvm.alias_", "#llvm.mmra_", "#llvm.tbaa_")
dialect.defer(f"{__name__}.debug_info", "#llvm.di_")
dialect.defer(f"{__name__}.loops", "#llvm.loop_")
dialect.defer(f"{__name__}.module_metadata", "#llvm.cgprofile_", "#llvm.mlir.module_flag", "#llvm.profile_")
dialect.defer(f"{__name__}.attributes", "#llvm.")
dialect.defer(f"{__name__}.atomics", "llvm.atomicrmw", "llvm.cmpxchg", "llvm.fence")
dialect.defer(f"{__name__}.linking", "llvm.comdat", "llvm.mlir.global_", "llvm.linker_", "llvm.module_flags")
dialect.defer(f"{__name__}.dwarf")
export(dialect, __name__)
