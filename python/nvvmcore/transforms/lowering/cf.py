"""cf, to llvm."""

from nvvmcore.dialects import cf, llvm
from nvvmcore.transforms.lowering.tables import Direct, LoweringPass, LoweringTable, Native

TO_LLVM = LoweringTable(
    Direct(cf.BranchOp, llvm.BrOp, any_type=True),
    Direct(cf.CondBranchOp, llvm.CondBrOp, any_type=True),
    Direct(cf.SwitchOp, llvm.SwitchOp, any_type=True),
    Native(cf.AssertOp),
)


class ConvertCFToLLVM(LoweringPass, name="convert-cf-to-llvm"):
    """Lower branches to llvm, with their blocks' arguments. A failed assertion calls `puts` and `abort`."""

    table = TO_LLVM
