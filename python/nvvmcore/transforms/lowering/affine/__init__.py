"""affine, to arith, scf, memref and vector."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.transforms.base import Pass
from nvvmcore.transforms.lowering.affine.accesses import ACCESSES
from nvvmcore.transforms.lowering.affine.indices import INDICES
from nvvmcore.transforms.lowering.affine.loops import LOOPS

TO_STANDARD = INDICES + ACCESSES + LOOPS


class LowerAffine(Pass, name="lower-affine"):
    """Lower affine to arith, scf, memref and vector."""

    def run(self, op: ir.Operation) -> None:
        TO_STANDARD.apply(op)
