"""Functions of floats, as calls of NVIDIA's libdevice."""

from __future__ import annotations

from nvvmcore import define
from nvvmcore.dialects import arith, math
from nvvmcore.transforms.lowering.libraries import LibraryCall
from nvvmcore.transforms.lowering.tables import LoweringTable


def _call(source: type[define.Op], name: str = "", *, fast: bool = False, widen: bool = True) -> LibraryCall:
    name = name or source.OPERATION_NAME.removeprefix("math.")
    approximation = f"__nv_fast_{name}f" if fast else None
    return LibraryCall(source, f32=f"__nv_{name}f", f64=f"__nv_{name}", fast=approximation, widen=widen)


# The back end's own remainder goes through a rounded quotient, and so is not exact.
REMAINDER = LoweringTable(_call(arith.RemFOp, "fmod"))
EXTREMES = LoweringTable(_call(arith.MaxNumFOp, "fmax"), _call(arith.MinNumFOp, "fmin"))

MATH = LoweringTable(
    *map(_call, (math.AcosOp, math.AsinOp, math.AtanOp, math.Atan2Op)),
    *map(_call, (math.AcoshOp, math.AsinhOp, math.AtanhOp, math.CoshOp, math.SinhOp, math.TanhOp)),
    *map(_call, (math.CbrtOp, math.RsqrtOp, math.SqrtOp, math.ErfOp, math.ErfcOp)),
    *map(_call, (math.CeilOp, math.FloorOp, math.RoundOp, math.CopySignOp)),
    *map(_call, (math.Exp2Op, math.ExpM1Op, math.Log1pOp)),
    *(_call(op, fast=True) for op in (math.CosOp, math.SinOp, math.TanOp, math.SincosOp)),
    *(_call(op, fast=True) for op in (math.ExpOp, math.LogOp, math.Log2Op, math.Log10Op)),
    _call(math.AbsFOp, "fabs"),
    _call(math.RoundEvenOp, "rint"),
    _call(math.PowFOp, "pow", fast=True),
    _call(math.FPowIOp, "powi"),
    # Through f32 it would round twice.
    _call(math.FmaOp, widen=False),
    LibraryCall(math.IsFiniteOp, f32="__nv_finitef", f64="__nv_isfinited"),
    LibraryCall(math.IsInfOp, f32="__nv_isinff", f64="__nv_isinfd"),
    LibraryCall(math.IsNaNOp, f32="__nv_isnanf", f64="__nv_isnand"),
    LibraryCall(math.AbsIOp, i32="__nv_abs"),
)
