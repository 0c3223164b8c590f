"""Lowering nvvm ops to the LLVM forms that their definitions give."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore._core import lower_forms
from nvvmcore.transforms.base import Pass, option


class ConvertNvvmToLlvm(Pass, name="convert-nvvm-to-llvm"):
    """Replace the ops that have no LLVM intrinsic by `llvm.inline_asm`.

    Export does this by itself, so the pass is needed only to see the result, or to hand it to MLIR.
    """

    intrinsics = option(False, "Also replace all other ops, by calls of their intrinsics.")

    def run(self, op: ir.Operation) -> None:
        lower_forms(op, only_inline_ptx=not self.intrinsics)
