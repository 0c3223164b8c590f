"""The llvm ops that LLVM's back end for NVIDIA lacks or gets wrong, as others that it gets right."""

from __future__ import annotations

import re
from functools import cache

from nvvmcore import _core, ir
from nvvmcore.transforms.lowering.tables import LoweringTable

# The table takes longer to load than a kernel to compile, and most kernels have no op that it lowers.
SUSPECTS = re.compile(
    r"llvm\.(atomicrmw|fence|frem|modf|sincospi|fpto[su]i|[su]itofp"
    r"|intr\.((ld|fr)?exp|log|pow|a?(sin|cos|tan)|l?lr|fma|fsh|ssa|vp))"
)


@cache
def corrections(chip: str, short_pointers: bool, has_stack: bool) -> LoweringTable:
    """Give the table for a chip. Without `has_stack`, no pointer can lead to a thread's own memory."""
    from nvvmcore.dialects.nvvm.chips import SM80
    from nvvmcore.transforms.lowering.intrinsics import FUSED_IN_BF16, INTRINSICS
    from nvvmcore.transforms.lowering.nvptx.atomics import atomics
    from nvvmcore.transforms.lowering.nvptx.casts import casts
    from nvvmcore.transforms.lowering.nvptx.functions import FUNCTIONS
    from nvvmcore.transforms.lowering.nvptx.integers import INTEGERS

    table = atomics(chip, short_pointers, has_stack) + casts(chip) + FUNCTIONS + INTEGERS + INTRINSICS
    return table if chip in SM80 else table + FUSED_IN_BF16


def correct(module: ir.Operation, chip: str, *, short_pointers: bool) -> None:
    """Rewrite those ops in a lowered module."""
    counts = _core.op_counts(module, [("llvm.call_intrinsic", "intrin")])
    names = [intrinsic or name for name, intrinsic, _ in counts]
    if any(map(SUSPECTS.match, names)):
        corrections(chip, short_pointers, "llvm.alloca" in names).apply(module)
