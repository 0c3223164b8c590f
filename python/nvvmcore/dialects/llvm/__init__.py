"""The llvm dialect."""

from nvvmcore.dialects.llvm import aggregates, arithmetic, atomics, calls, casts, control_flow, globals, linking, memory, aliasing, attached, debug_info, loops, module_flags, constants, functions, attributes, enums, types
from nvvmcore.dialects.llvm import intrinsics
