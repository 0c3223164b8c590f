"""The llvm dialect."""

from nvvmcore.dialects.llvm import slice
