"""The llvm dialect."""

from nvvmcore.dialects.llvm import aggregates, arithmetic, atomics, calls, casts, control_flow, globals, linking, memory, attached, constants, functions, attributes, enums, types
from nvvmcore.dialects.llvm import intrinsics
