"""math, to LLVM's intrinsics and to C's maths library."""

from __future__ import annotations

from nvvmcore import define, ir
from nvvmcore.dialects import llvm, math
from nvvmcore.transforms.base import Pass, option
from nvvmcore.transforms.lowering.formulas import (
    clamp,
    expm1,
    float_power,
    integer_power,
    log1p,
    rsqrt,
    sincos,
    wide_power,
)
from nvvmcore.transforms.lowering.libraries import LibraryCall
from nvvmcore.transforms.lowering.tables import Direct, LoweringTable

# The classes of `llvm.is.fpclass`, each with both of its signs.
_NAN, _INFINITE, _NORMAL, _SUBNORMAL, _ZERO = 0x003, 0x204, 0x108, 0x090, 0x060


def _test(source: type[define.Op], classes: int) -> Direct:
    return Direct(source, llvm.IsFPClass, drop=["fastmath"], fixed={"bit": classes})


_INTRINSICS = LoweringTable(
    Direct(math.AbsFOp, llvm.FAbsOp),
    Direct(math.AcosOp, llvm.ACosOp),
    Direct(math.AsinOp, llvm.ASinOp),
    Direct(math.AtanOp, llvm.ATanOp),
    Direct(math.Atan2Op, llvm.ATan2Op),
    Direct(math.CeilOp, llvm.FCeilOp),
    Direct(math.CopySignOp, llvm.CopySignOp),
    Direct(math.CosOp, llvm.CosOp),
    Direct(math.CoshOp, llvm.CoshOp),
    Direct(math.ExpOp, llvm.ExpOp),
    Direct(math.Exp2Op, llvm.Exp2Op),
    Direct(math.FloorOp, llvm.FFloorOp),
    Direct(math.FmaOp, llvm.FMAOp),
    Direct(math.LogOp, llvm.LogOp),
    Direct(math.Log10Op, llvm.Log10Op),
    Direct(math.Log2Op, llvm.Log2Op),
    Direct(math.PowFOp, llvm.PowOp),
    Direct(math.RoundOp, llvm.RoundOp),
    Direct(math.RoundEvenOp, llvm.RoundEvenOp),
    Direct(math.SinOp, llvm.SinOp),
    Direct(math.SinhOp, llvm.SinhOp),
    Direct(math.SqrtOp, llvm.SqrtOp),
    Direct(math.TanOp, llvm.TanOp),
    Direct(math.TanhOp, llvm.TanhOp),
    Direct(math.TruncOp, llvm.FTruncOp),
    *(expm1, float_power, wide_power, rsqrt, sincos),
    _test(math.IsNaNOp, _NAN),
    _test(math.IsFiniteOp, _NORMAL | _SUBNORMAL | _ZERO),
    Direct(math.AbsIOp, llvm.AbsOp, fixed={"is_int_min_poison": False}),
    Direct(math.CountLeadingZerosOp, llvm.CountLeadingZerosOp, fixed={"is_zero_poison": False}),
    Direct(math.CountTrailingZerosOp, llvm.CountTrailingZerosOp, fixed={"is_zero_poison": False}),
    Direct(math.CtPopOp, llvm.CtPopOp),
)
_LOG1P = LoweringTable(log1p)

# What has no intrinsic, or would lose its digits near zero as a formula.
_C_LIBRARY = LoweringTable(
    *(
        LibraryCall(op, f32=f"{name}f", f64=name)
        for op in (
            *(math.AcoshOp, math.AsinhOp, math.AtanhOp, math.CbrtOp),
            *(math.ErfOp, math.ErfcOp, math.ExpM1Op, math.Log1pOp),
        )
        for name in [op.OPERATION_NAME.removeprefix("math.")]
    )
)

# These make arith too.
ALL_THE_WAY = (
    _C_LIBRARY
    + _INTRINSICS
    + _LOG1P
    + LoweringTable(
        _test(math.IsInfOp, _INFINITE),
        _test(math.IsNormalOp, _NORMAL),
        clamp,
        integer_power,
    )
)


class ConvertMathToLLVM(Pass, name="convert-math-to-llvm"):
    """Lower math to LLVM's intrinsics. The functions that LLVM lacks, such as `erf`, stay."""

    approximate_log1p = option(True, "Lower log1p too, by a formula that is good to a few last digits")

    def __init__(self, /, **options: object) -> None:
        super().__init__(**options)
        self._table = _INTRINSICS + _LOG1P if self.approximate_log1p else _INTRINSICS

    def run(self, op: ir.Operation) -> None:
        self._table.apply(op)
