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
from nvvmcore.transforms.lowering.types import element_of, is_float, width_of, with_element


def _libdevice_name(name: str, type: ir.Type) -> str:
    return f"__nv_{name}{'f' * (width_of(type) < 64)}"


@lowers(llvm.PowIOp, llvm.LoadExpOp)
def _with_an_exponent(op: ir.OpView, val: ir.Value, power: ir.Value) -> list[ir.Value]:
    """LLVM's own `ldexp` is wrong for `f16`."""
    only_if(width_of(power.type) == 32)
    name = _libdevice_name(op.name.rpartition(".")[2], val.type)
    return by_lanes([val.type], [val], lambda types, base: call_by_lanes(name, types, [base, power]))


@lowers(llvm.Exp2Op)
def _power_of_two(in_: ir.Value, fastmathFlags: llvm.FastmathFlags) -> ir.Value:
    """The instruction for `bf16` flushes subnormal results. For `f16` the optimiser may make an `ldexp`."""
    name, may_flush = str(element_of(in_.type)), llvm.FastmathFlags.afn in fastmathFlags
    only_if(name == "f16" or (name == "bf16" and not may_flush))
    return llvm.fptrunc(in_.type, llvm.intr_exp2(llvm.fpext(with_element(in_.type, ir.F32Type.get()), in_)))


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
    names = (_libdevice_name(name, value.type) for name in ("sinpi", "cospi"))
    return assembled(results_, [call_by_lanes(name, [value.type], args)[0] for name in names])


FUNCTIONS = LoweringTable(
    call(llvm.FRemOp, "fmod"),
    *map(call, (llvm.ACosOp, llvm.ASinOp, llvm.ATanOp, llvm.ATan2Op, llvm.PowOp)),
    *map(call, (llvm.CoshOp, llvm.SinhOp, llvm.TanhOp)),
    *(call(op, fast=True) for op in (llvm.CosOp, llvm.SinOp, llvm.TanOp, llvm.ExpOp, llvm.Exp10Op)),
    *(call(op, fast=True) for op in (llvm.LogOp, llvm.Log2Op, llvm.Log10Op)),
    LibraryCall(llvm.Exp2Op, f64="__nv_exp2"),
    _power_of_two,
    _with_an_exponent,
    _sine_and_cosine,
    _without_an_op,
)
