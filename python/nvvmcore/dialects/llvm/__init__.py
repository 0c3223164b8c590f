"""The llvm dialect."""

from nvvmcore.define import export
from nvvmcore.dialects.llvm import slice
from nvvmcore.dialects.llvm.base import dialect

export(dialect, globals())
