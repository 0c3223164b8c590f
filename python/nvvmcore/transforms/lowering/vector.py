"""vector, to llvm."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import llvm, vector
from nvvmcore.transforms.base import Pass, option
from nvvmcore.transforms.lowering.tables import Direct, LoweringTable, Native

TO_LLVM = LoweringTable(
    *map(Native, (vector.LoadOp, vector.StoreOp, vector.MaskedLoadOp, vector.MaskedStoreOp)),
    *map(Native, (vector.ExtractOp, vector.InsertOp, vector.FromElementsOp, vector.ToElementsOp)),
    *map(Native, (vector.ExtractStridedSliceOp, vector.InsertStridedSliceOp, vector.ShuffleOp)),
    *map(Native, (vector.BroadcastOp, vector.ShapeCastOp, vector.TransposeOp)),
    *map(Native, (vector.InterleaveOp, vector.DeinterleaveOp, vector.ReductionOp)),
    *map(Native, (vector.StepOp, vector.CreateMaskOp, vector.ConstantMaskOp)),
    Native(vector.BitCastOp, "same_bits"),
    Direct(vector.BitCastOp, llvm.BitcastOp, any_type=True),
    Direct(vector.FMAOp, llvm.FMulAddOp),
)

_ANY_ORDER = LoweringTable(Native(vector.ReductionOp, "reduction_in_any_order"))
_ALIGNED = LoweringTable(
    Native(vector.LoadOp, "load_aligned_rows"), Native(vector.StoreOp, "store_aligned_rows")
)


class ConvertVectorToLLVM(Pass, name="convert-vector-to-llvm"):
    """Lower vector to llvm. Transfers, contractions, scans, gathers and scatters stay."""

    reassociate_fp_reductions = option(False, "Let sums and products of floats be reduced in any order")
    use_vector_alignment = option(
        False, "Take each row in memory to be aligned as a vector, not as an element"
    )
    force_32bit_vector_indices = option(
        True, "Promise that the bounds of masks fit 32 bits; the masks are right without the promise too"
    )
    vector_transpose_lowering = option(
        "eltwise", "How to transpose: by picking each lane of the result", choices=("eltwise",)
    )

    def __init__(self, /, **options: object) -> None:
        super().__init__(**options)
        optional = ((self.reassociate_fp_reductions, _ANY_ORDER), (self.use_vector_alignment, _ALIGNED))
        self._table = sum((table for on, table in optional if on), LoweringTable()) + TO_LLVM

    def run(self, op: ir.Operation) -> None:
        self._table.apply(op)
