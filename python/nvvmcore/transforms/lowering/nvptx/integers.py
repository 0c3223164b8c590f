"""Integers of more than 64 bits, for which LLVM would call a library that the GPU lacks."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import llvm
from nvvmcore.transforms.lowering.instructions import constant
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import width_of


@lowers(llvm.FshlOp, llvm.FshrOp)
def _funnel_shift(op: ir.OpView, a: ir.Value, b: ir.Value, c: ir.Value) -> ir.Value:
    """The shift of the other operand is done in two steps, since it may be by the whole width."""
    only_if((width := width_of(a.type)) > 64 and width.bit_count() > 1)
    by, one = llvm.urem(c, constant(width, c.type)), constant(1, c.type)
    rest = llvm.sub(constant(width - 1, c.type), by)
    if isinstance(op, llvm.FshlOp):
        return llvm.or_(llvm.shl(a, by), llvm.lshr(llvm.lshr(b, one), rest))
    return llvm.or_(llvm.lshr(b, by), llvm.shl(llvm.shl(a, one), rest))


INTEGERS = LoweringTable(_funnel_shift)
