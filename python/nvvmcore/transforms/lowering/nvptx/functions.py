"""Functions of floats. LLVM has no instruction for most, and its `frem` goes through a rounded quotient."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import llvm
from nvvmcore.transforms.lowering.instructions import assembled
from nvvmcore.transforms.lowering.libdevice import call
from nvvmcore.transforms.lowering.libraries import LibraryCall, call_by_lanes
from nvvmcore.transforms.lowering.rows import by_lanes
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers


@lowers(llvm.PowIOp)
def _integer_power(val: ir.Value, power: ir.Value) -> list[ir.Value]:
    def lane(types: list[ir.Type], base: ir.Value) -> list[ir.Value]:
        name = "__nv_powi" if isinstance(base.type, ir.F64Type) else "__nv_powif"
        return call_by_lanes(name, types, [base, power])

    return by_lanes([val.type], [val], lane)


@lowers(llvm.SincosOp)
def _sine_and_cosine(val: ir.Value, res: ir.Type, fastmathFlags: llvm.FastmathFlags) -> ir.Value:
    return assembled(res, [one(val, fastmath_flags=fastmathFlags) for one in (llvm.intr_sin, llvm.intr_cos)])


FUNCTIONS = LoweringTable(
    call(llvm.FRemOp, "fmod"),
    *map(call, (llvm.ACosOp, llvm.ASinOp, llvm.ATanOp, llvm.ATan2Op, llvm.PowOp)),
    *map(call, (llvm.CoshOp, llvm.SinhOp, llvm.TanhOp)),
    *(call(op, fast=True) for op in (llvm.CosOp, llvm.SinOp, llvm.TanOp, llvm.ExpOp, llvm.Exp10Op)),
    *(call(op, fast=True) for op in (llvm.LogOp, llvm.Log2Op, llvm.Log10Op)),
    LibraryCall(llvm.Exp2Op, f64="__nv_exp2"),
    _integer_power,
    _sine_and_cosine,
    lowers(llvm.LroundOp, llvm.LlroundOp)(lambda val, res: llvm.fptosi(res, llvm.intr_round(val))),
    lowers(llvm.LrintOp, llvm.LlrintOp)(lambda val, res: llvm.fptosi(res, llvm.intr_rint(val))),
)
