"""ub, to llvm."""

from nvvmcore.dialects import llvm, ub
from nvvmcore.transforms.lowering.tables import Direct, LoweringPass, LoweringTable

TO_LLVM = LoweringTable(
    Direct(ub.PoisonOp, llvm.PoisonOp, drop=["value"], any_type=True),
    Direct(ub.UnreachableOp, llvm.UnreachableOp),
)


class ConvertUBToLLVM(LoweringPass, name="convert-ub-to-llvm"):
    """Lower poison and unreachable places to llvm."""

    table = TO_LLVM
