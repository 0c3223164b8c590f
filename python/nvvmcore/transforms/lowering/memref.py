"""memref, to llvm."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import memref
from nvvmcore.transforms.base import Pass, option
from nvvmcore.transforms.lowering.tables import LoweringPass, LoweringTable, Native

# These make arith.
VIEWS = LoweringTable(*map(Native, (memref.SubViewOp, memref.ExpandShapeOp, memref.CollapseShapeOp)))

_COMMON = LoweringTable(
    *map(Native, (memref.AllocaOp, memref.AllocaScopeOp, memref.GlobalOp, memref.GetGlobalOp)),
    *map(Native, (memref.LoadOp, memref.StoreOp, memref.PrefetchOp)),
    *map(Native, (memref.AtomicRMWOp, memref.GenericAtomicRMWOp)),
    *map(Native, (memref.AssumeAlignmentOp, memref.DistinctObjectsOp)),
    *map(Native, (memref.CastOp, memref.MemorySpaceCastOp, memref.ReinterpretCastOp)),
    *map(Native, (memref.ViewOp, memref.TransposeOp, memref.ReshapeOp)),
    *map(Native, (memref.RankOp, memref.DimOp)),
    *map(Native, (memref.ExtractStridedMetadataOp, memref.ExtractAlignedPointerAsIndexOp)),
    Native(memref.CopyOp, "copy_at_once"),
)


def _heap(*, aligned: bool = False, generic: bool = False) -> LoweringTable:
    prefix = "generic_" if generic else ""
    return LoweringTable(
        Native(memref.AllocOp, prefix + ("aligned_alloc" if aligned else "malloc")),
        Native(memref.DeallocOp, prefix + "free"),
    )


# These make arith and cf too, and call no library that a GPU lacks.
ALL_THE_WAY = (
    VIEWS
    + _COMMON
    + _heap()
    + LoweringTable(Native(memref.CopyOp, "copy_by_loops"), Native(memref.AtomicRMWOp, "atomic_product"))
)


class ExpandStridedMetadata(Pass, name="expand-strided-metadata"):
    """Turn subviews, expansions and collapses into arith and `memref.reinterpret_cast`."""

    def run(self, op: ir.Operation) -> None:
        VIEWS.apply(op)


class FinalizeMemRefToLLVM(LoweringPass, name="finalize-memref-to-llvm", anchor="builtin.module"):
    """Lower memref to llvm. The ops that `expand-strided-metadata` takes stay."""

    use_aligned_alloc = option(False, "Allocate with aligned_alloc, and not with malloc")
    use_generic_functions = option(
        False, "Call _mlir_memref_to_llvm_alloc and its kin, and not C's functions"
    )

    def __init__(self, /, **options: object) -> None:
        super().__init__(**options)
        heap = _heap(aligned=self.use_aligned_alloc, generic=self.use_generic_functions)
        self._table = _COMMON + heap + LoweringTable(Native(memref.CopyOp, "copy_by_library"))

    def run(self, op: ir.Operation) -> None:
        self._table.apply(op, index_bitwidth=self.index_bitwidth)
