"""vector, to llvm."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import llvm, vector
from nvvmcore.transforms.base import Pass, option
from nvvmcore.transforms.lowering.integers import same_bits
from nvvmcore.transforms.lowering.tables import Direct, LoweringTable, lowers
from nvvmcore.transforms.lowering.vector.masks import masked
from nvvmcore.transforms.lowering.vector.memory import MASKED, loads_and_stores, type_cast
from nvvmcore.transforms.lowering.vector.positions import POSITIONS
from nvvmcore.transforms.lowering.vector.printing import by_runner
from nvvmcore.transforms.lowering.vector.products import PRODUCTS
from nvvmcore.transforms.lowering.vector.rearranging import REARRANGING
from nvvmcore.transforms.lowering.vector.reductions import reduction
from nvvmcore.transforms.lowering.vector.strided import SCATTERED
from nvvmcore.transforms.lowering.vector.transfers import TRANSFERS

_COMMON = (
    MASKED
    + SCATTERED
    + TRANSFERS
    + PRODUCTS
    + POSITIONS
    + REARRANGING
    + LoweringTable(
        lowers(vector.BitCastOp)(same_bits),
        Direct(vector.BitCastOp, llvm.BitcastOp, any_type=True),
        Direct(vector.FMAOp, llvm.FMulAddOp),
        *(type_cast, by_runner, masked),
    )
)
TO_LLVM = _COMMON + loads_and_stores() + LoweringTable(reduction())


class ConvertVectorToLLVM(Pass, name="convert-vector-to-llvm"):
    """Lower vector to llvm. Contractions, scans and reductions of several dimensions make arith too."""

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
    vector_contract_lowering = option(
        "dot",
        "Read for MLIR's pipelines; a contraction is always a sum of outer products",
        choices=("dot", "llvmintr", "outerproduct", "parallelarith"),
    )

    def __init__(self, /, **options: object) -> None:
        super().__init__(**options)
        sums = LoweringTable(reduction(in_any_order=self.reassociate_fp_reductions))
        self._table = _COMMON + loads_and_stores(is_aligned=self.use_vector_alignment) + sums

    def run(self, op: ir.Operation) -> None:
        self._table.apply(op)
