"""Functions of floats. LLVM has no instruction for most, and its `frem` goes through a rounded quotient."""

from __future__ import annotations

from nvvmcore import ir
from nvvmcore.dialects import llvm
from nvvmcore.transforms.lowering.instructions import assembled, constant
from nvvmcore.transforms.lowering.libdevice import call
from nvvmcore.transforms.lowering.libraries import LibraryCall, call_by_lanes
from nvvmcore.transforms.lowering.rows import by_lanes
from nvvmcore.transforms.lowering.tables import LoweringTable, lowers
from nvvmcore.transforms.lowering.tracing import only_if
from nvvmcore.transforms.lowering.types import integer, is_float, width_of


def _wide_power(base: ir.Value, power: ir.Value) -> ir.Value:
    """A large exponent loses its last bits as a float, and so the sign is found apart."""
    double = ir.F64Type.get()
    wide = base if base.type == double else llvm.fpext(double, base)
    size = llvm.intr_pow(llvm.intr_fabs(wide), llvm.sitofp(double, power))
    result = llvm.select(llvm.trunc(integer(1), power), llvm.intr_copysign(size, wide), size)
    return result if base.type == double else llvm.fptrunc(base.type, result)


@lowers(llvm.PowIOp)
def _integer_power(val: ir.Value, power: ir.Value) -> list[ir.Value]:
    def lane(types: list[ir.Type], base: ir.Value) -> list[ir.Value]:
        if width_of(power.type) > 32:
            return [_wide_power(base, power)]
        name = "__nv_powi" if isinstance(base.type, ir.F64Type) else "__nv_powif"
        return call_by_lanes(name, types, [base, power])

    return by_lanes([val.type], [val], lane)


@lowers(llvm.SincosOp)
def _sine_and_cosine(val: ir.Value, res: ir.Type, fastmathFlags: llvm.FastmathFlags) -> ir.Value:
    return assembled(res, [one(val, fastmath_flags=fastmathFlags) for one in (llvm.intr_sin, llvm.intr_cos)])


@lowers(llvm.CallIntrinsicOp)
def _without_an_op(intrin: str, args: list[ir.Value], results_: ir.Type) -> ir.Value:
    only_if(intrin.split(".")[1:2] in (["modf"], ["sincospi"]) and len(args) == 1 and is_float(args[0].type))
    [value] = args
    if intrin.startswith("llvm.modf"):
        whole, zero = llvm.intr_trunc(value), constant(0, value.type)
        rest = llvm.select(llvm.fcmp("oeq", value, whole), zero, llvm.fsub(value, whole))
        return assembled(results_, [llvm.intr_copysign(rest, value), whole])
    names = (f"__nv_{name}{'f' * (width_of(value.type) < 64)}" for name in ("sinpi", "cospi"))
    return assembled(results_, [call_by_lanes(name, [value.type], args)[0] for name in names])


FUNCTIONS = LoweringTable(
    call(llvm.FRemOp, "fmod"),
    *map(call, (llvm.ACosOp, llvm.ASinOp, llvm.ATanOp, llvm.ATan2Op, llvm.PowOp)),
    *map(call, (llvm.CoshOp, llvm.SinhOp, llvm.TanhOp)),
    *(call(op, fast=True) for op in (llvm.CosOp, llvm.SinOp, llvm.TanOp, llvm.ExpOp, llvm.Exp10Op)),
    *(call(op, fast=True) for op in (llvm.LogOp, llvm.Log2Op, llvm.Log10Op)),
    LibraryCall(llvm.Exp2Op, f64="__nv_exp2"),
    _integer_power,
    _sine_and_cosine,
    _without_an_op,
    lowers(llvm.LroundOp, llvm.LlroundOp)(lambda val, res: llvm.fptosi(res, llvm.intr_round(val))),
    lowers(llvm.LrintOp, llvm.LlrintOp)(lambda val, res: llvm.fptosi(res, llvm.intr_rint(val))),
)
