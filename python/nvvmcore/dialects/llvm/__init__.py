"""The llvm dialect: LLVM IR as ops."""

from nvvmcore.define import export
from nvvmcore.dialects.llvm import (
    aggregates,
    arithmetic,
    atomics,
    attached,
    attributes,
    calls,
    casts,
    constants,
    control_flow,
    enums,
    functions,
    intrinsics,
    linking,
    memory,
    symbols,
    types,
)
from nvvmcore.dialects.llvm.base import dialect
from nvvmcore.dialects.llvm.constants import mlir_constant
from nvvmcore.dialects.llvm.memory import getelementptr
from nvvmcore.dialects.llvm.translation import translate_module_to_llvmir

dialect.defer(f"{__name__}.dwarf")
export(dialect, __name__)
