"""Export, under the name that MLIR's bindings give it."""

from __future__ import annotations

from nvvmcore import ir


def translate_module_to_llvmir(module: ir.Module | ir.Operation | ir.OpView) -> str:
    """Give the LLVM IR of a module."""
    from nvvmcore.translate import to_llvm_ir

    return to_llvm_ir(module)
