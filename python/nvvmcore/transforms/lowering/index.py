"""index, to llvm."""

from nvvmcore.dialects import index, llvm
from nvvmcore.transforms.lowering.tables import Direct, LoweringPass, LoweringTable, Native

TO_LLVM = LoweringTable(
    Direct(index.AddOp, llvm.AddOp),
    Direct(index.SubOp, llvm.SubOp),
    Direct(index.MulOp, llvm.MulOp),
    Direct(index.DivSOp, llvm.SDivOp),
    Direct(index.DivUOp, llvm.UDivOp),
    Direct(index.RemSOp, llvm.SRemOp),
    Direct(index.RemUOp, llvm.URemOp),
    Direct(index.MaxSOp, llvm.SMaxOp),
    Direct(index.MaxUOp, llvm.UMaxOp),
    Direct(index.MinSOp, llvm.SMinOp),
    Direct(index.MinUOp, llvm.UMinOp),
    Direct(index.ShlOp, llvm.ShlOp),
    Direct(index.ShrSOp, llvm.AShrOp),
    Direct(index.ShrUOp, llvm.LShrOp),
    Direct(index.AndOp, llvm.AndOp),
    Direct(index.OrOp, llvm.OrOp),
    Direct(index.XOrOp, llvm.XOrOp),
    Direct(index.CmpOp, llvm.ICmpOp, rename={"pred": "predicate"}),
    Direct(index.BoolConstantOp, llvm.ConstantOp),
    Native(index.CastSOp, "resize_signed"),
    Native(index.CastUOp, "resize_unsigned"),
    *map(Native, (index.CeilDivSOp, index.CeilDivUOp, index.FloorDivSOp, index.ConstantOp, index.SizeOfOp)),
)


class ConvertIndexToLLVM(LoweringPass, name="convert-index-to-llvm"):
    """Lower index to llvm."""

    table = TO_LLVM
