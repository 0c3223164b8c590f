"""The `llvm.intr.*` ops, which are calls of LLVM's intrinsics."""

from nvvmcore.dialects.llvm.intrinsics import (
    control,
    floats,
    hints,
    integers,
    masked,
    memory,
    predicated,
    vectors,
)

__all__ = ["control", "floats", "hints", "integers", "masked", "memory", "predicated", "vectors"]
