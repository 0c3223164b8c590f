"""scf, to cf and arith."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.define import native
from nvvmcore.dialects import scf
from nvvmcore.transforms.base import Pass, option
from nvvmcore.transforms.lowering.tables import LoweringTable

TO_CF = LoweringTable(
    *((op, native(op.OPERATION_NAME)) for op in (scf.IfOp, scf.IndexSwitchOp, scf.ExecuteRegionOp)),
    *((op, native(op.OPERATION_NAME)) for op in (scf.ForOp, scf.WhileOp, scf.ParallelOp, scf.ForallOp)),
)


class ConvertSCFToCF(Pass, name="convert-scf-to-cf"):
    """Turn structured control flow into branches. Parallel loops become sequential ones."""

    allow_pattern_rollback = option(True, "Read for MLIR's pipelines; no lowering here is ever undone")

    def run(self, op: ir.Operation) -> None:
        TO_CF.apply(op)
