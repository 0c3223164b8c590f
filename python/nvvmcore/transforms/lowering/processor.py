"""The llvm ops that the host's processor would compute otherwise than a GPU and the folder do."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce

from nvvmcore import define, ir
from nvvmcore.dialects import llvm
from nvvmcore.transforms.lowering.instructions import compare, i32
from nvvmcore.transforms.lowering.intrinsics import FUSED_IN_BF16, INTRINSICS, to_bf16
from nvvmcore.transforms.lowering.rounding import PRECISIONS
from nvvmcore.transforms.lowering.rows import fixed_shape
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import only_if


def _lanes(vector: ir.Value) -> list[ir.Value]:
    return [llvm.extractelement(vector, i32(lane)) for lane in range(*fixed_shape(vector.type))]


def _extremes(
    exact: Callable[..., ir.Value], of_two: type[define.Op], of_all: type[define.Op], of_some: type[define.Op]
) -> LoweringTable:
    """x86 gives either of two zeros. `exact` tells them apart, but lets a NaN win."""

    def pick(a: ir.Value, b: ir.Value) -> ir.Value:
        first = llvm.select(llvm.fcmp("uno", a, a), b, a)
        return exact(first, llvm.select(llvm.fcmp("uno", b, b), a, b))

    @lowers(of_two, of_all)
    def plain(op: ir.OpView, fastmathFlags: llvm.FastmathFlags) -> ir.Value:
        only_if(llvm.FastmathFlags.nsz not in fastmathFlags)
        return reduce(pick, op.operands if isinstance(op, of_two) else _lanes(op.operands[0]))

    @lowers(of_some)
    def predicated(satrt_value: ir.Value, val: ir.Value, mask: ir.Value, evl: ir.Value) -> ir.Value:
        best = satrt_value
        for at, (lane, is_on) in enumerate(zip(_lanes(val), _lanes(mask), strict=True)):
            best = llvm.select(llvm.and_(is_on, compare("ult", i32(at), evl)), pick(best, lane), best)
        return best

    return LoweringTable(plain, predicated)


CORRECTIONS = (
    INTRINSICS
    + FUSED_IN_BF16
    + to_bf16(PRECISIONS["f32"])
    + _extremes(llvm.intr_maximum, llvm.MaxNumOp, llvm.vector_reduce_fmax, llvm.VPReduceFMaxOp)
    + _extremes(llvm.intr_minimum, llvm.MinNumOp, llvm.vector_reduce_fmin, llvm.VPReduceFMinOp)
)
