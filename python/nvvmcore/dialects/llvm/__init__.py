"""The llvm dialect: LLVM IR as ops."""

from nvvmcore.define import export
from nvvmcore.dialects.llvm.base import dialect

export(
    dialect,
    __name__,
    "constants.mlir_constant",
    "memory.getelementptr",
    "translation.translate_module_to_llvmir",
)
