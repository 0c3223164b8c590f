"""memref, to llvm."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.transforms.base import Pass, option
from nvvmcore.transforms.lowering.memref.access import ACCESS, atomic_product
from nvvmcore.transforms.lowering.memref.allocation import STACK_AND_GLOBALS, heap
from nvvmcore.transforms.lowering.memref.copies import copy_at_once, copy_by_library, copy_by_loops
from nvvmcore.transforms.lowering.memref.metadata import VIEWS
from nvvmcore.transforms.lowering.memref.views import DESCRIPTORS
from nvvmcore.transforms.lowering.tables import LoweringPass, LoweringTable

_COMMON = ACCESS + STACK_AND_GLOBALS + DESCRIPTORS + LoweringTable(copy_at_once)

# These make arith and cf too, and call no library that a GPU lacks.
ALL_THE_WAY = VIEWS + _COMMON + heap() + LoweringTable(copy_by_loops, atomic_product)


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
        allocating = heap(aligned=self.use_aligned_alloc, generic=self.use_generic_functions)
        self._table = _COMMON + allocating + LoweringTable(copy_by_library)

    def run(self, op: ir.Operation) -> None:
        self._table.apply(op, index_bitwidth=self.index_bitwidth)
