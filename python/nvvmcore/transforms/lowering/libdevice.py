"""Functions of floats, as calls of NVIDIA's libdevice."""

from __future__ import annotations

from nvvmcore import define, ir
from nvvmcore.dialects import arith, math
from nvvmcore.transforms.base import Pass
from nvvmcore.transforms.lowering.formulas import wide_power
from nvvmcore.transforms.lowering.libraries import LibraryCall
from nvvmcore.transforms.lowering.tables import LoweringTable


def call(source: type[define.Op], name: str = "", *, fast: bool = False, widen: bool = True) -> LibraryCall:
    """Make the row that calls a function, which by default has the op's name."""
    name = name or source.OPERATION_NAME.rpartition(".")[2]
    approximation = f"__nv_fast_{name}f" if fast else None
    return LibraryCall(source, f32=f"__nv_{name}f", f64=f"__nv_{name}", fast=approximation, widen=widen)


# The back end's own remainder goes through a rounded quotient, and so is not exact.
REMAINDER = LoweringTable(call(arith.RemFOp, "fmod"))
EXTREMES = LoweringTable(call(arith.MaxNumFOp, "fmax"), call(arith.MinNumFOp, "fmin"))

MATH = LoweringTable(
    wide_power,
    *map(call, (math.AcosOp, math.AsinOp, math.AtanOp, math.Atan2Op)),
    *map(call, (math.AcoshOp, math.AsinhOp, math.AtanhOp, math.CoshOp, math.SinhOp, math.TanhOp)),
    *map(call, (math.CbrtOp, math.RsqrtOp, math.SqrtOp, math.ErfOp, math.ErfcOp)),
    *map(call, (math.CeilOp, math.FloorOp, math.RoundOp, math.CopySignOp)),
    *map(call, (math.Exp2Op, math.ExpM1Op, math.Log1pOp)),
    *(call(op, fast=True) for op in (math.CosOp, math.SinOp, math.TanOp, math.SincosOp)),
    *(call(op, fast=True) for op in (math.ExpOp, math.LogOp, math.Log2Op, math.Log10Op)),
    call(math.AbsFOp, "fabs"),
    call(math.RoundEvenOp, "rint"),
    call(math.PowFOp, "pow"),  # the fast one gives NaN for every negative base
    call(math.FPowIOp, "powi"),
    # Through f32 it would round twice.
    call(math.FmaOp, widen=False),
    LibraryCall(math.IsFiniteOp, f32="__nv_finitef", f64="__nv_isfinited"),
    LibraryCall(math.IsInfOp, f32="__nv_isinff", f64="__nv_isinfd"),
    LibraryCall(math.IsNaNOp, f32="__nv_isnanf", f64="__nv_isnand"),
    LibraryCall(math.AbsIOp, i32="__nv_abs"),
)


class ConvertMathToNvvm(Pass, name="convert-math-to-nvvm"):
    """Turn math, and arith's remainder and extremes of floats, into calls of libdevice."""

    table = MATH + REMAINDER + EXTREMES

    def run(self, op: ir.Operation) -> None:
        self.table.apply(op)
