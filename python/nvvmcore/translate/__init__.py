"""Between a module and the forms that other tools read."""

from nvvmcore.translate.exporting import to_llvm_ir, write_llvm_ir

__all__ = ["to_llvm_ir", "write_llvm_ir"]
