"""index, to llvm."""

from nvvmcore.define import native
from nvvmcore.dialects import index, llvm
from nvvmcore.transforms.lowering.expansions import in_llvm
from nvvmcore.transforms.lowering.instructions import constant
from nvvmcore.transforms.lowering.integers import resize
from nvvmcore.transforms.lowering.tables import Direct, LoweringPass, LoweringTable, lowers
from nvvmcore.transforms.lowering.types import converted, index_type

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
    resize(index.CastSOp, signed=True),
    resize(index.CastUOp, signed=False),
    lowers(index.CeilDivSOp)(lambda lhs, rhs: in_llvm().signed(converted(lhs), converted(rhs), up=True)),
    lowers(index.FloorDivSOp)(lambda lhs, rhs: in_llvm().signed(converted(lhs), converted(rhs), up=False)),
    lowers(index.CeilDivUOp)(lambda lhs, rhs: in_llvm().unsigned_up(converted(lhs), converted(rhs))),
    lowers(index.SizeOfOp)(lambda: constant(index_type().width, index_type())),
    (index.ConstantOp, native("index.constant")),
)


class ConvertIndexToLLVM(LoweringPass, name="convert-index-to-llvm"):
    """Lower index to llvm."""

    table = TO_LLVM
